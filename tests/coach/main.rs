//! The coach and the shipped puzzles. No test depends on which of several good moves is chosen.

#[path = "../support/mod.rs"]
mod support;

mod draughts;
mod grades;
mod janggi;
mod puzzles;
mod review;

use hansu::engine::coach::{ScoredLine, blame, praise};
use hansu::{Game, Reasons};

/// `text` is `moves before | line`, or for a bad move `moves before | line ? better line`.
fn explain(mut game: Game, text: &str, score: i32) -> Reasons {
    let (before, lines) = text.split_once('|').unwrap_or(("", text));
    support::play_all(&mut game, before);
    let play = |line, score| {
        support::play_all(&mut game.clone(), line);
        ScoredLine { ids: line.split_whitespace().collect(), score }
    };
    match lines.split_once('?') {
        Some((line, better)) => blame(&game, &play(line, -score / 2), &play(better, score / 2)),
        None => praise(&game, &play(lines, score)),
    }
}
