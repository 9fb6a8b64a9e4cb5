use serde_json::{Map, Value};

/// The options of a new game. Names and values are those of the JavaScript library.
///
/// ```
/// use hansu::{Game, Options, Variant};
///
/// let options = Options::default().rule("preset", "tournament").setup("left", "inner");
/// assert!(Game::with_options(Variant::Janggi, options).is_ok());
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options(pub(crate) Map<String, Value>);

impl Options {
    /// Starts from this position.
    pub fn fen(self, fen: &str) -> Self {
        self.with("fen", fen.into())
    }

    /// Sets a rule option, such as `"preset"` or `"guardStacking"`.
    pub fn rule(mut self, name: &str, value: impl Into<Value>) -> Self {
        let rules = self.0.entry("rules").or_insert_with(|| Map::new().into());
        if let Value::Object(rules) = rules {
            rules.insert(name.to_owned(), value.into());
        }
        self
    }

    /// In Janggi and Eopgi, each side's setup: `"inner"`, `"outer"`, `"left"` or `"right"`.
    pub fn setup(self, cho: &str, han: &str) -> Self {
        self.with(
            "setup",
            crate::core::json::object(vec![("cho", cho.into()), ("han", han.into())]),
        )
    }

    /// In English draughts, plays the 3-move opening that `seed` draws. The `tournament` deck
    /// includes the openings in which a man is already captured.
    pub fn ballot(self, tournament: bool, seed: u32) -> Self {
        let deck = if tournament { "tournament".into() } else { true.into() };
        self.with("ballot", deck).with("seed", seed.into())
    }

    fn with(mut self, name: &str, value: Value) -> Self {
        self.0.insert(name.to_owned(), value);
        self
    }
}
