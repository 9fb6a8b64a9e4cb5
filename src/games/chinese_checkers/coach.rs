//! The coach in Chinese Checkers: it grades moves, and knows no themes.

use super::rules::ChineseCheckers;
use crate::core::history::History;
use crate::core::notation::Notation;
use crate::engine::coach::Teacher;
use crate::engine::coach::review::{Examiner, GoOn};
use crate::engine::suggest::Thinker;
use crate::engine::{Engine, Limits, Line};
use crate::variants::Variant;

impl Teacher for ChineseCheckers {}

/// One search scores every move.
impl Examiner for ChineseCheckers {
    fn compare(
        history: &History<Self>,
        variant: Variant,
        engine: &mut Engine,
        limits: &Limits,
        go_on: GoOn,
    ) -> [Line; 2] {
        let mut before = history.clone();
        before.pop();
        let played =
            before.rules.describe(&before.now().position, history.moves[before.moves.len()]);
        let all = Limits { lines: before.legal_moves().len(), ..limits.clone() };
        let lines = Self::think(&before, variant, engine, &all, &mut |_| go_on()).lines;
        let own = lines.iter().find(|line| line.moves[0] == played);
        [&lines[0], own.expect("every legal move has a line")].map(Line::clone)
    }
}
