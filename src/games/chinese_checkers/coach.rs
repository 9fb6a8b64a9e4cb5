//! The coach in Chinese Checkers: it grades moves, and knows no themes.

use super::rules::ChineseCheckers;
use crate::core::history::History;
use crate::engine::coach::FindThemes;
use crate::engine::review::{CompareMoves, Comparison, Question};
use crate::engine::{Engine, team_search};

impl FindThemes for ChineseCheckers {}

impl CompareMoves for ChineseCheckers {
    fn compare(history: &History<Self>, engine: &mut Engine, question: Question) -> Comparison {
        team_search::compare(history, engine, question)
    }
}
