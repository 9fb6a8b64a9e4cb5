//! The coach in Chinese Checkers: it grades moves, and knows no themes.

use super::rules::ChineseCheckers;
use crate::core::history::History;
use crate::core::notation::Notation;
use crate::engine::coach::FindThemes;
use crate::engine::review::{CompareMoves, ShouldContinue};
use crate::engine::suggest::{FindMoves, Progress, Thinking};
use crate::engine::{Engine, Limits, Line};
use crate::variants::Variant;

impl FindThemes for ChineseCheckers {}

/// One search scores every move.
impl CompareMoves for ChineseCheckers {
    fn compare(
        history: &History<Self>,
        variant: Variant,
        engine: &mut Engine,
        limits: &Limits,
        should_continue: ShouldContinue,
    ) -> [Line; 2] {
        let mut before = history.clone();
        before.pop();
        let played =
            before.rules.describe(&before.now().position, history.moves[before.moves.len()]);
        let lines = before.legal_moves().len();
        let all = Limits { lines, moves: Vec::new(), ..limits.clone() };
        let mut thinking = Thinking::start(engine, &all, None);
        let progress: Progress<_> = &mut |_| should_continue();
        let found = Self::find_moves(&before, variant, engine, &all, &mut thinking, progress);
        let lines = found.expect("only a given move can be refused").lines;
        let own = lines.iter().find(|line| line.moves[0] == played);
        [&lines[0], own.expect("every legal move has a line")].map(Line::clone)
    }
}
