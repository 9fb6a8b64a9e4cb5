//! One search for every game of more than two players: the mover's team against all the others.

mod root;
mod tree;

pub use root::{Candidate, Plan, search};

use super::review::{Comparison, Question};
use super::suggest::{BestLines, FindMoves, Progress, Thinking};
use super::{Engine, Limits, Line};
use crate::core::Moves;
use crate::core::history::History;

/// The most plies in a line.
pub const MAX_DEPTH: usize = 64;
pub const INFINITY: i32 = 1 << 30;

/// A game as the searching team sees it. A lead is how far that team is ahead, in any unit.
pub trait TeamModel {
    type Move: Copy;
    /// A position, with what the model has counted on the way to it.
    type Node;

    fn child(&self, node: &Self::Node, mv: Self::Move) -> Self::Node;

    fn lead(&self, node: &Self::Node) -> i32;

    fn is_our_turn(&self, node: &Self::Node) -> bool;

    /// Fills an empty list with the moves to follow, the likeliest first, or leaves it empty to end
    /// the line. `depth` is the plies left, and goes below 0 if the model follows moves beyond them.
    fn moves(&self, node: &Self::Node, depth: i32, moves: &mut Moves<Self::Move>);

    /// Is told of each move that refuted the one before it.
    fn note_cutoff(&mut self, _mv: Self::Move, _depth: i32) {}

    /// Whether a deeper search cannot change a lead.
    fn is_settled(&self, lead: i32) -> bool;

    /// The score to report for one of the best candidates, of which `best` is the first.
    fn score(
        &self,
        root: &Self::Node,
        candidate: &Candidate<Self::Move>,
        best: &Candidate<Self::Move>,
    ) -> i32;
}

/// `CompareMoves::compare`, by one search that scores every move.
pub(crate) fn compare<R: FindMoves>(
    history: &History<R>,
    engine: &mut Engine,
    Question { variant, limits, should_continue, .. }: Question,
) -> Comparison {
    let mut before = history.clone();
    before.pop();
    let played = before.rules.describe(&before.now().position, history.moves[before.moves.len()]);
    let lines = before.legal_moves().len();
    let all = Limits { lines, moves: Vec::new(), ..limits.clone() };
    let mut thinking = Thinking::start(engine, &all, None);
    let progress: Progress<_> = &mut |_| should_continue();
    let found = R::find_moves(&before, variant, engine, &all, &mut thinking, progress);
    let BestLines { lines, depth, .. } = found.expect("only a given move can be refused");
    let own = lines.iter().find(|line| line.moves[0] == played).cloned();
    // A withdrawal is not among the legal moves, and is not marked down.
    let own = own.unwrap_or_else(|| Line { moves: vec![played], ..lines[0].clone() });
    Comparison { best: lines[0].clone(), played: own, depth }
}
