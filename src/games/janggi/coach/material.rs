//! Pieces that hang: taking one, saving one, and leaving one.

use super::{LineAnalysis, POINT, turn_of, words};
use crate::core::message::message;
use crate::engine::coach::reasons::{Note, Theme};
use crate::games::janggi::rules::Move;

/// The plies in which the exchange that a capture starts must be over.
const GAIN_PLIES: usize = 5;

impl LineAnalysis<'_> {
    /// Whether the first move is a capture whose gain the line bears out. Taking back what was just
    /// lost only completes a trade.
    pub(super) fn wins_material(&self) -> bool {
        let line = self.described;
        line.captures(0)
            && self.rules.points_won(&self.positions[0], self.moves[0]) * POINT > line.owed
            && line.new_gain(GAIN_PLIES).is_some()
    }

    pub(super) fn capture(&self) -> Option<Note> {
        let (before, mv) = (&self.positions[0], self.moves[0]);
        if !self.wins_material() || self.rules.best_capture(&self.positions[1], mv.to()).is_some() {
            return None;
        }
        let (subject, victim) = (self.described.subject(), words::unit(before, mv.to()));
        Some(self.note(
            Theme::Hanging,
            message!("coach-takes-hanging", subject, victim),
            &[mv.to()],
        ))
    }

    /// The capture by which the opponent would win the most, if the mover did nothing.
    fn threatened_capture(&self) -> Option<Move> {
        let passed = turn_of(&self.positions[0], self.side ^ 1);
        self.rules.winning_capture(&passed).filter(|_| !self.described.checks[0])
    }

    /// Another unit was about to be won, and now nothing is.
    pub(super) fn defence(&self) -> Option<Note> {
        let (threat, line) = (self.threatened_capture()?, self.described);
        let is_safe = self.rules.winning_capture(&self.positions[1]).is_none() && !line.checks[1];
        if !is_safe || line.captures(0) || threat.to() == self.moves[0].from() {
            return None;
        }
        let [piece, attacker] =
            [threat.to(), threat.from()].map(|point| words::unit(&self.positions[0], point));
        let sentence = message!("coach-defends", subject = line.subject(), piece, attacker);
        let shapes = vec![self.threat(threat.from(), threat.to(), false)];
        Some(Note { theme: Theme::Threat, sentence, shapes })
    }

    /// The reply takes a unit that could be won before the move too, and that stayed where it was.
    pub(super) fn threat_ignored(&self) -> Option<Note> {
        let (before, reply, line) = (&self.positions[0], *self.moves.get(1)?, self.described);
        if !line.captures(1) || line.checks[0] || reply.to() == self.moves[0].to() {
            return None;
        }
        let (threat, won) = self.rules.best_capture(&turn_of(before, self.side ^ 1), reply.to())?;
        let [piece, attacker] =
            [threat.to(), threat.from()].map(|point| words::unit(before, point));
        let sentence = message!("coach-ignores-attack", subject = line.subject(), piece, attacker);
        let shapes = vec![self.threat(threat.from(), threat.to(), false)];
        (won > 0).then_some(Note { theme: Theme::Threat, sentence, shapes })
    }

    /// The reply takes the unit that has just moved, or one that the move has laid open.
    pub(super) fn piece_left(&self) -> Option<Note> {
        let (after, reply, line) = (&self.positions[1], *self.moves.get(1)?, self.described);
        let won = self.rules.points_won(after, reply) * POINT;
        if !line.captures(1) || won <= line.net(1) {
            return None;
        }
        let subject = line.subject();
        let [piece, attacker] = [reply.to(), reply.from()].map(|point| words::unit(after, point));
        let (theme, sentence) = if reply.to() != self.moves[0].to() {
            (Theme::Hanging, message!("coach-exposes", subject, piece, attacker))
        } else if line.captures(0) {
            (Theme::Exchange, message!("coach-takes-defended", subject, attacker))
        } else {
            (Theme::Hanging, message!("coach-hangs", subject, piece, attacker))
        };
        Some(self.note(theme, sentence, &[reply.to()]))
    }

    /// The opponent threatened to win the unit that moves, and cannot win it where it lands.
    pub(super) fn rescue(&self) -> Option<Note> {
        let (before, mv) = (&self.positions[0], self.moves[0]);
        let only_moves = !(mv.is_pass() || mv.stayer().is_some() || self.described.captures(0));
        if !only_moves || self.rules.in_check(before, self.side) {
            return None;
        }
        let (threat, won) = self.rules.best_capture(&turn_of(before, self.side ^ 1), mv.from())?;
        let still_hangs =
            self.rules.best_capture(&self.positions[1], mv.to()).is_some_and(|(_, won)| won > 0);
        if won <= 0 || still_hangs {
            return None;
        }
        let sentence = message!(
            "coach-rescue",
            subject = self.described.subject(),
            piece = words::unit(before, mv.from()),
            attacker = words::unit(before, threat.from())
        );
        let shapes = vec![self.threat(threat.from(), mv.from(), false)];
        Some(Note { theme: Theme::Hanging, sentence, shapes })
    }
}
