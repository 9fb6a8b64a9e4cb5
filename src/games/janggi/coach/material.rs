//! Pieces that hang: taking one, and saving one.

use super::{Study, turn_of, words};
use crate::core::phrase::say;
use crate::engine::coach::reasons::{Mark, Note, Theme};
use crate::games::janggi::notation::names::name;
use crate::games::janggi::rules::board::has;

/// How far into the line a gain must last.
const GAIN_PLIES: usize = 4;

impl Study<'_> {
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
        let Some(previous) = &self.account.previous else { return false };
        let taken = self.positions[0].unit(self.moves[0].to()).points();
        previous.captures.contains(&self.account.moves[0].to)
            && f64::from(taken) <= self.account.points_taken[0]
    }

    pub(super) fn capture(&self) -> Option<Note> {
        if !self.wins_material() || self.is_recapture() {
            return None;
        }
        let (before, mv) = (&self.positions[0], self.moves[0]);
        let (subject, victim) = (self.account.subject(), words::unit(before, mv.to()));
        let sentence = if self.best_capture(&self.positions[1], mv.to()).is_none() {
            say!(
                "{0} takes the hanging {1}, and nothing can take back.",
                "{0} 걸려 있는 {1}을(를) 잡습니다. 되잡을 기물이 없습니다.",
                subject,
                victim
            )
        } else {
            say!(
                "{0} takes the {1}, which is not defended enough: the exchange there wins points.",
                "{0} 충분히 지켜지지 않은 {1}을(를) 잡습니다. 그 자리에서 맞바꾸어도 이득입니다.",
                subject,
                victim
            )
        };
        let mut shapes = self.account.arrows(1);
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
        let sentence = say!(
            "{0} saves the {1}, which the {2} threatened to win.",
            "{0} {2}에 걸려 있던 {1}을(를) 살립니다.",
            self.account.subject(),
            words::unit(before, mv.from()),
            words::unit(before, threat.from())
        );
        let shapes = vec![self.threat(threat.from(), mv.from(), false)];
        Some(Note { theme: Theme::Hanging, sentence, shapes })
    }
}
