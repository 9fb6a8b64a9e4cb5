//! The coach in Chinese Checkers: it grades moves, and knows no themes.

use super::rules::ChineseCheckers;
use crate::core::history::History;
use crate::engine::coach::FindThemes;
use crate::engine::review::{CompareMoves, ShouldContinue};
use crate::engine::{Engine, Limits, Line, team_search};
use crate::variants::Variant;

impl FindThemes for ChineseCheckers {}

impl CompareMoves for ChineseCheckers {
    fn compare(
        history: &History<Self>,
        variant: Variant,
        engine: &mut Engine,
        limits: &Limits,
        should_continue: ShouldContinue,
    ) -> [Line; 2] {
        team_search::compare(history, variant, engine, limits, should_continue)
    }
}
