//! The fork and the pin.

use super::{Board, LineAnalysis, turn_of, words};
use crate::core::message::message;
use crate::engine::coach::reasons::{Mark, Note, Theme};
use crate::games::janggi::notation::names::name;
use crate::games::janggi::rules::Piece;
use crate::games::janggi::rules::board::{Bits, Point, bit, points};

impl LineAnalysis<'_> {
    /// What the unit on `from` checks, or could take with a gain if it were its turn.
    pub(super) fn targets(&self, board: &Board, from: Point) -> Bits {
        let Some(side) = board.side_at(from) else { return 0 };
        let board = turn_of(board, side);
        let general = if self.checks(&board, from, 0) { bit(board.generals[side ^ 1]) } else { 0 };
        let captures = self.moves_to(&board, board.sides[side ^ 1]).into_iter();
        captures
            .filter(|&mv| mv.from() == from && self.exchange(&board, mv) > 0)
            .fold(general, |all, mv| all | bit(mv.to()))
    }

    /// The unit that moves has two new targets, and cannot simply be taken.
    pub(super) fn fork(&self) -> Option<Note> {
        let (mv, after) = (self.moves[0], &self.positions[1]);
        let fresh = self.targets(after, mv.to()) & !self.targets(&self.positions[0], mv.from());
        if mv.is_pass() || fresh.count_ones() < 2 || self.can_remove(after, mv.to()) {
            return None;
        }
        let worth = |&point: &Point| match after.unit(point) {
            unit if unit.holds(Piece::General) => u8::MAX,
            unit => unit.points(),
        };
        let first = points(fresh).max_by_key(worth)?;
        let second = points(fresh & !bit(first)).max_by_key(worth)?;
        let sentence = message!(
            "coach-fork",
            subject = self.described.subject(),
            first = words::unit(after, first),
            second = words::unit(after, second)
        );
        let mut shapes = self.described.arrows(1);
        shapes.extend([first, second].map(|target| self.threat(mv.to(), target, true)));
        Some(Note { theme: Theme::Fork, sentence, shapes })
    }

    /// The mover's unit that would give check if a point were empty.
    fn pinner(&self, board: &Board, point: Point) -> Option<Point> {
        points(board.sides[self.side]).find(|&from| self.checks(board, from, bit(point)))
    }

    /// An enemy piece newly shields its general, from a unit that cannot simply be taken.
    pub(super) fn pin(&self) -> Option<Note> {
        let (before, after, enemy) = (&self.positions[0], &self.positions[1], self.side ^ 1);
        if self.rules.in_check(after, enemy) {
            return None;
        }
        // One member of a stack can leave while the other goes on shielding.
        let singles = after.sides[enemy] & !after.stacks() & !after.all(Piece::General);
        let pins = points(singles).filter_map(|point| Some((point, self.pinner(after, point)?)));
        let (pinned, pinner) = pins
            .filter(|&(point, by)| {
                self.pinner(before, point).is_none() && !self.can_remove(after, by)
            })
            .max_by_key(|&(point, _)| after.unit(point).points())?;
        let sentence = message!(
            "coach-pin",
            subject = self.described.subject(),
            pinned = words::unit(after, pinned),
            pinner = words::unit(after, pinner)
        );
        let mut shapes = self.described.arrows(1);
        shapes
            .extend([self.threat(pinner, after.generals[enemy], true), Mark::square(name(pinned))]);
        Some(Note { theme: Theme::Pin, sentence, shapes })
    }
}
