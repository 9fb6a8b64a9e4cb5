//! What the search of one position teaches the history tables, for the positions still to come.

use super::node::Node;
use super::picker::MovePicker;
use super::table::Bound;
use super::{NO_EVAL, Search};
use crate::engine::score;
use crate::engine::tactics::Tactics;

/// What an ordinary quiet move seems to lose, since the evaluation counts having the move.
const TEMPO: i32 = 30;

impl<R: Tactics> Search<'_, R> {
    /// Rewards a move that beat beta, and penalises those that failed before it.
    #[inline(always)]
    pub(super) fn learn_from_cutoff(&mut self, node: &Node, mv: R::Move, picker: &MovePicker<R>) {
        let context = self.context(node.ply);
        let bonus = (node.depth * 400 - 160).min(3200);
        let position = &self.frames[self.frames.len() - 1].position;
        let is_quiet = |&mv: &R::Move| self.rules.gain(position, mv) == 0;
        if !is_quiet(&mv) {
            return;
        }
        self.plies[node.ply].killer = R::pack(mv);
        let failed = picker.earlier().iter().copied().filter(is_quiet);
        for (mv, bonus) in std::iter::once((mv, bonus)).chain(failed.map(|mv| (mv, -bonus))) {
            self.tables.history.reward(context, R::history_index(position, mv), bonus);
            if let Some(outlook) = &picker.outlook {
                self.tables.history.reward_class(R::move_class(outlook, mv), bonus);
            }
        }
    }

    /// Judges the move that led here by how it changed the evaluation.
    #[inline(always)]
    pub(super) fn learn_from_eval(&mut self, node: &Node) {
        let before = self.plies[node.ply - 1].eval;
        if before != NO_EVAL && !node.forced {
            let gained = -node.eval - before;
            self.reward_last_move(node.ply, (8 * (gained + TEMPO)).clamp(-600, 600));
        }
    }

    /// Corrects the evaluation by a position's score, and rewards a last move that had no answer.
    #[inline(always)]
    pub(super) fn learn_from_score(&mut self, node: &Node, score: i32, bound: Bound) {
        // What a capture wins is no fault of the evaluation, and a bound must lie beyond it.
        let shows_error = match bound {
            Bound::Upper => score < node.eval,
            Bound::Lower => score > node.eval && self.plies[node.ply].is_quiet,
            _ => self.plies[node.ply].is_quiet,
        };
        let position = &self.frames[self.frames.len() - 1].position;
        if shows_error
            && !node.forced
            && !score::is_forced(score)
            && let Some(keys) = R::part_keys(position)
        {
            let turn = self.rules.turn(position);
            self.tables.corrections.learn(keys, turn, score - node.eval, node.depth);
        }
        if bound == Bound::Upper {
            self.reward_last_move(node.ply, (node.depth * 150).min(1200));
        }
    }

    #[inline(always)]
    fn reward_last_move(&mut self, ply: usize, bonus: i32) {
        let last = self.plies[ply - 1];
        if R::TUNING.judges_last_move && last.is_quiet {
            self.tables.history.reward(self.context(ply - 1), last.played, bonus);
        }
    }
}
