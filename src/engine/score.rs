//! Scores are for the side to move, and 100 is one man or one soldier.

use crate::core::{Seat, Verdict};

/// The score of a game that is won now. Each ply until the win takes one off.
pub const WIN: i32 = 32_000;
/// From here down to `FORCED_WIN` are the wins that an endgame table knows, but not the length of.
pub const TABLE_WIN: i32 = WIN - 500;
/// Every score from here up is a forced win.
pub const FORCED_WIN: i32 = WIN - 1000;
/// No evaluation is larger.
pub const MAX_EVAL: i32 = 20_000;
pub const INFINITE: i32 = WIN + 1;

#[inline]
pub fn is_forced(score: i32) -> bool {
    score.abs() >= FORCED_WIN
}

/// The score of an ending that is `ply` plies from the root.
#[inline]
pub fn of_verdict(verdict: Verdict, turn: Seat, ply: usize) -> i32 {
    let win = WIN - ply as i32;
    verdict.winner.map_or(0, |winner| if winner == turn { win } else { -win })
}

/// Whether a score is a win or a loss of known length.
#[inline]
pub fn is_mate(score: i32) -> bool {
    score.abs() > TABLE_WIN
}

/// The moves of the side to move until a forced win; negative until a forced loss.
pub fn moves_to_end(score: i32) -> Option<i32> {
    is_mate(score).then(|| score.signum() * ((WIN - score.abs() + 1) / 2))
}

/// Counts a forced result from `plies` plies further on.
#[inline]
pub fn shifted(score: i32, plies: i32) -> i32 {
    if is_forced(score) { score + score.signum() * plies } else { score }
}
