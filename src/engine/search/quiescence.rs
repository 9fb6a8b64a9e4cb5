//! Plays out the captures at the end of a line, so that only calm positions are evaluated.

use super::picker::{LOSING_CAPTURE, Picker};
use super::table::Bound;
use super::{MAX_PLY, NO_EVAL, Search};
use crate::engine::score::{self, FORCED_WIN, INFINITE};
use crate::engine::tactics::Tactics;

/// A capture is skipped if even this much on top of its gain would not reach alpha.
const DELTA: i32 = 200;

impl<R: Tactics> Search<'_, R> {
    /// `answers` lets a threatened side try every move once, where it cannot simply stand still.
    pub(super) fn quiesce(&mut self, mut alpha: i32, beta: i32, ply: usize, answers: bool) -> i32 {
        if let Some(score) = self.ending(ply).or_else(|| self.look_up(ply)) {
            return score;
        }
        let oversight = self.budget.level.oversight;
        if ply >= MAX_PLY || oversight != 0 && self.whim() as u32 % 100 < oversight {
            let alive = self.rules.has_moves(&self.frame().position);
            return if alive { self.evaluate() } else { self.stuck(ply) };
        }

        let key = self.rules.table_key(self.frame());
        let tt_entry = if R::TUNING.staged { self.memory.table.probe(key, 0) } else { None };
        if let Some(entry) = tt_entry {
            let score = score::shifted(entry.score.into(), -(ply as i32));
            if beta - alpha == 1 && entry.settles(score, beta) {
                return score;
            }
        }

        let forced = self.rules.is_forced(self.frame());
        let threatened = !forced && answers && self.rules.is_threatened(&self.frame().position);
        let (mut best, mut raw, mut picker) = (-INFINITE, NO_EVAL, Picker::new());
        if forced || threatened {
            self.rules.moves(self.frame(), &mut picker.moves);
            if picker.moves.is_empty() {
                return self.stuck(ply);
            }
        } else {
            if self.rules.is_blocked(&self.frame().position) {
                return self.stuck(ply);
            }
            raw = self.raw_eval(false, tt_entry);
            best = self.rules.adjust(self.frame(), raw);
            if best < beta {
                alpha = alpha.max(best);
                self.rules.sharp_moves(self.frame(), &mut picker.moves);
            }
        }

        let (standing, mut best_move) = (best, 0);
        while let Some((mv, rank)) =
            self.pick(&mut picker, tt_entry.map_or(0, |entry| entry.best_move), ply)
        {
            if R::TUNING.staged && best > -FORCED_WIN {
                let gain = self.rules.gain(&self.frame().position, mv);
                if rank < LOSING_CAPTURE / 2 || forced && gain == 0 {
                    break;
                }
                if !forced && gain != 0 && standing + gain + DELTA <= alpha {
                    best = best.max(standing + gain + DELTA);
                    continue;
                }
            }
            self.make(mv, ply);
            let score = -self.quiesce(-beta, -alpha, ply + 1, answers && forced);
            self.unmake();
            if self.stopped {
                return 0;
            }
            best = best.max(score);
            if score > alpha {
                (alpha, best_move) = (score, R::pack(mv));
                if score >= beta {
                    break;
                }
            }
        }
        if R::TUNING.staged {
            let bound = if best >= beta { Bound::Lower } else { Bound::Upper };
            self.memory.table.store(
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
