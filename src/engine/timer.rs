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

/// Is asked now and then whether the search should end early.
pub(crate) type Interrupt = fn() -> bool;

#[derive(Clone)]
pub struct Timer {
    clock: Clock,
    started: f64,
    limit_ms: f64,
    enough_ms: f64,
    stop: Option<StopFlag>,
    interrupt: Option<Interrupt>,
}

impl Timer {
    pub fn start(clock: Clock, limits: &Limits) -> Self {
        let Budget { time_ms: limit_ms, enough_ms, .. } = Budget::new(limits);
        let stop = limits.stop.clone();
        Self { clock, started: clock.0(), limit_ms, enough_ms, stop, interrupt: None }
    }

    pub(crate) fn with_interrupt(self, interrupt: Option<Interrupt>) -> Self {
        Self { interrupt, ..self }
    }

    pub fn elapsed_ms(&self) -> f64 {
        self.clock.0() - self.started
    }

    pub fn has_expired(&self) -> bool {
        self.stop.as_ref().is_some_and(StopFlag::is_set)
            || self.limit_ms.is_finite() && self.elapsed_ms() >= self.limit_ms
            || self.interrupt.is_some_and(|interrupt| interrupt())
    }

    /// Whether a move has had its share of the clock. A search that is in doubt gets twice as much.
    pub fn has_had_enough(&self, is_in_doubt: bool) -> bool {
        let enough_ms = self.enough_ms * if is_in_doubt { 2.0 } else { 1.0 };
        enough_ms.is_finite() && self.elapsed_ms() >= enough_ms
    }
}
