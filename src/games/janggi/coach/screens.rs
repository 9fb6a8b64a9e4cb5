//! A cannon's screen: finding one, spoiling one, and handing one over.

use super::{Board, LineAnalysis, words};
use crate::core::Seat;
use crate::core::message::{Message, message};
use crate::engine::coach::reasons::{Mark, Note, Theme};
use crate::games::janggi::notation::names::name;
use crate::games::janggi::rules::Piece;
use crate::games::janggi::rules::board::{Point, has, points};

/// A cannon that gives check, or threatens a capture that gains.
#[derive(Clone, Copy)]
struct Aim {
    cannon: Point,
    screen: Point,
    target: Point,
}

impl LineAnalysis<'_> {
    fn reaches(&self, board: &Board, cannon: Point, target: Point) -> bool {
        has(self.rules.tables.cannon(cannon, board.occupied(), board.all(Piece::Cannon)), target)
    }

    fn aims(&self, board: &Board, side: Seat) -> Vec<Aim> {
        let mut aims = Vec::new();
        for cannon in points(board.all(Piece::Cannon) & board.sides[side]) {
            let targets = points(self.targets(board, cannon));
            for target in targets.filter(|&target| self.reaches(board, cannon, target)) {
                let screens = points(self.rules.tables.path(cannon, target) & board.occupied());
                aims.extend(screens.map(|screen| Aim { cannon, screen, target }));
            }
        }
        aims
    }

    fn screen_note(&self, sentence: Message, aim: Aim, movers: bool) -> Note {
        let mut shapes = self.described.arrows(1);
        shapes
            .extend([self.threat(aim.cannon, aim.target, movers), Mark::square(name(aim.screen))]);
        Note { theme: Theme::Screen, sentence, shapes }
    }

    /// A cannon reaches a target that it did not, and neither it nor its screen is simply taken.
    pub(super) fn cannon_attack(&self) -> Option<Note> {
        let (before, after, mv) = (&self.positions[0], &self.positions[1], self.moves[0]);
        let aim = self.aims(after, self.side).into_iter().find(|aim| {
            let stood = if aim.cannon == mv.to() { mv.from() } else { aim.cannon };
            let is_old =
                has(before.all(Piece::Cannon), stood) && self.reaches(before, stood, aim.target);
            !is_old
                && [aim.cannon, aim.screen]
                    .iter()
                    .all(|&point| !self.rules.can_remove(after, point))
        })?;
        let subject = self.described.subject();
        let [cannon, screen] = [aim.cannon, aim.screen].map(|point| words::unit(after, point));
        let sentence = if has(after.all(Piece::General), aim.target) {
            message!("coach-cannon-check", subject, cannon, screen)
        } else {
            let target = words::unit(after, aim.target);
            message!("coach-cannon-attack", subject, cannon, target, screen)
        };
        Some(self.screen_note(sentence, aim, true))
    }

    /// An enemy cannon and its target stay where they are, but it no longer has a single screen.
    pub(super) fn screen_spoilt(&self) -> Option<Note> {
        let (before, after, mv) = (&self.positions[0], &self.positions[1], self.moves[0]);
        let aim = self.aims(before, self.side ^ 1).into_iter().find(|aim| {
            mv.to() != aim.cannon
                && mv.from() != aim.target
                && !self.reaches(after, aim.cannon, aim.target)
        })?;
        let sentence = message!(
            "coach-screen-spoilt",
            subject = self.described.subject(),
            cannon = words::unit(before, aim.cannon),
            target = words::unit(before, aim.target)
        );
        Some(self.screen_note(sentence, aim, false))
    }

    /// The move opens the way for an enemy cannon, which the reply uses.
    pub(super) fn screen_given(&self) -> Option<Note> {
        let (before, after, reply) = (&self.positions[0], &self.positions[1], self.moves.get(1)?);
        let aim = self.aims(after, self.side ^ 1).into_iter().find(|aim| {
            (aim.cannon, aim.target) == (reply.from(), reply.to())
                && !self.reaches(before, aim.cannon, aim.target)
        })?;
        let sentence = message!(
            "coach-screen-given",
            subject = self.described.subject(),
            cannon = words::unit(after, aim.cannon),
            screen = words::unit(after, aim.screen)
        );
        Some(self.screen_note(sentence, aim, false))
    }
}
