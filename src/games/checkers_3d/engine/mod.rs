//! The computer player of 3D checkers, on the search for many players.

mod evaluation;
mod levels;
mod model;

use super::rules::Checkers3d;
use crate::core::error::Result;
use crate::core::history::History;
use crate::core::{Random, mix};
use crate::engine::coach::FindThemes;
use crate::engine::review::{CompareMoves, Comparison, Question};
use crate::engine::search::SearchResult;
use crate::engine::suggest::{BestLines, FindMoves, Progress, Thinking, first_moves};
use crate::engine::team_search::{self, Candidate, Plan};
use crate::engine::{Engine, Limits};
use crate::variants::Variant;
use levels::LEVELS;
use model::Model;

impl FindMoves for Checkers3d {
    fn find_moves(
        history: &History<Self>,
        _: Variant,
        _: &mut Engine,
        limits: &Limits,
        thinking: &mut Thinking,
        progress: Progress<BestLines>,
    ) -> Result<BestLines> {
        let position = &history.now().position;
        let level = LEVELS[limits.level.clamp(1, 10) as usize - 1];
        let round = (0..4).filter(|&colour| position.is_in(colour)).count();
        let depth = (level.depth * round / 2).max(1);
        let plan = Plan { depth, nodes: level.nodes, round, stride: 1, shortlist: usize::MAX };
        // One seed for a whole game must not draw the same numbers at every move.
        let mut random = Random::new(limits.seed ^ mix(history.moves.len() as u64));
        let moves = first_moves(history, limits)?;
        let candidates =
            moves.iter().map(|&mv| Candidate::new(mv, random.below(level.noise) as i32));
        let model = Model::new(history, level.captures);
        let root = model.root();
        let describe =
            |found: &SearchResult<_>| BestLines::describe(&history.rules, position, found);
        let report = &mut |found: &SearchResult<_>| progress(&|| describe(found));
        let timer = &thinking.timer;
        let mut best = describe(&team_search::search(
            model,
            &root,
            candidates.collect(),
            &plan,
            limits,
            timer,
            report,
        ));
        // A move that was left out may save the game.
        if best.lines[0].score < 0 && !limits.moves.is_empty() {
            best.proven = None;
        }
        Ok(best)
    }
}

/// The coach grades moves, and knows no themes.
impl FindThemes for Checkers3d {}

impl CompareMoves for Checkers3d {
    fn compare(history: &History<Self>, engine: &mut Engine, question: Question) -> Comparison {
        team_search::compare(history, engine, question)
    }
}
