//! Shares out the time on a player's clock among its moves.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::core::error::Result;
use crate::core::options::{self, Object, OptionInfo};

/// Never spent, so that an answer that is slow to arrive is still in time.
const RESERVE_MS: f64 = 100.0;
/// What each later move is expected to cost besides thinking.
const OVERHEAD_MS: f64 = 10.0;
/// The time is always divided as if at most this many moves were left.
const HORIZON: u32 = 30;

/// The clock of the side to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
#[non_exhaustive]
pub struct GameClock {
    /// The main time that is left.
    pub remaining_ms: f64,
    /// Added after each move.
    #[serde(default)]
    pub increment_ms: Option<f64>,
    /// The moves, with this one, until more time is added.
    #[serde(default)]
    pub moves_to_go: Option<u32>,
    /// The time that each move may take once the main time is gone.
    #[serde(default)]
    pub byoyomi_ms: Option<f64>,
}

/// The time for one move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TimeShare {
    /// After this, the search begins no new depth.
    pub enough_ms: f64,
    /// After this, it stops wherever it is.
    pub most_ms: f64,
}

impl GameClock {
    /// This much time for the rest of the game.
    pub fn new(remaining_ms: f64) -> Self {
        Self { remaining_ms, ..Self::default() }
    }

    pub(crate) fn read(mut given: Object) -> Result<Self> {
        const KNOWN: [OptionInfo; 4] = [
            OptionInfo::number("remainingMs", 0, i32::MAX),
            OptionInfo::number("incrementMs", 0, i32::MAX),
            OptionInfo::integer("movesToGo", 1, i32::MAX),
            OptionInfo::number("byoyomiMs", 0, i32::MAX),
        ];
        // It is required, and `null` is refused by name.
        given.entry("remainingMs").or_insert(Value::Null);
        options::read(&given, &KNOWN, "clock.")
    }

    /// The clock once it has run for a while.
    pub(crate) fn after(self, elapsed_ms: f64) -> Self {
        let overdrawn = (elapsed_ms - self.remaining_ms).max(0.0);
        Self {
            remaining_ms: (self.remaining_ms - elapsed_ms).max(0.0),
            byoyomi_ms: self.byoyomi_ms.map(|period| (period - overdrawn).max(0.0)),
            ..self
        }
    }

    pub(crate) fn share(&self) -> TimeShare {
        let moves = f64::from(self.moves_to_go.unwrap_or(HORIZON).clamp(1, HORIZON));
        let usable = (self.remaining_ms - RESERVE_MS).max(0.0);
        let earned_later = (moves - 1.0) * (self.increment_ms.unwrap_or(0.0) - OVERHEAD_MS);
        let average = (usable + earned_later).max(0.0) / moves;
        let ceiling = usable * if moves == 1.0 { 0.85 } else { 0.5 };
        // A period cannot be saved up, so nearly all of it is used.
        let period = (self.byoyomi_ms.unwrap_or(0.0) * 0.85 - RESERVE_MS).max(0.0);
        // The last depth ends well after `enough_ms`, which brings a move to about the average.
        TimeShare {
            enough_ms: (0.6 * average).min(ceiling) + period,
            most_ms: (3.0 * average).min(ceiling) + period,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_player_who_always_takes_the_most_time_keeps_some_in_a_long_game() {
        for (start, increment) in [(60_000.0, 0.0), (3000.0, 0.0), (1000.0, 100.0), (200.0, 5000.0)]
        {
            let mut clock = GameClock { increment_ms: Some(increment), ..GameClock::new(start) };
            for _ in 0..150 {
                clock.remaining_ms -= clock.share().most_ms + 2.0;
                assert!(clock.remaining_ms > 0.0, "{start} + {increment}");
                clock.remaining_ms += increment;
            }
        }
    }

    #[test]
    fn more_time_is_used_where_more_will_come() {
        let usual = GameClock::new(30_000.0);
        let richer = [
            GameClock { increment_ms: Some(2000.0), ..usual },
            GameClock { moves_to_go: Some(5), ..usual },
            GameClock { byoyomi_ms: Some(5000.0), ..usual },
        ];
        for clock in richer {
            assert!(clock.share().enough_ms > 2.0 * usual.share().enough_ms, "{clock:?}");
        }
    }

    #[test]
    fn a_period_is_used_but_not_overrun_even_after_a_wait() {
        let clock = GameClock { byoyomi_ms: Some(10_000.0), ..GameClock::new(1000.0) };
        assert!((8000.0..11_000.0).contains(&clock.share().most_ms));
        assert!((1000.0..2000.0).contains(&clock.after(9000.0).share().most_ms));
        assert_eq!(clock.after(20_000.0).share().most_ms, 0.0);
    }
}
