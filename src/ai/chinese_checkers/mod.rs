//! The search for Chinese Checkers. So far it only offers the first legal move.

use super::engine::{Progress, Thinker, describe};
use super::search::{Found, RootMove};
use super::{Engine, Limits, Suggestion, clock};
use crate::rules::chinese_checkers::ChineseCheckers;
use crate::{History, Variant};

impl Thinker for ChineseCheckers {
    fn think(
        history: &History<Self>,
        _: Variant,
        _: &mut Engine,
        _: &Limits,
        _: Progress,
    ) -> Suggestion {
        let moves = vec![RootMove { line: vec![history.legal_moves()[0]], score: 0 }];
        let found = Found { moves, depth: 0, nodes: 0 };
        describe(&history.rules, &history.now().position, &found, clock::now())
    }
}
