//! Pieces that hang: taking one, and saving one.

use super::{LineAnalysis, turn_of, words};
use crate::core::message::message;
use crate::engine::coach::reasons::{Mark, Note, Theme};
use crate::games::janggi::notation::names::name;
use crate::games::janggi::rules::board::has;

/// How far into the line a gain must last.
const GAIN_PLIES: usize = 4;

impl LineAnalysis<'_> {
    pub(super) fn captures(&self, ply: usize) -> bool {
        let board = &self.positions[ply];
        has(board.sides[board.turn() ^ 1], self.moves[ply].to())
    }

    /// Whether the first move is a capture whose gain the line bears out.
    pub(super) fn wins_material(&self) -> bool {
        let lead = |ply: usize| {
            let points = self.positions[ply].points;
            i32::from(points[self.side]) - i32::from(points[self.side ^ 1])
        };
        self.captures(0)
            && self.exchange(&self.positions[0], self.moves[0]) > 0
            && lead(self.moves.len().min(GAIN_PLIES)) > lead(0)
    }

    /// Taking back as much as was just taken only completes a trade.
    pub(super) fn is_recapture(&self) -> bool {
        let Some(previous) = &self.described.previous else { return false };
        let taken = self.positions[0].unit(self.moves[0].to()).points();
        previous.captures.contains(&self.described.moves[0].to)
            && f64::from(taken) <= self.described.points_taken[0]
    }

    pub(super) fn capture(&self) -> Option<Note> {
        if !self.wins_material() || self.is_recapture() {
            return None;
        }
        let (before, mv) = (&self.positions[0], self.moves[0]);
        let (subject, victim) = (self.described.subject(), words::unit(before, mv.to()));
        let sentence = if self.best_capture(&self.positions[1], mv.to()).is_none() {
            message!("coach-takes-hanging", subject, victim)
        } else {
            message!("coach-wins-exchange", subject, victim)
        };
        let mut shapes = self.described.arrows(1);
        shapes.push(Mark::square(name(mv.to())));
        Some(Note { theme: Theme::Hanging, sentence, shapes })
    }

    /// The opponent threatened to win the unit that moves, and cannot win it where it lands.
    pub(super) fn rescue(&self) -> Option<Note> {
        let (before, mv) = (&self.positions[0], self.moves[0]);
        let only_moves = !(mv.is_pass() || mv.stayer().is_some() || self.captures(0));
        if !only_moves || self.rules.in_check(before, self.side) {
            return None;
        }
        let (threat, won) = self.best_capture(&turn_of(before, self.side ^ 1), mv.from())?;
        let still_hangs =
            self.best_capture(&self.positions[1], mv.to()).is_some_and(|(_, won)| won > 0);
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
