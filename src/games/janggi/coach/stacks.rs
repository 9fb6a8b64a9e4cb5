//! What an Eopgi stack gains, and what it risks.

use super::{LineAnalysis, turn_of, words};
use crate::core::data::MoveKind;
use crate::core::message::{Message, message};
use crate::engine::coach::reasons::{Mark, Note, Theme};
use crate::games::janggi::notation::names::name;
use crate::games::janggi::rules::Piece;
use crate::games::janggi::rules::board::has;

impl LineAnalysis<'_> {
    fn stack_note(&self, sentence: Message) -> Note {
        let mut shapes = self.described.arrows(1);
        shapes.push(Mark::square(name(self.moves[0].to())));
        Note { theme: Theme::Stack, sentence, shapes }
    }

    pub(super) fn stack_taken(&self) -> Option<Note> {
        let (before, to) = (&self.positions[0], self.moves[0].to());
        if !has(before.stacks(), to) || !self.wins_material() {
            return None;
        }
        Some(self.stack_note(message!(
            "coach-stack-taken",
            subject = self.described.subject(),
            points = u32::from(before.unit(to).points())
        )))
    }

    pub(super) fn stack_used(&self) -> Option<Note> {
        let sentence = match self.moves[0].kind() {
            MoveKind::Stack => self.stacking(),
            MoveKind::Carry => self.carrying(),
            MoveKind::Unstack => self.unstacking(),
            MoveKind::Plain | MoveKind::Pass | MoveKind::Withdrawal => None,
        };
        Some(self.stack_note(sentence?))
    }

    fn stacking(&self) -> Option<Message> {
        let unit = self.positions[1].unit(self.moves[0].to());
        let [first, second] =
            [unit.first, unit.second?].map(|piece| words::piece(piece, self.side));
        let gain = if first == second {
            message!("coach-stack-of-pair", kind = first)
        } else {
            message!("coach-stack-of-two", first, second)
        };
        Some(message!(
            "coach-stacks",
            subject = self.described.subject(),
            stack = gain,
            points = u32::from(unit.points())
        ))
    }

    /// One member takes the other to a point that it could not reach itself.
    fn carrying(&self) -> Option<Message> {
        let (before, mv) = (&self.positions[0], self.moves[0]);
        let reaches = |piece| {
            let (occupied, cannons) = (before.occupied(), before.all(Piece::Cannon));
            has(self.rules.tables.reach(piece, self.side, mv.from(), occupied, cannons), mv.to())
        };
        let carrier = mv.movers().members().find(|&piece| reaches(piece))?;
        let rider = mv.movers().members().find(|&piece| !reaches(piece))?;
        Some(message!(
            "coach-carries",
            subject = self.described.subject(),
            carrier = words::piece(carrier, self.side),
            rider = words::piece(rider, self.side)
        ))
    }

    /// The opponent could have taken the whole stack with a gain.
    fn unstacking(&self) -> Option<Message> {
        let (before, mv) = (&self.positions[0], self.moves[0]);
        let (threat, won) = self.rules.best_capture(&turn_of(before, self.side ^ 1), mv.from())?;
        (won > 0).then(|| {
            message!(
                "coach-unstacks",
                subject = self.described.subject(),
                attacker = words::unit(before, threat.from())
            )
        })
    }
}
