//! Where one side's pieces can go, summed up for the evaluation and for the order of moves.

use crate::core::Seat;
use crate::games::janggi::rules::board::{Bits, CHO, PALACES, bit, has, points};
use crate::games::janggi::rules::{Janggi, Layer, Piece, Position};

const RANK: Bits = 0x1ff;
/// Every point but those of file `i`.
pub const NOT_LAST_FILE: Bits = ((1 << 90) - 1) / RANK * 0xff;
/// Files `c` to `g` of the three ranks before the last.
const GATES: Bits = 0x7c | 0x7c << 9 | 0x7c << 18;
pub const ENEMY_GATES: [Bits; 2] = [GATES << 54, GATES << 9];

/// The points that one side's pieces reach.
#[derive(Default)]
pub struct Reach {
    /// By kind: the pieces, and their moves.
    pub pieces: [i16; 6],
    pub mobility: [i16; 4],
    /// By soldiers, guards and elephants; by those, horses and cannons; and by all but the general.
    pub by_small: Bits,
    pub by_minor: Bits,
    pub by_any: Bits,
    pub twice: Bits,
    /// By chariots, by cannons and by horses.
    pub by_kind: [Bits; 3],
    pub idle_cannons: i16,
    /// The pieces that reach the enemy's palace.
    pub raiders: i16,
}

#[inline(always)]
pub fn count(bits: Bits) -> i16 {
    bits.count_ones() as i16
}

impl<L: Layer> Janggi<L> {
    #[inline(always)]
    fn add_reach(&self, position: &Position<L>, side: Seat, piece: Piece, reach: &mut Reach) {
        let (own, cannons) = (position.sides[side], position.all(Piece::Cannon));
        for from in points(position.all(piece) & own) {
            let mut targets = self.tables.reach(piece, side, from, position.occupied(), cannons);
            if piece == Piece::Cannon {
                targets &= !cannons;
                reach.idle_cannons += i16::from(targets & !own == 0);
            }
            let twins = L::STACKS
                && has(position.stacks(), from)
                && position.unit(from).second == Some(position.unit(from).first);
            reach.pieces[piece as usize] += 1 + i16::from(twins);
            if let Some(mobility) = reach.mobility.get_mut(piece as usize) {
                *mobility += count(targets & !own);
            }
            if let Some(by_kind) = reach.by_kind.get_mut(piece as usize) {
                *by_kind |= targets;
            }
            reach.raiders += i16::from(targets & PALACES[side ^ 1] != 0);
            reach.twice |= reach.by_any & targets;
            reach.by_any |= targets;
        }
    }

    #[inline(never)]
    pub(super) fn reach(&self, position: &Position<L>, side: Seat) -> Reach {
        // Soldiers are taken all at once, without their steps along the palace's diagonals.
        let soldiers = position.all(Piece::Soldier) & position.sides[side];
        let sideways = (soldiers & NOT_LAST_FILE) << 1 | soldiers >> 1 & NOT_LAST_FILE;
        let forward = if side == CHO { soldiers << 9 } else { soldiers >> 9 };
        let mut reach = Reach { by_any: sideways | forward, ..Reach::default() };
        reach.pieces[Piece::Soldier as usize] =
            count(soldiers) + count(soldiers & position.soldier_pairs());
        reach.raiders = count(soldiers & ENEMY_GATES[side]);
        self.add_reach(position, side, Piece::Guard, &mut reach);
        self.add_reach(position, side, Piece::Elephant, &mut reach);
        reach.by_small = reach.by_any;
        self.add_reach(position, side, Piece::Horse, &mut reach);
        self.add_reach(position, side, Piece::Cannon, &mut reach);
        reach.by_minor = reach.by_any;
        self.add_reach(position, side, Piece::Chariot, &mut reach);
        reach
    }

    /// The undefended pieces that `side` attacks, but for the general. `own` is what it reaches.
    #[inline(always)]
    pub(super) fn loose_victims(
        &self,
        position: &Position<L>,
        side: Seat,
        own: &Reach,
        other: &Reach,
    ) -> Bits {
        let general = position.generals[side ^ 1];
        let defended = other.by_any | self.tables.at(general).palace_steps;
        position.sides[side ^ 1] & own.by_any & !(defended | bit(general))
    }
}
