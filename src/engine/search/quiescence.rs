//! Plays out the captures at the end of a line, so that only calm positions are evaluated.

use super::picker::{LOSING_CAPTURE, MovePicker};
use super::table::Bound;
use super::{MAX_PLY, NO_EVAL, Search};
use crate::engine::score::{self, FORCED_WIN, INFINITE};
use crate::engine::tactics::Tactics;

/// Delta pruning: a capture is skipped if even this much on top of its gain would not reach alpha.
const DELTA: i32 = 150;
/// The evaluation of a side that is threatened is believed if it is this far outside the window.
const THREAT_MARGIN: i32 = 20;

impl<R: Tactics> Search<'_, R> {
    /// With `may_answer`, a side that is threatened and cannot pass tries every move, and does not
    /// stand pat. That happens once in a line.
    pub(super) fn quiesce(
        &mut self,
        mut alpha: i32,
        beta: i32,
        ply: usize,
        may_answer: bool,
    ) -> i32 {
        if let Some(score) = self.ending(ply).or_else(|| self.probe_endgame(ply)) {
            return score;
        }
        let skips_quiescence = self.budget.level.skips_quiescence;
        if ply >= MAX_PLY
            || self.nodes > self.quiescence_ends
            || skips_quiescence != 0 && self.position_noise() as u32 % 100 < skips_quiescence
        {
            let has_moves = self.rules.has_moves(&self.frame().position);
            return if has_moves { self.evaluate() } else { self.stuck(ply) };
        }

        let key = self.rules.table_key(self.frame());
        let tt_entry = if R::TUNING.staged { self.tables.table.probe(key, 0) } else { None };
        if let Some(entry) = tt_entry {
            let score = score::shifted(entry.score.into(), -(ply as i32));
            if beta - alpha == 1 && entry.allows_cutoff(score, beta) {
                return score;
            }
        }

        let forced = self.rules.is_forced(self.frame());
        let mut best = -INFINITE;
        let mut raw = NO_EVAL;
        let mut picker = MovePicker::new();
        if forced {
            self.rules.moves(self.frame(), &mut picker.moves);
            if picker.moves.is_empty() {
                return self.stuck(ply);
            }
        } else {
            if self.rules.is_blocked(&self.frame().position) {
                return self.stuck(ply);
            }
            raw = self.raw_eval(false, tt_entry);
            let eval = self.corrected(raw);
            if may_answer && self.rules.is_threatened(&self.frame().position) {
                if eval + THREAT_MARGIN <= alpha {
                    return eval + THREAT_MARGIN;
                }
                if eval - THREAT_MARGIN >= beta {
                    return eval - THREAT_MARGIN;
                }
                self.rules.moves(self.frame(), &mut picker.moves);
            } else {
                best = eval;
                if best < beta {
                    alpha = alpha.max(best);
                    self.rules.noisy_moves(self.frame(), &mut picker.moves);
                }
            }
        }

        let stand_pat = best;
        let mut best_move = 0;
        while let Some((mv, rank)) =
            self.pick(&mut picker, tt_entry.map_or(0, |entry| entry.best_move), ply)
        {
            if R::TUNING.staged && best > -FORCED_WIN {
                let gain = self.rules.gain(&self.frame().position, mv);
                if rank < LOSING_CAPTURE / 2 || forced && gain == 0 {
                    break;
                }
                if !forced && gain != 0 && stand_pat + gain + DELTA <= alpha {
                    best = best.max(stand_pat + gain + DELTA);
                    continue;
                }
            }
            self.make(mv, ply);
            let score = -self.quiesce(-beta, -alpha, ply + 1, may_answer && forced);
            self.unmake();
            if self.stopped {
                return 0;
            }
            best = best.max(score);
            if score > alpha {
                alpha = score;
                best_move = R::pack(mv);
                if score >= beta {
                    break;
                }
            }
        }
        if R::TUNING.staged {
            let bound = if best >= beta { Bound::Lower } else { Bound::Upper };
            self.tables.table.store(
                key,
                best_move,
                score::shifted(best, ply as i32),
                raw,
                0,
                bound,
            );
        }
        best
    }
}
