//! Winning or shutting in pieces: the shot, zugzwang and the trap.

use super::probe::{Defender, lead, passed};
use super::{LineAnalysis, has};
use crate::core::message::message;
use crate::engine::coach::reasons::{Note, Theme};
use crate::games::draughts::notation::fen;
use crate::games::draughts::rules::{Position, squares};

/// The steps within which each move of a side in zugzwang must lose a piece.
const ZUGZWANG_STEPS: u32 = 4;
/// The search must agree that the piece is really won.
const ZUGZWANG_SCORE: i32 = 50;
/// The longest line to the end of the game that is written out.
const FINISH_PLIES: usize = 11;

impl LineAnalysis<'_> {
    /// How many of the line's moves are played while every reply is a capture.
    pub(super) fn forcing_plies(&self) -> usize {
        let free_reply =
            (1..self.moves.len()).step_by(2).find(|&ply| self.moves[ply].captured == 0);
        free_reply.unwrap_or(self.moves.len())
    }

    /// Pieces are given by force, and more are taken than were given.
    pub(super) fn shot(&self) -> Option<Note> {
        let captured = |ply: usize| self.moves[ply].captured.count_ones();
        let total = |first, end| (first..end).step_by(2).map(captured).sum::<u32>();
        let forcing = self.forcing_plies();
        let end = (2..forcing).step_by(2).rfind(|&ply| captured(ply) > 0)? + 1;
        // Captures that follow the last one of the mover still count against it.
        let (given, taken) = (total(1, forcing), total(0, end));
        let is_over =
            forcing.is_multiple_of(2) || !self.probe.must_capture(&self.positions[forcing]);
        // Taking back what was given just before the line only completes a trade.
        let is_gain = self.described.net(forcing) > self.described.owed;
        if !is_over || total(2, end) < 2 || taken <= given || !is_gain {
            return None;
        }
        let plies = (0..forcing).rfind(|&ply| captured(ply) > 0)? + 1;
        let sentence = message!(
            "coach-shot",
            subject = self.described.subject(),
            given,
            taken,
            line = self.described.notation(plies)
        );
        Some(Note { theme: Theme::Shot, sentence, shapes: self.described.arrows(plies) })
    }

    /// The search has proved a win, and its line soon leaves the opponent no piece, or no move.
    pub(super) fn finish(&self) -> Option<Note> {
        let (line, plies) = (self.described, self.moves.len());
        let (last, enemy) = (&self.positions[plies], self.colour ^ 1);
        let is_over = last.mover() == enemy && self.probe.moves(last).is_empty();
        if !line.wins_by_force() || !is_over || !(2..=FINISH_PLIES).contains(&plies) {
            return None;
        }
        let (subject, opponent, moves) = (line.subject(), line.opponent(), line.notation(plies));
        let (theme, sentence) = if last.pieces[enemy] == 0 {
            (Theme::Material, message!("coach-takes-all", subject, opponent, line = moves))
        } else {
            (Theme::Trap, message!("coach-blocks-all", subject, opponent, line = moves))
        };
        Some(Note { theme, sentence, shapes: line.arrows(1) })
    }

    /// Every move loses a piece or the game, and passing would lose nothing.
    pub(super) fn zugzwang(&self) -> Option<Note> {
        let (after, colour) = (&self.positions[1], self.colour ^ 1);
        let moves = self.probe.moves(after);
        if self.described.score < ZUGZWANG_SCORE || moves.first()?.captured != 0 {
            return None;
        }
        let holds = |may_pass| {
            let defender = Defender { colour, lead: lead(after, colour), may_pass };
            self.probe.holds(after, defender, ZUGZWANG_STEPS)
        };
        if holds(false)? || !holds(true)? {
            return None;
        }
        let sentence = message!(
            "coach-zugzwang",
            subject = self.described.subject(),
            opponent = self.described.opponent()
        );
        let movers: Vec<_> = moves.iter().map(|mv| mv.from).collect();
        Some(self.note(Theme::Zugzwang, sentence, &movers))
    }

    /// An enemy piece on the rim had a safe move, and now has none.
    pub(super) fn trap(&self) -> Option<Note> {
        let (before, after) = (passed(&self.positions[0]), &self.positions[1]);
        if [&self.positions[0], &before, after].iter().any(|at| self.probe.must_capture(at)) {
            return None;
        }
        let end_rows = self.spec.grid.crowning[0] | self.spec.grid.crowning[1];
        // A man that has not left its starting rows is only waiting for its turn to come out.
        let waiting = self.spec.start[self.colour ^ 1] & !after.kings;
        let square = squares(after.pieces[self.colour ^ 1] & !waiting).find(|&square| {
            (self.is_on_side(square) || has(end_rows & after.kings, square))
                && self.has_safe_step(after, square) == Some(false)
                && self.has_safe_step(&before, square) == Some(true)
        })?;
        let sentence = message!(
            "coach-trap",
            subject = self.described.subject(),
            kind = fen::kind(after, square),
            square = self.name(square)
        );
        Some(self.note(Theme::Trap, sentence, &[square]))
    }

    /// A step is safe unless the piece can be taken, at a loss when the captures are over.
    pub(super) fn has_safe_step(&self, position: &Position, square: u8) -> Option<bool> {
        let colour = position.mover();
        let defender = Defender { colour, lead: lead(position, colour), may_pass: false };
        for &mv in self.probe.moves(position).iter().filter(|mv| mv.from == square) {
            let next = self.probe.play(position, mv);
            if !self.probe.can_take(&next, mv.to) || self.probe.holds(&next, defender, 0)? {
                return Some(true);
            }
        }
        Some(false)
    }
}
