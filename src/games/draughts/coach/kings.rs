//! The race to a king, and the back rank that stands in its way.

use super::probe::rows_to_go;
use super::{LineAnalysis, has, men};
use crate::core::message::message;
use crate::engine::coach::reasons::{Note, Theme};
use crate::games::draughts::rules::squares;

/// How far into the line a man's run is followed.
const RUN_PLIES: usize = 13;
/// How far into a line the opponent's king is looked for.
const ALLOWED_PLIES: usize = 16;
/// The moves in which a breakthrough must be forced.
const BREAK_TURNS: u8 = 3;

impl LineAnalysis<'_> {
    /// The man that moves is crowned in the line, or another is by force, and the king survives.
    pub(super) fn crowning(&self) -> Option<Note> {
        let ply = self.crowning_ply()?;
        let square = self.moves[ply].to;
        if self.probe.can_take(&self.positions[ply + 1], square) {
            return None;
        }
        let (subject, name) = (self.described.subject(), self.name(square));
        let sentence = if ply == 0 {
            message!("coach-crowns", subject, square = name)
        } else if self.positions[ply].kings == 0 {
            message!("coach-crowns-first", subject, side = self.described.mover(), square = name)
        } else {
            message!("coach-crowns-later", subject, square = name)
        };
        let mut note = self.note(Theme::Crowning, sentence, &[square]);
        note.shapes.extend(self.described.arrows(1));
        Some(note)
    }

    fn crowning_ply(&self) -> Option<usize> {
        let (mut runner, forcing) = (Some(self.moves[0].from), self.forcing_plies());
        for (ply, mv) in self.moves.iter().enumerate().take(RUN_PLIES.max(forcing)) {
            let runs = runner == Some(mv.from);
            if ply % 2 == 0 && mv.crowns && (runs || ply < forcing) {
                return Some(ply);
            }
            runner = if runs { Some(mv.to) } else { runner.filter(|&at| !has(mv.captured, at)) };
        }
        None
    }

    /// A man in the enemy's half runs on, with no enemy man ahead of it and no king to catch it.
    pub(super) fn free_run(&self) -> Option<Note> {
        let (mv, after) = (self.step()?, &self.positions[1]);
        let to_go = |square| rows_to_go(self.spec, self.colour, square);
        let enemies = after.pieces[self.colour ^ 1];
        let is_free = to_go(mv.to) < to_go(mv.from).min(self.spec.grid.size / 2)
            && enemies & after.kings == 0
            && squares(enemies).all(|enemy| to_go(enemy) >= to_go(mv.to))
            && !self.probe.can_take(after, mv.to);
        let sentence = message!("coach-runs-free", subject = self.described.subject());
        is_free.then(|| self.note(Theme::Crowning, sentence, &[mv.to]))
    }

    /// The opponent gets a king that is not taken at once, before the mover gets one.
    pub(super) fn king_allowed(&self) -> Option<Note> {
        let ply = self.moves.iter().take(ALLOWED_PLIES).position(|mv| mv.crowns)?;
        let square = self.moves[ply].to;
        if ply % 2 == 0 || self.probe.can_take(&self.positions[ply + 1], square) {
            return None;
        }
        let sentence = message!(
            "coach-king-allowed",
            subject = self.described.subject(),
            opponent = self.described.opponent(),
            square = self.name(square),
            line = self.described.notation(ply + 1)
        );
        Some(self.note(Theme::Crowning, sentence, &[square]))
    }

    fn guards(&self) -> u64 {
        men(&self.positions[0], self.colour) & self.spec.grid.crowning[self.colour ^ 1]
    }

    /// The move keeps the opponent out, and one by a man of the back rank would not.
    pub(super) fn back_rank_kept(&self) -> Option<Note> {
        let (before, mv) = (&self.positions[0], self.moves[0]);
        let lets_in = |mv| self.probe.breaks_through(&self.probe.play(before, mv), BREAK_TURNS);
        if mv.captured != 0 || has(self.guards(), mv.from) || lets_in(mv)? {
            return None;
        }
        let mut steps = self.probe.moves(before).into_iter();
        let step =
            steps.find(|&step| has(self.guards(), step.from) && lets_in(step) == Some(true))?;
        let sentence = message!(
            "coach-back-rank-kept",
            subject = self.described.subject(),
            from = self.name(step.from),
            to = self.name(step.to),
            opponent = self.described.opponent()
        );
        Some(self.note(Theme::BackRank, sentence, &[step.from]))
    }

    /// A man leaves the back rank while an enemy man is in this half of the board.
    pub(super) fn back_rank_left(&self) -> Option<Note> {
        let (mv, enemy) = (self.step()?, self.colour ^ 1);
        let to_go = |&square: &u8| rows_to_go(self.spec, enemy, square);
        let nearest = squares(men(&self.positions[1], enemy)).min_by_key(to_go)?;
        if !has(self.guards(), mv.from)
            || has(self.spec.grid.crowning[enemy], mv.to)
            || to_go(&nearest) >= self.spec.grid.size / 2
        {
            return None;
        }
        let sentence = message!(
            "coach-back-rank-left",
            subject = self.described.subject(),
            square = self.name(mv.from),
            opponent = self.described.opponent(),
            runner = self.name(nearest)
        );
        Some(self.note(Theme::BackRank, sentence, &[mv.from, nearest]))
    }
}
