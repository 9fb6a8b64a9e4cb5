//! What the search needs to know about a game, besides its rules.

use super::eval::Features;
use super::levels::Level;
use crate::core::{Frame, Moves};

/// The pruning and the reductions that suit a game. Margins are in score units.
pub struct Tuning {
    /// A position that is this far above beta for each ply left is not searched.
    pub reverse_futility: i32,
    pub reverse_futility_depth: i32,
    /// Quiet moves are skipped this far below alpha for each ply left.
    pub futility: i32,
    /// A shallow search that ends this far above beta for each ply left is believed; 0 for never.
    pub probcut: i32,
    /// Whether all of the last quiet moves are skipped near the leaves.
    pub skips_late_moves: bool,
    /// Late moves are reduced by ln(depth) × ln(moves tried) × this / 100.
    pub reduction: i32,
    /// They are reduced by this many 1,024ths of a ply more for each unit that the evaluation falls
    /// short of alpha, or is only just above it.
    pub shortfall_reduction: i32,
    /// How many moves are searched before any is reduced.
    pub full_moves: usize,
    /// The least depth at which the table's move is tested for being the only good one.
    pub singular_depth: i32,
    /// Half the width of the first aspiration window.
    pub aspiration: i32,
    /// Whether evaluation and generation are slow. Then it pays to list moves a stage at a time,
    /// and to use the table in quiescence. The game must always have a move unless it is forced.
    pub staged: bool,
    /// Whether a quiet move's history also follows the evaluation and the score after it.
    pub judges_last_move: bool,
    /// Levels 1 to 9. They are weakened as the search and the networks improve, so that each stays
    /// as hard to beat as players know it.
    pub levels: &'static [Level; 9],
}

/// Some of the moves of a position that is not forced.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// The transposition table's move, packed, if it is legal.
    TtMove(u16),
    Captures,
    Quiet,
    /// The quiet moves that force a reply. It may miss some.
    Forcing,
}

/// The bytes of a variant's endgame tables. One that is not at hand is empty.
#[derive(Clone, Copy)]
pub struct EndgameFiles<'a> {
    pub results: &'a [u8],
    pub distances: &'a [u8],
}

/// A key for each of three parts of a position, such as its soldiers or its material.
pub type PartKeys = [u64; 3];

pub trait Tactics: Features {
    const TUNING: Tuning;
    /// The bound on `history_index`.
    const HISTORY_SIZE: usize;
    /// The bound on `move_class`.
    const MOVE_CLASSES: usize = 0;
    /// What `move_class` needs to know about a position. It is found once for all its moves.
    type Outlook;

    /// Equal only for positions that may share a place in the transposition table.
    fn table_key(&self, frame: &Frame<Self>) -> u64;

    /// A move in 16 bits, which tell it from the others in its position. Never 0.
    fn pack(mv: Self::Move) -> u16;

    /// Equal for moves that are alike in different positions.
    fn history_index(position: &Self::Position, mv: Self::Move) -> usize;

    /// None in a game whose evaluation gains nothing from correction history.
    fn part_keys(_position: &Self::Position) -> Option<PartKeys> {
        None
    }

    /// None in a game whose quiet moves have no classes.
    fn outlook(&self, _position: &Self::Position) -> Option<Self::Outlook> {
        None
    }

    /// Equal for quiet moves that do the same kind of thing, such as saving a horse with a threat.
    fn move_class(_outlook: &Self::Outlook, _mv: Self::Move) -> usize {
        0
    }

    /// Whether the side to move must deal with something, such as a check or a compulsory
    /// capture, so that the position cannot be evaluated as it stands.
    fn is_forced(&self, frame: &Frame<Self>) -> bool;

    /// Whether the side to move is about to lose material, in a game where it cannot pass.
    fn is_threatened(&self, _position: &Self::Position) -> bool {
        false
    }

    /// Whether the side to move has no move, in a position that is not forced.
    fn is_blocked(&self, _position: &Self::Position) -> bool {
        false
    }

    /// Fills an empty list with the legal moves.
    fn moves(&self, frame: &Frame<Self>, moves: &mut Moves<Self::Move>);

    /// Appends one stage's moves, in a game that is `staged`.
    fn staged_moves(&self, _frame: &Frame<Self>, _stage: Stage, _moves: &mut Moves<Self::Move>) {}

    /// Fills an empty list with the moves that quiescence tries in a position that is not forced.
    fn noisy_moves(&self, frame: &Frame<Self>, moves: &mut Moves<Self::Move>);

    /// The material that a move wins before any reply; 0 for a quiet move.
    fn gain(&self, position: &Self::Position, mv: Self::Move) -> i32;

    /// Static exchange evaluation: whether a move wins at least `least` once the captures on its
    /// square are over.
    fn exchange_wins(&self, _position: &Self::Position, _mv: Self::Move, _least: i32) -> bool {
        true
    }

    /// Whether a move leaves the opponent in a forced position.
    fn forces(&self, position: &Self::Position, mv: Self::Move) -> bool;

    /// Corrects an evaluation for what the ending rules have counted so far.
    fn adjust(&self, frame: &Frame<Self>, eval: i32) -> i32;

    /// The frame with the other side to move, in a game with no zugzwang.
    fn null_move(&self, _frame: &Frame<Self>) -> Option<Frame<Self>> {
        None
    }

    /// Whether a search from this position should use the endgame tables.
    fn is_near_endgame(&self, _position: &Self::Position) -> bool {
        false
    }

    /// What the tables say of the last of `frames`. A win that is not a mate is the least that the
    /// winner is sure of.
    fn probe_endgame(&self, _: EndgameFiles, _frames: &[Frame<Self>], _ply: usize) -> Option<i32> {
        None
    }

    /// The score of a position where the rules stop play, or that repeats an earlier one. It is
    /// the last of `frames`, which go back to the start of the game or to a null move.
    fn ending(&self, frames: &[Frame<Self>], ply: usize) -> Option<i32>;
}
