//! The endings that players declare, which no position shows.

use serde::{Deserialize, Serialize};

use crate::core::data::Side;

/// An ending that the players declared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "reason", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Ending {
    /// A side resigned.
    Resignation {
        /// The loser.
        side: Side,
    },
    /// A side ran out of time.
    Time {
        /// The loser.
        side: Side,
    },
    /// The players agreed to a draw.
    Agreement,
}
