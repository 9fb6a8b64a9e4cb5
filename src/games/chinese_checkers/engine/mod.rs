//! The search for Chinese Checkers, a race that any number of players run.

mod ground;
mod homing;
mod levels;
mod progress;
mod root;
mod tree;

use crate::core::history::History;
use crate::engine::search::SearchResult;
use crate::engine::suggest::{BestLines, FindMoves, Progress};
use crate::engine::timer::Timer;
use crate::engine::{Engine, Limits};
use crate::games::chinese_checkers::rules::ChineseCheckers;
use crate::variants::Variant;

impl FindMoves for ChineseCheckers {
    fn find_moves(
        history: &History<Self>,
        _: Variant,
        engine: &mut Engine,
        limits: &Limits,
        progress: Progress<BestLines>,
    ) -> BestLines {
        let describe = |found: &SearchResult<_>| {
            BestLines::describe(&history.rules, &history.now().position, found)
        };
        let timer = Timer::start(engine.clock, limits);
        describe(&root::search(history, limits, &timer, &mut |found| progress(&|| describe(found))))
    }
}
