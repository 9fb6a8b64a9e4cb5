//! One game of a file, split into tags and tokens but not yet checked.

use serde_json::{Map, Value};

use serde::Deserialize;

use super::budget::Budget;
use super::errors::bad;
use super::prose;
use crate::core::error::Error;
use crate::core::message::{Message, message};
use crate::game::Options;
use crate::variants::Variant;

/// An error or a warning, at a byte of the file.
pub(crate) struct Fault {
    pub at: usize,
    pub error: Error,
}

impl Fault {
    pub fn new(at: usize, message: Message) -> Self {
        Self { at, error: bad(message) }
    }
}

#[derive(Clone)]
pub(crate) struct Tag {
    pub at: usize,
    pub name: String,
    pub value: String,
}

impl Tag {
    pub fn blame(&self, error: Error) -> Fault {
        Fault { at: self.at, error }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Item {
    /// With the last move number written before it, or 0.
    Move(u32),
    /// With the index of its `Close`.
    Open(usize),
    Close,
    Comment,
    Mark,
    Clock(u32),
    /// A `/FEN "…"/` inside a variation.
    Setup,
}

#[derive(Clone, Copy)]
pub(crate) struct Token<'a> {
    pub item: Item,
    pub at: usize,
    pub text: &'a str,
}

/// @internal What the caller says of the games that do not say it themselves.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default)]
pub struct Defaults {
    pub variant: Option<Variant>,
    pub fen: Option<String>,
    #[cfg_attr(feature = "wasm", tsify(type = "RuleOptions"))]
    pub rules: Map<String, Value>,
}

impl Defaults {
    /// The default rules. Unless they say otherwise, draws are left to the players.
    pub(crate) fn options(&self, adjudicate: bool) -> Options {
        let options = Options::default().rule("adjudicate", adjudicate);
        self.rules.iter().fold(options, |options, (name, value)| options.rule(name, value.clone()))
    }
}

/// The tags other than `FEN` that give a start.
const SETUP_TAGS: [&str; 5] = ["판", "초차림", "한차림", "초포진", "한포진"];

#[derive(Default)]
pub(crate) struct Draft<'a> {
    /// The whole file.
    pub text: &'a str,
    pub at: usize,
    pub tags: Vec<Tag>,
    pub tokens: Vec<Token<'a>>,
    /// The result that ends the moves.
    pub terminator: Option<&'a str>,
    /// The first reason why the game cannot be read.
    pub fault: Option<Fault>,
    /// What the scanner had to assume: the first place of each kind.
    pub doubts: Vec<(usize, Message)>,
    /// Whether it starts at a `/FEN "…"/` in the middle of the game before.
    pub continues: bool,
    pub budget: Budget,
}

impl Draft<'_> {
    /// A tag that says something.
    pub fn tag(&self, name: &str) -> Option<&Tag> {
        self.tags.iter().find(|tag| tag.name == name && !matches!(tag.value.trim(), "" | "?"))
    }

    /// The game's `FEN` tag, or else the default start if the game gives none.
    pub fn fen(&self, defaults: &Defaults) -> Option<Tag> {
        self.tag("FEN").cloned().or_else(|| {
            let has_start = || SETUP_TAGS.iter().any(|name| self.tag(name).is_some());
            let value = defaults.fen.clone().filter(|_| !has_start())?;
            Some(Tag { at: self.at, name: "FEN".to_owned(), value })
        })
    }

    /// A warning about a tag that seems to give a start, in a game that has no position of its own.
    /// `is_read` tells the tags that are understood, and `is_setup` a value that is a start.
    pub fn unknown_start(
        &self,
        is_read: &dyn Fn(&Tag) -> bool,
        is_setup: &dyn Fn(&str) -> bool,
    ) -> Option<Fault> {
        const WORDS: [&str; 5] = ["setup", "handicap", "차림", "포진", "접장기"];
        let gives_start = |tag: &&Tag| {
            let name = tag.name.to_ascii_lowercase();
            let is_named = WORDS.iter().any(|word| name.contains(word));
            let is_usual = matches!(tag.value.trim(), "" | "?" | "-" | "0" | "미상");
            (is_named && !is_usual
                || prose::fen_length(&tag.value).is_some()
                || is_setup(&tag.value))
                && !is_read(tag)
        };
        let tag = self.tags.iter().find(gives_start)?;
        Some(Fault::new(
            tag.at,
            message!("record-unknown-start", tag = format!("{:.40}", tag.name)),
        ))
    }

    pub fn moves(&self) -> impl Iterator<Item = &Token<'_>> {
        self.tokens.iter().filter(|token| matches!(token.item, Item::Move(_)))
    }
}
