//! The computer player of Chinese Checkers, on the search for many players.

mod ground;
mod homing;
mod levels;
mod model;
mod progress;
mod root;

use crate::core::error::Result;
use crate::core::history::History;
use crate::engine::search::SearchResult;
use crate::engine::suggest::{BestLines, FindMoves, Progress, Thinking, first_moves};
use crate::engine::{Engine, Limits};
use crate::games::chinese_checkers::rules::ChineseCheckers;
use crate::variants::Variant;

impl FindMoves for ChineseCheckers {
    fn find_moves(
        history: &History<Self>,
        _: Variant,
        _: &mut Engine,
        limits: &Limits,
        thinking: &mut Thinking,
        progress: Progress<BestLines>,
    ) -> Result<BestLines> {
        let describe = |found: &SearchResult<_>| {
            BestLines::describe(&history.rules, &history.now().position, found)
        };
        let moves = first_moves(history, limits)?;
        let report = &mut |found: &SearchResult<_>| progress(&|| describe(found));
        Ok(describe(&root::search(history, &moves, limits, &thinking.timer, report)))
    }
}
