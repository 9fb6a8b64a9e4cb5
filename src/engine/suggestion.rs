use serde_json::Value;

use super::coach::Reasons;
use crate::core::data::Move;
use crate::core::json::{ToJson, object};

/// A move, with the play that is expected to follow it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// The expected play. It has at least the move itself.
    pub moves: Vec<Move>,
    /// For the side to move; 100 is one man or one soldier.
    pub score: i32,
    /// That side's moves to a forced win, negative when it loses.
    pub mate: Option<i32>,
}

/// What a search found.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Suggestion {
    /// The best lines, best first. There is at least one.
    pub lines: Vec<Line>,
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

impl Line {
    pub(super) fn fields(&self) -> Vec<(&'static str, Value)> {
        vec![
            ("move", self.moves[0].json()),
            ("line", self.moves.json()),
            ("score", self.score.into()),
            ("mate", self.mate.into()),
        ]
    }
}

impl ToJson for Line {
    fn json(&self) -> Value {
        object(self.fields())
    }
}

impl Suggestion {
    pub(crate) fn json(&self) -> Value {
        let mut fields = self.lines[0].fields();
        fields.extend([
            ("depth", self.depth.into()),
            ("nodes", self.nodes.into()),
            ("timeMs", (self.time_ms.round() as u64).into()),
            ("lines", self.lines.json()),
        ]);
        fields.extend(self.reasons.fields());
        object(fields)
    }
}
