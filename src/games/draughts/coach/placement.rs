//! Where a man stands: in the centre, on the edge, or alone.

use super::probe::rows_to_go;
use super::{LineAnalysis, has};
use crate::core::message::message;
use crate::engine::coach::reasons::{Note, Theme};
use crate::games::draughts::rules::squares;

impl LineAnalysis<'_> {
    /// The two middle rows, without the two outer columns on each side.
    fn is_central(&self, square: u8) -> bool {
        let ((row, column), size) = (self.spec.grid.place(square), self.spec.grid.size);
        (size / 2 - 1..=size / 2).contains(&row) && (2..size - 2).contains(&column)
    }

    /// A man steps into the centre.
    pub(super) fn centre(&self) -> Option<Note> {
        let (mv, after) = (self.step()?, &self.positions[1]);
        if self.is_central(mv.from) || !self.is_central(mv.to) {
            return None;
        }
        let central = |colour: usize| -> Vec<u8> {
            squares(after.pieces[colour]).filter(|&square| self.is_central(square)).collect()
        };
        let own = central(self.colour);
        let sentence = message!(
            "coach-centre",
            subject = self.described.subject(),
            side = self.described.mover(),
            own = own.len(),
            other = central(self.colour ^ 1).len()
        );
        Some(self.note(Theme::Centre, sentence, &own))
    }

    pub(super) fn edge(&self) -> Option<Note> {
        let mv = self.step()?;
        if mv.crowns || self.is_on_side(mv.from) || !self.is_on_side(mv.to) {
            return None;
        }
        let sentence =
            message!("coach-edge", subject = self.described.subject(), square = self.name(mv.to));
        Some(self.note(Theme::Edge, sentence, &[mv.to]))
    }

    /// A man advances in the enemy's half, with enemies ahead and no friend within two steps.
    pub(super) fn support(&self) -> Option<Note> {
        let (mv, after, grid) = (self.step()?, &self.positions[1], &self.spec.grid);
        let to_go = |square| rows_to_go(self.spec, self.colour, square);
        let widen = |bits| (0..4).fold(bits, |all, way| all | grid.step(bits, way)) & grid.squares;
        let friends = after.pieces[self.colour] & !(1 << mv.to);
        let is_exposed = to_go(mv.to) < to_go(mv.from).min(grid.size / 2)
            && !self.is_on_side(mv.to)
            && squares(after.pieces[self.colour ^ 1]).any(|enemy| to_go(enemy) < to_go(mv.to));
        if !is_exposed || friends == 0 || friends & widen(widen(1 << mv.to)) != 0 {
            return None;
        }
        let next_touch =
            self.moves[1..].iter().find(|next| next.from == mv.to || has(next.captured, mv.to));
        let subject = self.described.subject();
        let square = self.name(mv.to);
        let sentence = if next_touch.is_some_and(|next| next.from != mv.to) {
            message!("coach-unsupported-taken", subject, square)
        } else {
            message!("coach-unsupported", subject, square)
        };
        Some(self.note(Theme::Support, sentence, &[mv.to]))
    }
}
