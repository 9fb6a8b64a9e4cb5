//! The saved form of a game, which is what JavaScript's `game.toJSON()` gives.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::Value;

use super::{Ending, Game, Options};
use crate::core::error::{Code, Error, Result};
use crate::core::message::{Message, message};
use crate::core::options::Object;
use crate::variants::Variant;

const VERSION: u32 = 1;

/// @internal A game's start, moves and declared ending.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct SavedGame {
    #[cfg_attr(feature = "wasm", tsify(type = "1"))]
    version: u32,
    variant: Variant,
    #[cfg_attr(feature = "wasm", tsify(type = "RuleOptions"))]
    rules: Object,
    /// The start position.
    fen: String,
    /// Move ids.
    moves: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ending: Option<Ending>,
}

impl From<&Game> for SavedGame {
    fn from(game: &Game) -> Self {
        Self {
            version: VERSION,
            variant: game.variant(),
            rules: game.rules(),
            fen: game.start_fen(),
            moves: game.history().into_iter().map(|mv| mv.id).collect(),
            ending: game.ending(),
        }
    }
}

impl Game {
    /// The game as JSON text, which `Game.fromJSON` opens in JavaScript.
    ///
    /// ```
    /// use hansu::{Game, Variant};
    ///
    /// let mut game = Game::new(Variant::English);
    /// game.play("11-15")?;
    /// assert_eq!(Game::from_json(&game.to_json())?.fen(), game.fen());
    /// # Ok::<(), hansu::Error>(())
    /// ```
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a saved game is plain data")
    }

    /// Opens what [`Game::to_json`] or JavaScript's `game.toJSON()` gave, and checks every move.
    pub fn from_json(text: &str) -> Result<Self> {
        let saved = serde_json::from_str(text).map_err(|_| bad(message!("saved-not-json")))?;
        Self::from_saved(&saved)
    }

    fn from_saved(saved: &Value) -> Result<Self> {
        let version = saved["version"].as_f64().ok_or_else(|| bad(message!("saved-no-version")))?;
        if version != f64::from(VERSION) {
            return Err(bad(message!("saved-version", version = version.to_string())));
        }
        let ending = Option::<Ending>::deserialize(&saved["ending"]);
        let (Value::String(_), Value::Array(moves), Ok(ending)) =
            (&saved["fen"], &saved["moves"], ending)
        else {
            return Err(bad(message!("saved-damaged")));
        };
        let start =
            start_of(saved).and_then(|(variant, options)| Self::with_options(variant, options));
        let mut game = start.map_err(Error::in_record)?;
        for (index, mv) in moves.iter().enumerate() {
            game.advance(&text_of(mv)).map_err(|error| {
                let message = message!("saved-at-ply", ply = index + 1, cause = error.cause());
                Error::new(error.code(), message).in_record()
            })?;
        }
        if let Some(ending) = ending {
            game.declare(ending).map_err(Error::in_record)?;
        }
        Ok(game)
    }
}

/// The start that the fields `variant`, `rules` and `fen` of a JSON object give.
pub(crate) fn start_of(saved: &Value) -> Result<(Variant, Options)> {
    let mut options = Options::default();
    for name in ["rules", "fen"] {
        if let Some(value) = saved.get(name) {
            options = options.with(name, value.clone());
        }
    }
    Ok((text_of(&saved["variant"]).parse()?, options))
}

fn bad(message: Message) -> Error {
    Error::new(Code::BadRecord, message)
}

/// A value that should be a string. Any other becomes a text that is refused, with the value in it.
fn text_of(value: &Value) -> String {
    value.as_str().map_or_else(|| format!("<{value}>"), str::to_owned)
}

/// As the saved form, version 1.
impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        SavedGame::from(self).serialize(serializer)
    }
}

/// From the saved form. Every move is checked.
impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        Self::from_saved(&Value::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}
