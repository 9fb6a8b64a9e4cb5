//! A game's start, which JavaScript keeps and sends back whenever the wasm needs the game again.

use serde::{Deserialize, Serialize};
use serde_json::json;
use tsify::Tsify;

use crate::core::data::Side;
use crate::core::error::Result;
use crate::core::options::Object;
use crate::game::{Game, Options};
use crate::variants::Variant;

/// @internal What never changes in a game.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Origin {
    variant: Variant,
    /// Every rule option, filled in.
    #[tsify(type = "Readonly<RuleOptions>")]
    rules: Object,
    fen: String,
    sides: Vec<Side>,
}

impl Origin {
    pub fn start(self) -> Result<Game> {
        let options = json!({ "rules": self.rules, "fen": self.fen });
        Game::with_options(self.variant, Options::from_value(options)?)
    }
}

impl From<&Game> for Origin {
    fn from(game: &Game) -> Self {
        let sides = game.sides().to_vec();
        Self { variant: game.variant(), rules: game.rules(), fen: game.start_fen(), sides }
    }
}
