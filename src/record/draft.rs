//! One game of a file, split into tags and tokens but not yet checked.

use super::bad;
use crate::error::Error;
use crate::phrase::Phrase;

/// An error or a warning, at a byte of the file.
pub(super) struct Fault {
    pub at: usize,
    pub error: Error,
}

impl Fault {
    pub fn new(at: usize, phrase: Phrase) -> Self {
        Self { at, error: bad(phrase) }
    }
}

pub(super) struct Tag {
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
pub(super) enum Item {
    /// With the last move number written before it, or 0.
    Move(u32),
    /// With the index of its `Close`.
    Open(usize),
    Close,
    Comment,
    Mark,
    Clock(u32),
}

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub item: Item,
    pub at: usize,
    pub text: &'a str,
}

#[derive(Default)]
pub(super) struct Draft<'a> {
    /// The whole file.
    pub text: &'a str,
    pub at: usize,
    pub tags: Vec<Tag>,
    pub tokens: Vec<Token<'a>>,
    /// The result that ends the moves.
    pub terminator: Option<&'a str>,
    /// The first reason why the game cannot be read.
    pub fault: Option<Fault>,
    /// Text above the game that was skipped although it seems to hold a move.
    pub doubtful_title: Option<usize>,
}

impl Draft<'_> {
    /// A tag that says something.
    pub fn tag(&self, name: &str) -> Option<&Tag> {
        self.tags.iter().find(|tag| tag.name == name && !matches!(tag.value.trim(), "" | "?"))
    }

    pub fn moves(&self) -> impl Iterator<Item = &Token<'_>> {
        self.tokens.iter().filter(|token| matches!(token.item, Item::Move(_)))
    }
}
