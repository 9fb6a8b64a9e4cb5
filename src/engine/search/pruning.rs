//! The positions and the moves that are not worth a search.

use super::Search;
use super::node::Node;
use super::picker::LOSING_CAPTURE;
use crate::engine::score::{self, FORCED_WIN, WIN};
use crate::engine::tactics::Tactics;

/// ProbCut is not tried where the evaluation is further than this below beta.
const PROBCUT_REACH: i32 = 40;

impl<R: Tactics> Search<'_, R> {
    /// A score of at least beta, where one is likely enough without trying the moves.
    #[inline(always)]
    pub(super) fn prune(&mut self, node: &Node, beta: i32) -> Option<i32> {
        let tuning = R::TUNING;
        let &Node { depth, ply, .. } = node;
        let estimate = match node.tt_entry {
            Some(entry) if entry.allows_cutoff(entry.score.into(), node.eval) => entry.score.into(),
            _ => node.eval,
        };
        if score::is_forced(estimate) {
            return None;
        }

        // Reverse futility.
        let margin = tuning.reverse_futility * (2 * depth - i32::from(node.improving)) / 2;
        if depth <= tuning.reverse_futility_depth
            && estimate - margin >= beta
            && !self.rules.is_threatened(&self.frame().position)
        {
            return Some((estimate + beta) / 2);
        }

        // Null move: if doing nothing is good enough, some move will be too.
        let after_null = self.repetition_start == self.frames.len() - 1;
        if depth >= 2
            && estimate >= beta
            && !after_null
            && let Some(frame) = self.rules.null_move(self.frame())
        {
            let reduction = 3 + depth / 4 + ((estimate - beta) / 200).min(3);
            let outer_start = std::mem::replace(&mut self.repetition_start, self.frames.len());
            self.plies[ply].played = 0;
            self.plies[ply].is_quiet = false;
            self.frames.push(frame);
            let score =
                -self.alpha_beta(-beta, 1 - beta, depth - reduction, ply + 1, !node.cut_node);
            self.unmake();
            self.repetition_start = outer_start;
            if score >= beta {
                return Some(if score >= FORCED_WIN { beta } else { score });
            }
        }

        // ProbCut: a much shallower search that is well above beta.
        if tuning.probcut > 0 && depth >= 3 && estimate + PROBCUT_REACH >= beta {
            let margin = tuning.probcut * depth;
            let score = self.alpha_beta(
                beta + margin - 1,
                beta + margin,
                depth * 2 / 5,
                ply,
                node.cut_node,
            );
            if score >= beta + margin {
                return Some(if score >= FORCED_WIN { score } else { score - margin });
            }
        }
        None
    }

    /// Late-move pruning: whether the remaining quiet moves are not worth a look.
    #[inline(always)]
    pub(super) fn prunes_late_moves(&self, node: &Node, tried: usize, alpha: i32) -> bool {
        let enough = (7 + node.depth * node.depth * 2) / (2 - i32::from(node.improving));
        R::TUNING.skips_late_moves && !node.pv_node && alpha < FORCED_WIN && tried as i32 >= enough
    }

    /// Whether a move loses too much in the exchange. One that forces a reply never does.
    #[inline(always)]
    pub(super) fn prunes_by_exchange(
        &self,
        node: &Node,
        mv: R::Move,
        quiet: bool,
        rank: i32,
        alpha: i32,
    ) -> bool {
        let depth = node.depth;
        if !R::TUNING.staged || depth > 6 {
            return false;
        }
        let is_futile = if alpha >= FORCED_WIN {
            // A win is known already. Only a forcing move could give a shorter one from here.
            depth == 1 || WIN - alpha <= node.ply as i32 + 3
        } else if quiet {
            !self.rules.exchange_wins(&self.frame().position, mv, -10 * depth * depth)
        } else {
            rank < LOSING_CAPTURE / 2
                && !self.rules.exchange_wins(&self.frame().position, mv, -180 * depth)
        };
        is_futile && !self.rules.forces(&self.frame().position, mv)
    }

    /// Whether a quiet move is hopeless, in a game that does not judge exchanges. A move that forces
    /// a reply may start a shot, so only a bad history counts against it.
    #[inline(always)]
    pub(super) fn prunes_quiet_move(
        &self,
        node: &Node,
        mv: R::Move,
        tried: usize,
        rank: i32,
        alpha: i32,
    ) -> bool {
        let (depth, tried) = (node.depth, tried as i32);
        if R::TUNING.staged || node.pv_node || depth > 6 || alpha >= FORCED_WIN {
            return false;
        }
        let has_bad_history = depth <= 2 && tried > 1 && rank < -3000 * depth;
        let hope = node.eval + R::TUNING.futility * (2 * depth - 1) / 2 + rank.min(20_000) / 500;
        let is_late = tried >= 2 + 2 * depth && rank < 0;
        has_bad_history
            || (hope <= alpha || is_late) && !self.rules.forces(&self.frame().position, mv)
    }
}
