//! The plain data that a game is described in.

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
    /// What a move does. Only Eopgi Janggi has the last three.
    #[non_exhaustive]
    pub enum MoveKind {
        Plain = "plain",
        Pass = "pass",
        Stack = "stack",
        Carry = "carry",
        Unstack = "unstack",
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
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Piece {
    /// The square's name.
    pub square: String,
    /// Whose it is.
    pub side: Side,
    /// One kind, or a stack's two.
    pub kinds: Vec<Kind>,
    /// In Eopgi, a soldier that has never moved.
    pub unmoved: bool,
}

/// Pieces and the side to move, which need not make a possible position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagram {
    pub pieces: Vec<Piece>,
    pub turn: Side,
    /// The FEN's move number, where it has one above 1.
    pub move_number: Option<u32>,
    /// The FEN's count of plies without a capture, where it has one above 0.
    pub quiet_plies: Option<u32>,
}

impl Diagram {
    pub fn new(pieces: Vec<Piece>, turn: Side) -> Self {
        Self { pieces, turn, move_number: None, quiet_plies: None }
    }
}

/// One way to travel a move. In a capture, jump `i` takes `captures[i]` and lands on `path[i]`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Route {
    /// Every landing square.
    pub path: Vec<String>,
    /// The squares of the pieces taken.
    pub captures: Vec<String>,
}

/// A legal move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// `11-15`, `4x27x38x15`, `b1c3` or `b1c3n`.
    pub id: String,
    /// As players write it, and never ambiguous.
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
    /// The squares of the pieces taken.
    pub captures: Vec<String>,
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// None for a draw.
    pub winner: Option<Side>,
    /// The winner's whole team.
    pub winners: Vec<Side>,
    /// What stopped play.
    pub reason: EndReason,
    /// Whether the points count chose the winner.
    pub by_points: bool,
    /// Where play goes on for places, the order in which the sides finished. Else empty.
    pub places: Vec<Side>,
}
