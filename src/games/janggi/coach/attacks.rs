//! The fork, the pin and the plain attack.

use super::{Board, LineAnalysis, turn_of, words};
use crate::core::message::message;
use crate::engine::coach::reasons::{Mark, Note, Theme};
use crate::games::janggi::notation::names::name;
use crate::games::janggi::rules::Piece;
use crate::games::janggi::rules::board::{Bits, Point, bit, has, points};

/// A fork or a pin must win its piece within this many plies.
const WINNING_PLIES: usize = 7;

impl LineAnalysis<'_> {
    /// Whether the line wins material, and the mover takes a unit on one of these points in it.
    fn wins_one_of(&self, targets: Bits) -> bool {
        let Some(gain) = self.described.new_gain(WINNING_PLIES) else { return false };
        let takes = |ply: usize| self.described.captures(ply) && has(targets, self.moves[ply].to());
        (2..gain.plies).step_by(2).any(takes)
    }

    /// What the unit on `from` checks, or could take with a gain if it were its turn.
    pub(super) fn targets(&self, board: &Board, from: Point) -> Bits {
        let Some(side) = board.side_at(from) else { return 0 };
        let board = turn_of(board, side);
        let general = if self.checks(&board, from, 0) { bit(board.generals[side ^ 1]) } else { 0 };
        let captures = self.rules.moves_to(&board, board.sides[side ^ 1]).into_iter();
        captures
            .filter(|&mv| mv.from() == from && self.rules.points_won(&board, mv) > 0)
            .fold(general, |all, mv| all | bit(mv.to()))
    }

    /// The unit that moves has two new targets, and the line wins one of them.
    pub(super) fn fork(&self) -> Option<Note> {
        let (mv, after) = (self.moves[0], &self.positions[1]);
        let fresh = self.targets(after, mv.to()) & !self.targets(&self.positions[0], mv.from());
        if mv.is_pass() || fresh.count_ones() < 2 || !self.wins_one_of(fresh) {
            return None;
        }
        let worth = |&point: &Point| match after.unit(point) {
            unit if unit.holds(Piece::General) => u8::MAX,
            unit => unit.points(),
        };
        let first = points(fresh).max_by_key(worth)?;
        let second = points(fresh & !bit(first)).max_by_key(worth)?;
        let subject = self.described.subject();
        let [one, other] = [first, second].map(|target| words::unit(after, target));
        let sentence = if has(after.all(Piece::General), first) {
            message!("coach-fork-with-check", subject, target = other)
        } else if after.unit(first) == after.unit(second) {
            let piece = words::piece(after.unit(first).first, self.side ^ 1);
            message!("coach-fork-of-pair", subject, first = one, second = other, piece)
        } else {
            message!("coach-fork", subject, first = one, second = other)
        };
        let mut shapes = self.described.arrows(1);
        shapes.extend([first, second].map(|target| self.threat(mv.to(), target, true)));
        Some(Note { theme: Theme::Fork, sentence, shapes })
    }

    /// The mover's unit that would give check if a point were empty.
    fn pinner(&self, board: &Board, point: Point) -> Option<Point> {
        points(board.sides[self.side]).find(|&from| self.checks(board, from, bit(point)))
    }

    /// An enemy piece newly shields its general, and the line wins it.
    pub(super) fn pin(&self) -> Option<Note> {
        let (before, after, enemy) = (&self.positions[0], &self.positions[1], self.side ^ 1);
        if self.rules.in_check(after, enemy) {
            return None;
        }
        // One member of a stack can leave while the other goes on shielding.
        let singles = after.sides[enemy] & !after.stacks() & !after.all(Piece::General);
        let pins = points(singles).filter_map(|point| Some((point, self.pinner(after, point)?)));
        let (pinned, pinner) = pins
            .filter(|&(point, _)| {
                self.pinner(before, point).is_none() && self.wins_one_of(bit(point))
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

    /// The mover newly threatens to win a piece, with a unit that cannot simply be taken.
    pub(super) fn attack(&self) -> Option<Note> {
        let (before, after, line) = (&self.positions[0], &self.positions[1], self.described);
        if line.checks[1] || line.captures(0) || self.fork().or_else(|| self.pin()).is_some() {
            return None;
        }
        let capture = self.rules.winning_capture(&turn_of(after, self.side))?;
        let (attacker, target) = (capture.from(), capture.to());
        let is_old = self.rules.best_capture(before, target).is_some_and(|(_, won)| won > 0);
        if is_old || self.rules.can_remove(after, attacker) {
            return None;
        }
        let (subject, victim) = (line.subject(), words::unit(after, target));
        let flees = self.moves.get(1).is_some_and(|reply| reply.from() == target);
        let mut note = if flees && !line.captures(1) {
            self.note(Theme::Tempo, message!("coach-chases", subject, victim), &[])
        } else {
            self.note(Theme::Threat, message!("coach-attacks", subject, victim), &[])
        };
        note.shapes.push(self.threat(attacker, target, true));
        Some(note)
    }

    /// The reply attacks the unit that has just moved, and it has to move again.
    pub(super) fn tempo_lost(&self) -> Option<Note> {
        let (&[mv, reply, again], line) = (self.moves.first_chunk()?, self.described);
        let is_chased = again.from() == mv.to()
            && !again.is_pass()
            && has(self.targets(&self.positions[2], reply.to()), mv.to());
        if !is_chased || mv.piece() == Piece::General || (0..3).any(|ply| line.captures(ply)) {
            return None;
        }
        let sentence = message!(
            "coach-tempo-lost",
            subject = line.subject(),
            reply = &line.moves[1],
            piece = words::unit(&self.positions[1], mv.to())
        );
        Some(Note { theme: Theme::Tempo, sentence, shapes: line.arrows(3) })
    }
}
