//! Janggi's pieces in a sentence.

use super::Board;
use crate::core::Seat;
use crate::core::message::{Message, message};
use crate::games::janggi::notation::names::{KINDS, SIDES, in_words};
use crate::games::janggi::rules::Piece;
use crate::games::janggi::rules::board::Point;

pub fn piece(piece: Piece, side: Seat) -> Message {
    KINDS[piece as usize].of_side(Some(SIDES[side]))
}

/// "horse on c3", or "83의 마".
pub fn unit(board: &Board, point: Point) -> Message {
    let (unit, side) = (board.unit(point), board.side_at(point).unwrap_or_default());
    let first = piece(unit.first, side);
    let what = match unit.second {
        Some(second) => message!("coach-stack", first, second = piece(second, side)),
        None => first,
    };
    message!("coach-piece-on", piece = what, square = in_words(point))
}
