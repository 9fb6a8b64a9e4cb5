use serde::{Deserialize, Serialize};

use super::coach::{Reasons, ScoredLine};
use super::proof::Proven;
use crate::core::data::Move;

/// A move, with the play that is expected to follow it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Line {
    /// The expected play. It has at least the move itself.
    pub moves: Vec<Move>,
    /// For the side to move; 100 is one man or one soldier.
    pub score: i32,
    /// That side's moves to a forced win, negative when it loses. A table may know of a win, but not
    /// how long it takes.
    pub mate: Option<i32>,
    /// What this move is certain to lead to, for that side.
    pub proven: Option<Proven>,
}

impl<'a> From<&'a Line> for ScoredLine<'a> {
    fn from(line: &'a Line) -> Self {
        Self { ids: line.moves.iter().map(|mv| mv.id.as_str()).collect(), score: line.score }
    }
}

/// What a search found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Suggestion {
    /// The best lines, best first. There is at least one.
    pub lines: Vec<Line>,
    /// The result for the side to move, if a table or a forced line settles the position.
    pub proven: Option<Proven>,
    /// Whether the move is from the opening book. Then it has the score and depth of the search that
    /// made the book.
    #[serde(default)]
    pub book: bool,
    /// The plies that were looked ahead.
    pub depth: u32,
    /// The positions that were visited.
    pub nodes: u64,
    /// The time taken.
    pub time_ms: f64,
    /// Why the best move is good.
    pub reasons: Reasons,
}

impl Suggestion {
    /// The move to play.
    pub fn best(&self) -> &Move {
        &self.lines[0].moves[0]
    }
}
