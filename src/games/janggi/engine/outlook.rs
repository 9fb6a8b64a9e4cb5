//! What a quiet move would do, guessed from its piece and its two points alone.

use super::reach::Reach;
use crate::games::janggi::rules::board::{Bits, bit, has, points};
use crate::games::janggi::rules::{Janggi, Layer, Move, Piece, Position};

/// A set of points for each kind of piece.
type ByPiece = [Bits; 7];

/// The points that matter to the mover's quiet moves.
pub struct Outlook {
    /// The mover's pieces that can be won.
    endangered: Bits,
    /// Where a piece could be won.
    exposed: ByPiece,
    /// Where it would attack a piece that is undefended or worth more.
    threats: ByPiece,
    /// Where it would give check, by itself or as a cannon's screen.
    checks: ByPiece,
}

impl Outlook {
    /// The seven kinds of piece and the pass, each with five answers of yes or no.
    pub const CLASSES: usize = 8 << 5;

    #[inline(always)]
    pub fn class(&self, mv: Move) -> usize {
        let piece = mv.piece() as usize;
        let answers = [
            self.endangered != 0,
            has(self.endangered, mv.from()),
            has(self.exposed[piece], mv.to()),
            has(self.threats[piece], mv.to()),
            has(self.checks[piece], mv.to()),
        ];
        let kind = if mv.is_pass() { 7 } else { piece };
        answers.into_iter().fold(kind, |class, answer| class << 1 | usize::from(answer))
    }
}

impl<L: Layer> Janggi<L> {
    pub(super) fn outlook_of(&self, position: &Position<L>) -> Outlook {
        let side = position.turn();
        let own = self.reach(position, side);
        let other = self.reach(position, side ^ 1);
        let general = position.generals[side];
        let by_general = self.tables.at(general).palace_steps;
        let attacked = other.by_any | self.tables.at(position.generals[side ^ 1]).palace_steps;
        let loose = attacked & !(own.by_any | by_general | bit(general));
        let outweighed = position.all(Piece::Chariot) & other.by_minor
            | (position.all(Piece::Cannon) | position.all(Piece::Horse)) & other.by_small;
        Outlook {
            endangered: position.sides[side] & (loose | outweighed),
            // The piece that moves is itself one of those that reach its landing point.
            exposed: exposed_points(attacked & !(own.twice | by_general), &other),
            threats: self.threat_points(position, attacked),
            checks: self.check_points(position),
        }
    }

    /// `defended` is what the opponent reaches. The legs of leaps are ignored.
    fn threat_points(&self, position: &Position<L>, defended: Bits) -> ByPiece {
        let side = position.turn();
        let occupied = position.occupied();
        let (chariots, cannons) = (position.all(Piece::Chariot), position.all(Piece::Cannon));
        let loose = !defended & !bit(position.generals[side ^ 1]);
        let targets = loose | chariots | cannons | position.all(Piece::Horse);
        let mut threats = ByPiece::default();
        for target in points(position.sides[side ^ 1] & targets) {
            let lines = self.tables.at(target);
            if has(loose & !chariots, target) {
                threats[Piece::Chariot as usize] |= self.tables.chariot(target, occupied);
            }
            if has((loose | chariots) & !cannons, target) {
                threats[Piece::Cannon as usize] |= self.tables.cannon(target, occupied, cannons);
            }
            if has(loose | chariots, target) {
                threats[Piece::Horse as usize] |= lines.horse_targets;
            }
            threats[Piece::Elephant as usize] |= lines.elephant_targets;
            threats[Piece::Soldier as usize] |= lines.soldier_sources[side];
        }
        threats
    }

    fn check_points(&self, position: &Position<L>) -> ByPiece {
        let side = position.turn();
        let (occupied, cannons) = (position.occupied(), position.all(Piece::Cannon));
        let general = position.generals[side ^ 1];
        let lines = self.tables.at(general);
        let in_sight = self.tables.chariot(general, occupied);
        let screens = points(in_sight & cannons & position.sides[side])
            .fold(0, |all, from| all | self.tables.path(from, general));
        Piece::ALL.map(|piece| match piece {
            Piece::Chariot => in_sight,
            Piece::Cannon => self.tables.cannon(general, occupied, cannons),
            Piece::Horse => lines.horse_targets | screens,
            Piece::Elephant => lines.elephant_targets | screens,
            Piece::Soldier => lines.soldier_sources[side] | screens,
            Piece::Guard | Piece::General => 0,
        })
    }
}

/// `unguarded` is what the opponent attacks and no second piece defends.
#[inline(always)]
fn exposed_points(unguarded: Bits, other: &Reach) -> ByPiece {
    Piece::ALL.map(|piece| match piece {
        Piece::Chariot => unguarded | other.by_minor,
        Piece::Cannon | Piece::Horse | Piece::Elephant | Piece::Guard => unguarded | other.by_small,
        Piece::Soldier => unguarded,
        Piece::General => 0,
    })
}
