//! The principal-variation search of one position.

use super::picker::{LOSING_CAPTURE, MovePicker};
use super::table::{Bound, TtEntry};
use super::{MAX_PLY, NO_EVAL, QUIESCENCE_NODES, Search};
use crate::engine::score::{self, FORCED_WIN, INFINITE, WIN};
use crate::engine::tactics::{Stage, Tactics};

/// 32 × ln(n). A table, because platforms round logarithms differently.
const LN: [u8; 32] = [
    0, 0, 22, 35, 44, 52, 57, 62, 67, 70, 74, 77, 80, 82, 84, 87, 89, 91, 92, 94, 96, 97, 99, 100,
    102, 103, 104, 105, 107, 108, 109, 110,
];

/// What is known about a position before its moves are tried.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub depth: i32,
    pub ply: usize,
    /// Whether the window is wider than one, so that this may be on the principal variation.
    pub pv_node: bool,
    /// Whether some move is expected to beat beta.
    pub cut_node: bool,
    pub forced: bool,
    pub eval: i32,
    /// Whether the evaluation is better than a turn ago.
    pub improving: bool,
    pub tt_entry: Option<TtEntry>,
}

impl<R: Tactics> Search<'_, R> {
    pub(super) fn alpha_beta(
        &mut self,
        alpha: i32,
        beta: i32,
        depth: i32,
        ply: usize,
        cut_node: bool,
    ) -> i32 {
        self.pv[ply].clear();
        if self.stopped {
            return 0;
        }
        if depth <= 0 || ply >= MAX_PLY {
            self.quiescence_ends = self.nodes + QUIESCENCE_NODES;
            return self.quiesce(alpha, beta, ply, true);
        }
        if let Some(score) = self.ending(ply) {
            return score;
        }
        // The search goes on past the endgame tables where it may find a quicker win than they
        // promise, and on the best line, so that there is a line to show.
        let known = self.probe_endgame(ply);
        let is_enough = |&score: &i32| match score {
            0 => true,
            _ if beta - alpha > 1 => false,
            _ => score::is_mate(score) || (score > 0) == (score >= beta),
        };
        if let Some(score) = known.filter(is_enough) {
            return score;
        }
        let score = self.search_node(alpha, beta, depth, ply, cut_node);
        known.map_or(score, |known| if known > 0 { known.max(score) } else { known.min(score) })
    }

    #[inline(always)]
    fn search_node(
        &mut self,
        alpha: i32,
        beta: i32,
        depth: i32,
        ply: usize,
        cut_node: bool,
    ) -> i32 {
        let pv_node = beta - alpha > 1;

        // Mate distance: nothing here can beat a shorter win that is already known.
        let (alpha, beta) = (alpha.max(ply as i32 - WIN), beta.min(WIN - ply as i32));
        if alpha >= beta {
            return alpha;
        }

        // Transposition table.
        let excluding = self.plies[ply].excluded != 0;
        let key = self.rules.table_key(self.frame());
        let tt_entry = self.tables.table.probe(key, depth).map(|entry| {
            let mut entry = entry;
            entry.score = score::shifted(entry.score.into(), -(ply as i32)) as i16;
            entry
        });
        if let Some(entry) = tt_entry
            && !pv_node
            && !excluding
            && i32::from(entry.depth) >= depth
            && entry.allows_cutoff(entry.score.into(), beta)
        {
            return entry.score.into();
        }

        let forced = self.rules.is_forced(self.frame());
        let raw = self.raw_eval(forced, tt_entry);
        let eval = if forced { NO_EVAL } else { self.corrected(raw) };
        self.plies[ply].eval = eval;
        self.plies[ply + 1].killer = 0;
        let improving = !forced && (ply < 2 || eval > self.plies[ply - 2].eval);
        let mut node = Node { depth, ply, pv_node, cut_node, forced, eval, improving, tt_entry };
        if !excluding {
            self.learn_from_eval(&node);
        }

        if !(pv_node || forced || excluding || score::is_forced(beta))
            && let Some(score) = self.prune(&node, beta)
        {
            return score;
        }

        // Internal iterative reduction: with no TT move, a shallower search finds one sooner.
        if depth >= 4
            && (pv_node || cut_node)
            && !forced
            && tt_entry.is_none_or(|entry| entry.best_move == 0)
        {
            node.depth -= 1;
        }

        let (best, best_move) = self.try_moves(&node, alpha, beta);
        if !self.stopped && !excluding {
            let bound = match (best >= beta, best_move) {
                (true, _) => Bound::Lower,
                (false, 0) => Bound::Upper,
                (false, _) => Bound::Exact,
            };
            self.learn_from_score(&node, best, bound);
            let stored = score::shifted(best, ply as i32);
            self.tables.table.store(key, best_move, stored, raw, node.depth, bound);
        }
        best
    }

    #[inline(always)]
    pub(super) fn raw_eval(&mut self, forced: bool, tt_entry: Option<TtEntry>) -> i32 {
        match tt_entry {
            _ if forced => NO_EVAL,
            Some(entry) if i32::from(entry.eval) != NO_EVAL => entry.eval.into(),
            _ => self.evaluate(),
        }
    }

    /// The best score, and the packed move that beat alpha or else 0.
    #[inline(always)]
    fn try_moves(&mut self, node: &Node, mut alpha: i32, beta: i32) -> (i32, u16) {
        let &Node { depth, ply, .. } = node;
        let mut picker = MovePicker::new();
        let mut best = -INFINITE;
        if R::TUNING.staged && !node.forced {
            // Futility: far below alpha, a quiet move that forces nothing will not catch up.
            let futility_value = node.eval + R::TUNING.futility * (depth + 1);
            if depth <= 6 && futility_value <= alpha && alpha < FORCED_WIN && !node.pv_node {
                picker.stages = &[Stage::Captures, Stage::Forcing];
                best = futility_value;
            } else {
                picker.stages = &[Stage::Captures, Stage::Quiet];
            }
        } else {
            self.rules.moves(self.frame(), &mut picker.moves);
            if picker.moves.is_empty() {
                return (self.stuck(ply), 0);
            }
        }
        let only = picker.moves.len() == 1;
        let excluded = self.plies[ply].excluded;
        let tt_move = node.tt_entry.map_or(0, |entry| entry.best_move);
        let mut best_move = 0;
        let mut tried = 0;
        while let Some((mv, rank)) = self.pick(&mut picker, tt_move, ply) {
            let packed = R::pack(mv);
            if packed == excluded {
                continue;
            }
            let quiet = self.rules.gain(&self.frame().position, mv) == 0;
            if best > -FORCED_WIN && !node.forced {
                if quiet && self.prunes_late_moves(node, tried, alpha) {
                    picker.skip_quiet_moves();
                    continue;
                }
                if quiet && self.prunes_quiet_move(node, mv, tried, rank, alpha) {
                    continue;
                }
                if self.prunes_by_exchange(node, mv, quiet, rank, alpha) {
                    tried += 1;
                    continue;
                }
            }

            let mut extension = 0;
            if packed == tt_move && !only && excluded == 0 {
                match self.singular_extension(node, beta) {
                    Ok(plies) => extension = plies,
                    Err(score) => return (score, 0),
                }
            }

            if extension == 0 && (only || self.is_sound_check(mv)) {
                extension = i32::from(ply < 2 * self.root_depth as usize);
            }

            self.make(mv, ply);
            let next = depth - 1 + extension;
            let mut score = alpha + 1;
            if tried > 0 || !node.pv_node {
                let reduction =
                    self.late_reduction(node, tried, quiet, rank, alpha).min(next - 1).max(0);
                let cut_node = reduction > 0 || !node.cut_node;
                score = -self.alpha_beta(-alpha - 1, -alpha, next - reduction, ply + 1, cut_node);
                if score > alpha && reduction > 0 {
                    score = -self.alpha_beta(-alpha - 1, -alpha, next, ply + 1, !node.cut_node);
                }
            }
            if node.pv_node && score > alpha {
                score = -self.alpha_beta(-beta, -alpha, next, ply + 1, false);
            }
            self.unmake();
            if self.stopped {
                return (0, 0);
            }

            tried += 1;
            best = best.max(score);
            if score > alpha {
                alpha = score;
                best_move = packed;
                if node.pv_node {
                    self.update_pv(mv, ply);
                }
                if score >= beta {
                    if !only {
                        self.learn_from_cutoff(node, mv, &picker);
                    }
                    break;
                }
            }
        }
        (if best == -INFINITE { alpha } else { best }, best_move)
    }

    /// Whether a move forces a reply and gives nothing away, in a game that judges exchanges.
    #[inline(always)]
    fn is_sound_check(&self, mv: R::Move) -> bool {
        let position = &self.frame().position;
        R::TUNING.staged
            && self.rules.forces(position, mv)
            && self.rules.exchange_wins(position, mv, 0)
    }

    /// The plies by which to extend the TT move: one if no other move comes near it. If others beat
    /// beta too (multi-cut), the error is a score to return at once.
    #[inline(always)]
    fn singular_extension(&mut self, node: &Node, beta: i32) -> Result<i32, i32> {
        let &Node { depth, ply, .. } = node;
        let Some(entry) = node.tt_entry.filter(|entry| {
            depth >= R::TUNING.singular_depth
                && ply < 2 * self.root_depth as usize
                && i32::from(entry.depth) >= depth - 3
                && entry.bound != Bound::Upper
                && !score::is_forced(entry.score.into())
        }) else {
            return Ok(0);
        };
        let singular_beta = i32::from(entry.score) - 2 * depth;
        self.plies[ply].excluded = entry.best_move;
        let others =
            self.alpha_beta(singular_beta - 1, singular_beta, (depth - 1) / 2, ply, node.cut_node);
        self.plies[ply].excluded = 0;
        if others < singular_beta {
            Ok(1)
        } else if singular_beta >= beta && !node.pv_node {
            Err(singular_beta)
        } else {
            Ok(-i32::from(i32::from(entry.score) >= beta))
        }
    }

    /// The base of a late-move reduction, in 1,024ths of a ply.
    #[inline(always)]
    pub(super) fn reduction(depth: i32, tried: usize) -> i32 {
        let ln = |number: usize| i32::from(LN[number.min(31)]);
        700 + ln(depth as usize) * ln(tried + 1) * R::TUNING.reduction / 100
    }

    /// Late-move reduction, for a move that has just been made.
    #[inline(always)]
    fn late_reduction(&self, node: &Node, tried: usize, quiet: bool, rank: i32, alpha: i32) -> i32 {
        let losing = rank < LOSING_CAPTURE / 2;
        if node.depth < 2 || tried < R::TUNING.full_moves || !(quiet || losing) {
            return 0;
        }
        let mut reduction = Self::reduction(node.depth, tried);
        reduction += 1024 * (i32::from(node.cut_node) - i32::from(node.pv_node));
        reduction += 512 * i32::from(!node.improving && !node.forced);
        reduction -= 1024 * i32::from(self.rules.is_forced(self.frame()));
        reduction -= if losing { 512 } else { rank.min(12_000) / 12 };
        let was_on_pv = node.tt_entry.is_some_and(|entry| entry.bound == Bound::Exact);
        reduction -= 900 * i32::from(was_on_pv && !node.forced);
        if !node.forced {
            reduction += R::TUNING.shortfall_reduction * (alpha + 30 - node.eval).clamp(0, 90);
        }
        reduction / 1024
    }
}
