//! Janggi's pieces in a sentence.

use super::Board;
use crate::core::Seat;
use crate::core::phrase::{Phrase, say};
use crate::games::janggi::notation::names::{KINDS, hangul, in_words};
use crate::games::janggi::rules::Piece;
use crate::games::janggi::rules::board::Point;

pub fn piece(piece: Piece, side: Seat) -> Phrase {
    let korean = if piece == Piece::General { '궁' } else { hangul(piece, side) };
    say!("{0}", "{1}", KINDS[piece as usize], korean)
}

/// "horse on c3", or "83의 마".
pub fn unit(board: &Board, point: Point) -> Phrase {
    let (unit, side) = (board.unit(point), board.side_at(point).unwrap_or_default());
    let first = piece(unit.first, side);
    let what = match unit.second {
        Some(second) => say!("{0} and {1} stack", "업은 {0}·{1}", first, piece(second, side)),
        None => first,
    };
    say!("{0} on {1}", "{1}의 {0}", what, in_words(point))
}
