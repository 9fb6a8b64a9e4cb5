//! What an Eopgi stack gains, and what it risks.

use super::{Study, turn_of, words};
use crate::core::data::MoveKind;
use crate::core::phrase::{Phrase, say};
use crate::engine::coach::reasons::{Mark, Note, Theme};
use crate::games::janggi::notation::names::name;
use crate::games::janggi::rules::Piece;
use crate::games::janggi::rules::board::has;

impl Study<'_> {
    fn stack_note(&self, sentence: Phrase) -> Note {
        let mut shapes = self.account.arrows(1);
        shapes.push(Mark::square(name(self.moves[0].to())));
        Note { theme: Theme::Stack, sentence, shapes }
    }

    pub(super) fn stack_taken(&self) -> Option<Note> {
        let (before, to) = (&self.positions[0], self.moves[0].to());
        if !has(before.stacks(), to) || !self.wins_material() {
            return None;
        }
        Some(self.stack_note(say!(
            "{0} shows the risk of a stack: one capture takes both pieces, worth {1} points.",
            "{0} 업은 기물의 약점을 찌릅니다. 한 번에 둘을 잡아 {1}점을 얻습니다.",
            self.account.subject(),
            u32::from(before.unit(to).points())
        )))
    }

    pub(super) fn stack_used(&self) -> Option<Note> {
        let sentence = match self.moves[0].kind() {
            MoveKind::Stack => self.stacking(),
            MoveKind::Carry => self.carrying(),
            MoveKind::Unstack => self.unstacking(),
            MoveKind::Plain | MoveKind::Pass => None,
        };
        Some(self.stack_note(sentence?))
    }

    fn stacking(&self) -> Option<Phrase> {
        let unit = self.positions[1].unit(self.moves[0].to());
        let [first, second] =
            [unit.first, unit.second?].map(|piece| words::piece(piece, self.side));
        let gain = if first == second {
            say!(
                "two {0}s that travel in one move",
                "{0} 둘이 한 수에 함께 움직일 수 있지만",
                first
            )
        } else {
            say!(
                "{0} and {1}, which moves as either",
                "{0}과(와) {1} 어느 쪽 행마로든 함께 갈 수 있지만",
                first,
                second
            )
        };
        Some(say!(
            "{0} makes a stack of {1}. The risk is that one capture takes both, {2} points.",
            "{0} 업는 수입니다. {1}, 잡히면 {2}점을 한꺼번에 잃습니다.",
            self.account.subject(),
            gain,
            u32::from(unit.points())
        ))
    }

    /// One member takes the other to a point that it could not reach itself.
    fn carrying(&self) -> Option<Phrase> {
        let (before, mv) = (&self.positions[0], self.moves[0]);
        let reaches = |piece| {
            let (occupied, cannons) = (before.occupied(), before.all(Piece::Cannon));
            has(self.rules.tables.reach(piece, self.side, mv.from(), occupied, cannons), mv.to())
        };
        let carrier = mv.movers().members().find(|&piece| reaches(piece))?;
        let rider = mv.movers().members().find(|&piece| !reaches(piece))?;
        Some(say!(
            "{0} uses the stack: the {1} carries the {2} where it could not go in one move alone.",
            "{0} 업은 기물을 살립니다. {2}이(가) 혼자서는 한 수에 못 갈 자리로 {1}이(가) 업고 갑니다.",
            self.account.subject(),
            words::piece(carrier, self.side),
            words::piece(rider, self.side)
        ))
    }

    /// The opponent could have taken the whole stack with a gain.
    fn unstacking(&self) -> Option<Phrase> {
        let (before, mv) = (&self.positions[0], self.moves[0]);
        let (threat, won) = self.best_capture(&turn_of(before, self.side ^ 1), mv.from())?;
        (won > 0).then(|| {
            say!(
                "{0} splits the stack before the {1} can take both pieces at once.",
                "{0} {1}에게 둘이 한꺼번에 잡히기 전에 업은 기물을 풉니다.",
                self.account.subject(),
                words::unit(before, threat.from())
            )
        })
    }
}
