//! What the coach hands out about a move.

use serde::{Deserialize, Serialize};

use crate::core::catalogue::Lang;
use crate::core::message::Message;
use crate::core::named::named;

named! {
    /// An idea that the coach can name.
    #[non_exhaustive]
    pub enum Theme {
        Centre = "centre",
        Edge = "edge",
        Zugzwang = "zugzwang",
        Crowning = "crowning",
        BackRank = "back-rank",
        Support = "support",
        Shot = "shot",
        Trap = "trap",
        Hanging = "hanging",
        Fork = "fork",
        Pin = "pin",
        Screen = "screen",
        Mate = "mate",
        Points = "points",
        Stack = "stack",
        Material = "material",
        Threat = "threat",
        Exchange = "exchange",
        Palace = "palace",
        OpenFile = "open-file",
        Development = "development",
        Tempo = "tempo",
        LockedWing = "locked-wing",
        Outpost = "outpost",
        Repetition = "repetition",
    }
}

named! {
    /// Green is for the side that moves, red against it, and yellow a square to look at.
    #[non_exhaustive]
    pub enum Colour {
        Green = "green",
        Red = "red",
        Yellow = "yellow",
    }
}

/// A marked square, or with `to` an arrow. `<hansu-board>` takes these as its `shapes`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Mark {
    /// The square, or where the arrow starts.
    pub from: String,
    /// Where the arrow ends.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to: Option<String>,
    /// The squares at which the arrow bends.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub via: Vec<String>,
    /// Green is for the side that moves, red against it, and yellow a square to look at.
    #[serde(rename = "color")]
    pub colour: Colour,
}

impl Mark {
    pub(crate) fn square(name: String) -> Self {
        Self { from: name, to: None, via: Vec::new(), colour: Colour::Yellow }
    }

    pub(crate) fn arrow(from: String, to: String, colour: Colour) -> Self {
        Self { from, to: Some(to), via: Vec::new(), colour }
    }
}

/// One thing that is true of a move.
pub(crate) struct Note {
    pub theme: Theme,
    /// If it is about one move, that is its argument `subject`.
    pub sentence: Message,
    pub shapes: Vec<Mark>,
}

/// What the coach says about a move.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reasons {
    /// The weightiest first. Empty where none applies.
    pub themes: Vec<Theme>,
    /// The moves and squares that the message means, on the position before the move.
    pub shapes: Vec<Mark>,
    pub(super) sentences: Vec<Message>,
}

impl Reasons {
    /// The reasons in words. Where no theme applies, it gives the expected line.
    pub fn message(&self, lang: Lang) -> String {
        self.unworded().map(|message| lang.format(&message)).unwrap_or_default()
    }

    /// All the sentences as one message.
    pub(crate) fn unworded(&self) -> Option<Message> {
        self.sentences.iter().cloned().reduce(Message::then)
    }

    pub(super) fn show(&mut self, shapes: Vec<Mark>) {
        for shape in shapes {
            if !self.shapes.contains(&shape) {
                self.shapes.push(shape);
            }
        }
    }
}
