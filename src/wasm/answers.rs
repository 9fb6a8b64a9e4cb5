//! The engine's answers, in the flat shapes that the JavaScript library hands out.

use serde::Serialize;
use tsify::Tsify;

use crate::core::data::Move;
use crate::core::message::Message;
use crate::engine::coach::{self, Grade, Mark, Theme};
use crate::engine::{self, Proven};

/// A move, with the play that is expected to follow it.
#[derive(Serialize, Tsify)]
pub struct Line {
    #[serde(rename = "move")]
    first: Move,
    /// The expected play, starting with `move`.
    line: Vec<Move>,
    /// For the side to move; 100 is one man or one soldier.
    score: i32,
    /// That side's moves to a forced win, negative when it loses.
    mate: Option<i32>,
    /// That side's result, if an endgame table or a forced line settles it.
    proven: Option<Proven>,
}

/// What the coach says about a move.
#[derive(Serialize, Tsify)]
pub struct Reasons {
    /// The weightiest first. Empty where none applies.
    themes: Vec<Theme>,
    /// In the game's language. Where no theme applies, it gives the expected line.
    // The library words it before any caller sees it.
    #[tsify(type = "string")]
    message: Option<Message>,
    /// The moves and squares that the message means, to draw on the position before the move.
    shapes: Vec<Mark>,
}

/// What a search found.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Suggestion {
    #[serde(flatten)]
    best: Line,
    #[serde(flatten)]
    reasons: Reasons,
    /// Whether the move is from the opening book.
    book: bool,
    depth: u32,
    nodes: u64,
    time_ms: f64,
    /// The best lines, best first.
    lines: Vec<Line>,
}

/// A played move, judged. Its `line`, `score` and `mate` are what it leads to, for its side.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MoveReview {
    #[serde(flatten)]
    played: Line,
    #[serde(flatten)]
    reasons: Reasons,
    /// The move's index in `game.history`, so `game.at(ply)` is the position before it.
    ply: usize,
    /// The best move found, which may be `move`.
    best: Move,
    /// The expected play, starting with `best`.
    best_line: Vec<Move>,
    /// What `bestLine` scores.
    best_score: i32,
    /// The plies that were looked ahead for `best`, with those that the game itself showed.
    depth: u32,
    /// The score that the move gave away, from 0 to 2,000.
    loss: i32,
    grade: Grade,
    /// Whether it was the only legal move. Its grade is then `best`.
    forced: bool,
    /// The mover's prospects after the move, from 0 (lost) through 0.5 (level) to 1 (won).
    chances: f64,
    /// The same after `best`.
    best_chances: f64,
    /// From 0 to 100. A side's accuracy is the mean over its moves that were not forced.
    accuracy: f64,
}

impl From<engine::Line> for Line {
    fn from(engine::Line { moves, score, mate, proven }: engine::Line) -> Self {
        Self { first: moves[0].clone(), line: moves, score, mate, proven }
    }
}

impl From<coach::Reasons> for Reasons {
    fn from(reasons: coach::Reasons) -> Self {
        Self { message: reasons.unworded(), themes: reasons.themes, shapes: reasons.shapes }
    }
}

impl From<engine::Suggestion> for Suggestion {
    fn from(found: engine::Suggestion) -> Self {
        Self {
            best: Line { proven: found.proven, ..found.lines[0].clone().into() },
            reasons: found.reasons.into(),
            book: found.book,
            depth: found.depth,
            nodes: found.nodes,
            time_ms: found.time_ms.round(),
            lines: found.lines.into_iter().map(Line::from).collect(),
        }
    }
}

impl From<engine::MoveReview> for MoveReview {
    fn from(review: engine::MoveReview) -> Self {
        Self {
            played: review.played.into(),
            reasons: review.reasons.into(),
            ply: review.ply,
            best: review.best.moves[0].clone(),
            best_score: review.best.score,
            depth: review.depth,
            best_chances: review.best_chances,
            best_line: review.best.moves,
            loss: review.loss,
            grade: review.grade,
            forced: review.forced,
            chances: review.chances,
            accuracy: review.accuracy,
        }
    }
}
