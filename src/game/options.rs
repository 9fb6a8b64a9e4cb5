//! The options of a new game: as callers build them, and as a game reads them.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::core::data::Kind;
use crate::core::error::{Error, Result};
use crate::core::history::Start;
use crate::core::info::VariantInfo;
use crate::core::message::message;
use crate::core::options::{self, Object, OptionInfo, RuleOptions, SEED};
use crate::core::text;

/// The options of a new game. Names and values are those of the JavaScript library. They are
/// checked when the game starts, because each variant has its own.
///
/// ```
/// use hansu::{Game, JanggiOptions, JanggiPreset, Options, Variant};
///
/// let mut rules = JanggiOptions::default();
/// rules.preset = Some(JanggiPreset::Tournament);
/// let options = Options::default().rules(&rules).rule("komi", 0.5).setup("left", "inner");
/// assert!(Game::with_options(Variant::Janggi, options).is_ok());
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Options(Object);

impl Options {
    /// Starts from this position.
    pub fn fen(self, fen: &str) -> Self {
        self.with("fen", fen.into())
    }

    /// Sets each rule option that is not `None`.
    pub fn rules(self, rules: &impl RuleOptions) -> Self {
        let given = options::to_object(rules).into_iter().filter(|(_, value)| !value.is_null());
        given.fold(self, |options, (name, value)| options.rule(&name, value))
    }

    /// Sets a rule option, such as `"preset"` or `"guardStacking"`.
    pub fn rule(mut self, name: &str, value: impl Into<Value>) -> Self {
        let rules = self.0.entry("rules").or_insert_with(|| Object::new().into());
        if let Value::Object(rules) = rules {
            rules.insert(name.to_owned(), whole_as_integer(value.into()));
        }
        self
    }

    /// In Janggi and Eopgi, each side's setup: `"inner"`, `"outer"`, `"left"` or `"right"`.
    pub fn setup(self, cho: &str, han: &str) -> Self {
        self.with("setup", json!({ "cho": cho, "han": han }))
    }

    /// In Janggi and Eopgi, the pieces that Han gives up. Han then moves first.
    pub fn handicap(self, kinds: &[Kind]) -> Self {
        self.with("handicap", kinds.iter().map(|kind| kind.name()).collect())
    }

    /// In English draughts, plays the 3-move opening that `seed` draws. The `tournament` deck
    /// includes the openings in which a man is already captured.
    pub fn ballot(self, tournament: bool, seed: u32) -> Self {
        let deck = if tournament { "tournament".into() } else { true.into() };
        self.with("ballot", deck).with("seed", seed.into())
    }

    /// Options as JavaScript gives them.
    pub(crate) fn from_value(value: Value) -> Result<Self> {
        match value {
            Value::Object(options) => Ok(Self(options)),
            _ => Err(Error::option(message!("options-not-object"))),
        }
    }

    pub(super) fn with(mut self, name: &str, value: Value) -> Self {
        self.0.insert(name.to_owned(), value);
        self
    }

    /// How a game of this variant starts, and the moves of the opening that a ballot has drawn.
    pub(super) fn read(&self, variant: &VariantInfo) -> Result<(Start, Vec<String>)> {
        let mut known = GAME_OPTIONS.to_vec();
        known.retain(|option| option.name != "setup" || !variant.setups.is_empty());
        known.retain(|option| option.name != "handicap" || !variant.handicaps.is_empty());
        let options: GameOptions = options::read(&self.0, &known, "")?;
        let opening = options.opening(variant)?;
        if options.fen.is_some() && options.setup.is_some() {
            return Err(Error::option(message!("fen-and-setup")));
        }
        if options.fen.is_some() && !options.handicap.is_empty() {
            return Err(Error::option(message!("fen-and-handicap")));
        }
        let fen = options.fen.as_deref().map(text::plain_fen).transpose()?;
        let setup = options.setup.unwrap_or_default();
        Ok((Start { rules: options.rules, fen, setup, handicap: options.handicap }, opening))
    }
}

/// As in JavaScript, 3.0 is the whole number 3.
pub(super) fn whole_as_integer(value: Value) -> Value {
    match value.as_f64() {
        Some(number) if number == f64::from(number as i32) => (number as i32).into(),
        _ => value,
    }
}

/// The options of a new game.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct GameOptions {
    /// A start position. An impossible one is refused, with the cause.
    fen: Option<String>,
    #[cfg_attr(feature = "wasm", tsify(type = "RuleOptions"))]
    rules: Object,
    /// Janggi and Eopgi: the order of each side's horses and elephants.
    #[cfg_attr(feature = "wasm", tsify(type = "JanggiSetups"))]
    setup: Option<Object>,
    /// Janggi and Eopgi: the pieces that Han gives up, as in `["chariot", "cannon"]`. Han then moves first.
    #[cfg_attr(feature = "wasm", tsify(type = "readonly PieceKind[]"))]
    handicap: Vec<Kind>,
    /// English: plays a 3-move opening. `true` leaves out the openings with a capture.
    #[cfg_attr(feature = "wasm", tsify(type = r#"boolean | "tournament""#))]
    ballot: Ballot,
    /// Makes the ballot's draw repeatable.
    seed: Option<f64>,
    /// The language of messages.
    #[serde(rename = "lang")]
    #[cfg_attr(feature = "wasm", tsify(type = "LanguageTag"))]
    _lang: Option<String>,
}

const GAME_OPTIONS: [OptionInfo; 7] = [
    SEED,
    OptionInfo::typed("ballot", || message!("expected-ballot")),
    OptionInfo::typed("rules", || message!("expected-object")),
    OptionInfo::typed("fen", || message!("expected-string")),
    OptionInfo::typed("setup", || message!("expected-object")),
    OptionInfo::typed("handicap", || message!("expected-handicap")),
    OptionInfo::typed("lang", || message!("expected-string")),
];

impl GameOptions {
    fn opening(&self, variant: &VariantInfo) -> Result<Vec<String>> {
        if self.ballot == Ballot::Off {
            return Ok(Vec::new());
        }
        let Some(draw) = variant.ballot.filter(|_| self.fen.is_none()) else {
            return Err(Error::option(message!("ballot-not-here")));
        };
        Ok(draw(self.ballot == Ballot::Tournament, self.seed.map_or(0, options::seed_bits)))
    }
}

#[derive(Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Value")]
enum Ballot {
    #[default]
    Off,
    WithoutCaptures,
    Tournament,
}

impl TryFrom<Value> for Ballot {
    type Error = Value;

    fn try_from(value: Value) -> std::result::Result<Self, Value> {
        match value {
            Value::Bool(false) => Ok(Self::Off),
            Value::Bool(true) => Ok(Self::WithoutCaptures),
            _ if value == "tournament" => Ok(Self::Tournament),
            _ => Err(value),
        }
    }
}
