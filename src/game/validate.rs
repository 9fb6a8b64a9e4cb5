//! Asks what a move would do, without playing it.

use serde::{Deserialize, Serialize};

use super::Game;
use crate::core::data::{Move, Outcome};
use crate::core::error::Result;

/// A legal move, and what it would lead to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ValidMove {
    /// The move, as [`Game::play`] would give it.
    #[serde(rename = "move")]
    pub mv: Move,
    /// How the game would end, if this move ends it.
    pub outcome: Option<Outcome>,
}

impl Game {
    /// Checks a move without playing it. The error is the one that [`Game::play`] would give.
    ///
    /// ```
    /// use hansu::{Game, Options, Refusal, Side, Variant};
    ///
    /// let game = Game::with_options(Variant::International, Options::default().fen("W:W28:B33"))?;
    /// assert_eq!(game.validate("28-23").unwrap_err().reason(), Some(Refusal::CaptureRequired));
    /// assert_eq!(game.validate("28x39")?.outcome.unwrap().winner, Some(Side::White));
    /// assert_eq!(game.plies(), 0);
    /// # Ok::<(), hansu::Error>(())
    /// ```
    pub fn validate(&self, text: &str) -> Result<ValidMove> {
        // The whole history is copied, because an ending may depend on any earlier position.
        let mut after = self.clone();
        let mv = after.play(text)?;
        Ok(ValidMove { mv, outcome: after.outcome() })
    }
}
