//! When a search must end, whatever work it has left: its time is up, or it was told to stop.

use super::clock;
use super::levels::Budget;
use super::limits::{Limits, StopFlag};

/// Gives the milliseconds since some fixed moment. Tests put their own in place of the system's.
#[derive(Clone, Copy, Debug)]
pub struct Clock(pub fn() -> f64);

impl Default for Clock {
    fn default() -> Self {
        Self(clock::now)
    }
}

pub struct Timer {
    clock: Clock,
    started: f64,
    limit_ms: f64,
    stop: Option<StopFlag>,
}

impl Timer {
    pub fn start(clock: Clock, limits: &Limits) -> Self {
        let limit_ms = Budget::new(limits).time_ms;
        Self { clock, started: clock.0(), limit_ms, stop: limits.stop.clone() }
    }

    pub fn elapsed_ms(&self) -> f64 {
        self.clock.0() - self.started
    }

    pub fn has_expired(&self) -> bool {
        self.stop.as_ref().is_some_and(StopFlag::is_set)
            || self.limit_ms.is_finite() && self.elapsed_ms() >= self.limit_ms
    }
}
