//! The search for Chinese Checkers, a race that any number of players run.

mod ground;
mod homing;
mod levels;
mod progress;
mod root;
mod tree;

use crate::core::history::History;
use crate::engine::suggest::{Progress, Thinker, describe};
use crate::engine::{Engine, Limits, Suggestion, clock};
use crate::games::chinese_checkers::rules::ChineseCheckers;
use crate::variants::Variant;

impl Thinker for ChineseCheckers {
    fn think(
        history: &History<Self>,
        _: Variant,
        _: &mut Engine,
        limits: &Limits,
        progress: Progress,
    ) -> Suggestion {
        let (started, rules, position) = (clock::now(), &history.rules, &history.now().position);
        let found = root::search(history, limits, started, &mut |found| {
            progress(&|| describe(rules, position, found, started))
        });
        describe(rules, position, &found, started)
    }
}
