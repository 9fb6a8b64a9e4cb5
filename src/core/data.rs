//! The plain data that a game is described in.

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use super::EndReason;
use super::message::{Argument, Message};
use super::named::named;

named! {
    /// A player's colour, army or camp.
    #[non_exhaustive]
    pub enum Side {
        White = "white",
        Black = "black",
        Cho = "cho",
        Han = "han",
        A = "A",
        B = "B",
        C = "C",
        D = "D",
        E = "E",
        F = "F",
        Red = "red",
        Blue = "blue",
        Green = "green",
    }
}

named! {
    /// A kind of piece.
    #[non_exhaustive]
    pub enum Kind {
        Man = "man",
        King = "king",
        General = "general",
        Guard = "guard",
        Chariot = "chariot",
        Cannon = "cannon",
        Horse = "horse",
        Elephant = "elephant",
        Soldier = "soldier",
        Marble = "marble",
    }
}

named! {
    /// What a move does. Only Eopgi Janggi stacks, carries and unstacks. A `withdrawal` is a
    /// side's resignation or loss on time in a game that the others play on.
    #[non_exhaustive]
    pub enum MoveKind {
        Plain = "plain",
        Pass = "pass",
        Stack = "stack",
        Carry = "carry",
        Unstack = "unstack",
        Withdrawal = "withdrawal",
    }
}

impl From<Side> for Argument {
    fn from(side: Side) -> Self {
        Message::new(format!("side-{side}")).into()
    }
}

impl Kind {
    /// Its name, which in some languages depends on whose piece it is.
    pub(crate) fn of_side(self, side: Option<Side>) -> Message {
        Message::new(format!("kind-{self}")).with("side", side.map_or("any", Side::name))
    }
}

impl From<Kind> for Argument {
    fn from(kind: Kind) -> Self {
        kind.of_side(None).into()
    }
}

/// What stands on one square. An Eopgi stack has two kinds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Piece {
    /// The square's name: `11`, `c3`, `e10`.
    pub square: String,
    /// Whose it is.
    pub side: Side,
    /// One kind, or a stack's two.
    pub kinds: Vec<Kind>,
    /// Eopgi only: a soldier that has never moved, and so takes no part in stacking.
    #[serde(default, skip_serializing_if = "std::ops::Not::not", deserialize_with = "is_true")]
    #[cfg_attr(feature = "wasm", tsify(type = "true"))]
    pub unmoved: bool,
}

/// Reads anything but `true` as false.
fn is_true<'de, D: Deserializer<'de>>(from: D) -> Result<bool, D::Error> {
    Ok(Value::deserialize(from)? == true)
}

/// Pieces and the side to move, which need not make a possible position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Diagram {
    pub pieces: Vec<Piece>,
    pub turn: Side,
    /// Janggi and Eopgi: the FEN's move number. Left out when it is 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub move_number: Option<u32>,
    /// Janggi and Eopgi: the FEN's count of plies without a capture. Left out when it is 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub quiet_plies: Option<u32>,
    /// Frisian: the FEN's last field, as in `+0+246`. Left out when no king has steps counted. A
    /// count is dropped when its king is no longer on that square.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub king_steps: Option<String>,
}

impl Diagram {
    pub fn new(pieces: Vec<Piece>, turn: Side) -> Self {
        Self { pieces, turn, move_number: None, quiet_plies: None, king_steps: None }
    }
}

/// One way to travel a move. In a capture, jump `i` takes `captures[i]` and lands on `path[i]`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Route {
    /// Every landing square, the last one included.
    pub path: Vec<String>,
    /// The squares of the pieces taken, in the order they are taken.
    pub captures: Vec<String>,
}

/// A legal move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Move {
    /// `11-15`, `4x27x38x15`, `b1c3` or `b1c3n`.
    pub id: String,
    /// As players write it, and never ambiguous: `28x19`, `79졸78`.
    pub notation: String,
    /// Who moves.
    pub side: Side,
    /// What the move does.
    pub kind: MoveKind,
    /// The kinds that move.
    pub pieces: Vec<Kind>,
    /// Whether a man becomes a king.
    pub crowns: bool,
    /// The starting square.
    pub from: String,
    /// The last landing square.
    pub to: String,
    /// Every landing square, `to` last.
    pub path: Vec<String>,
    /// The squares of the pieces taken, in the order they are taken.
    pub captures: Vec<String>,
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Outcome {
    /// A draw has none.
    pub winner: Option<Side>,
    /// The winner's whole team; empty for a draw.
    pub winners: Vec<Side>,
    /// What stopped play.
    pub reason: EndReason,
    /// Whether the points count chose the winner.
    pub by_points: bool,
    /// Only where play goes on for places: the order in which the sides finished.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub places: Vec<Side>,
}
