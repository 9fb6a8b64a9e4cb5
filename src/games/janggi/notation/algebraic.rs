//! The short algebraic notation of Fairy-Stockfish, PyChess and WinBoard.

use super::names::{self, piece_of_letter};
use crate::core::error::{Error, Refusal};
use crate::core::message::message;
use crate::core::text;
use crate::games::janggi::rules::board::{Point, file, point, rank};
use crate::games::janggi::rules::{Move, Piece};

/// As much of a point as a move gives.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct PartialPoint {
    file: Option<u8>,
    rank: Option<u8>,
}

impl PartialPoint {
    /// Takes a file, a rank and any signs after them off the front of `rest`. Each may be missing.
    fn take(rest: &mut &[u8]) -> Self {
        let mut taken = Self::default();
        if let [letter @ b'a'..=b'i', after @ ..] = *rest {
            taken.file = Some(letter - b'a');
            *rest = after;
        }
        match *rest {
            [b'1', b'0', after @ ..] => {
                taken.rank = Some(9);
                *rest = after;
            }
            [digit @ b'1'..=b'9', after @ ..] => {
                taken.rank = Some(digit - b'1');
                *rest = after;
            }
            _ => {}
        }
        while let [b'x' | b'-' | b':' | b'+' | b'#' | b'!' | b'?', after @ ..] = *rest {
            *rest = after;
        }
        taken
    }

    fn complete(self) -> Option<Point> {
        Some(point(self.file?, self.rank?))
    }

    fn fits(self, point: Point) -> bool {
        self.file.is_none_or(|given| given == file(point))
            && self.rank.is_none_or(|given| given == rank(point))
    }
}

/// `Hc3`, `Pexd7` or `Ra1-a7+`. A pass is the general's move to its own point.
pub struct Algebraic {
    piece: Piece,
    from: PartialPoint,
    pub to: Point,
    /// Whether the text is more than the name of a point.
    is_explicit: bool,
}

impl Algebraic {
    pub fn read(text: &str) -> Option<Self> {
        let text: String = text.chars().map(text::plain).filter(|&letter| letter != ' ').collect();
        let mut rest = text.as_bytes();
        let mut piece = Piece::Soldier;
        if let [letter @ b'A'..=b'Z', second, ..] = *rest
            && !second.is_ascii_uppercase()
        {
            piece = piece_of_letter(letter.into())?;
            rest = &rest[1..];
        }
        let mut from = PartialPoint::take(&mut rest);
        let mut to = PartialPoint::take(&mut rest);
        // A lone point is where the move ends.
        if to == PartialPoint::default() {
            std::mem::swap(&mut from, &mut to);
        }
        let is_explicit = names::read(&text).is_none();
        rest.is_empty().then_some(Self { piece, from, to: to.complete()?, is_explicit })
    }

    /// The start, if the text gives all of it.
    pub fn start(&self) -> Option<Point> {
        self.from.complete()
    }

    /// Whether a move to the text's point is one of the piece that it names.
    pub fn names_piece_of(&self, mv: Move) -> bool {
        mv.movers().holds(self.piece)
    }

    pub fn fits(&self, mv: Move) -> bool {
        self.names_piece_of(mv) && self.from.fits(mv.from())
    }

    /// Why `count` moves that fit are not one. Nothing if the text may not be meant as a move.
    pub fn refusal(&self, count: usize) -> Option<Error> {
        if count > 1 {
            return Some(Error::refusal(Refusal::Ambiguous, message!("pgn-two-pieces")));
        }
        self.is_explicit.then(|| Error::refusal(Refusal::WrongMovement, message!("pgn-no-piece")))
    }
}

/// A move without its sign for check. As much of its start is given as tells it from the other
/// `legal` moves: the file, else the rank, else both.
pub fn write(mv: Move, legal: &[Move], captures: bool) -> String {
    let is_rival =
        |other: &&Move| (other.piece(), other.to()) == (mv.piece(), mv.to()) && **other != mv;
    let rivals = || legal.iter().filter(is_rival).map(|other| other.from());
    let from = names::name(mv.from());
    let start = if rivals().next().is_none() {
        ""
    } else if rivals().all(|other| file(other) != file(mv.from())) {
        &from[..1]
    } else if rivals().all(|other| rank(other) != rank(mv.from())) {
        &from[1..]
    } else {
        &from
    };
    let piece = char::from(b"RCHEAPK"[mv.piece() as usize]);
    format!("{piece}{start}{}{}", if captures { "x" } else { "" }, names::name(mv.to()))
}
