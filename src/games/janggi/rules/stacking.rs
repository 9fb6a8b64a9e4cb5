//! The rules that Eopgi adds to Janggi.

use super::board::{Bits, Point};
use super::{Janggi, Layer, Piece, Position, Unit};
use crate::core::Seat;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stacking {
    /// The first ply on which a side may stack.
    pub opens_at: u32,
    pub cannon_pairs: bool,
    pub soldiers_check: bool,
    /// Where soldiers give no check, whether they may still come up to the general.
    pub soldier_approach: bool,
    pub guards: bool,
    pub soldier_retreat: bool,
    pub restack: bool,
}

impl Stacking {
    /// Plain Janggi's.
    pub const NEVER: Self = Self {
        opens_at: 0,
        cannon_pairs: false,
        soldiers_check: true,
        soldier_approach: false,
        guards: false,
        soldier_retreat: false,
        restack: false,
    };
}

impl<L: Layer> Janggi<L> {
    /// The singles of the side to move that may stack, or be stacked on, now.
    #[inline(always)]
    pub fn hosts(&self, position: &Position<L>) -> Bits {
        if !L::STACKS || position.ply < self.stacking.opens_at {
            return 0;
        }
        let guards = if self.stacking.guards { 0 } else { position.all(Piece::Guard) };
        let barred = position.stacks() | position.unmoved() | position.all(Piece::General) | guards;
        position.sides[position.turn()] & !barred
    }

    /// Where the side to move may not put a soldier, and where not two, because their movement
    /// would reach the enemy general.
    #[inline(always)]
    pub fn soldier_ban(&self, position: &Position<L>) -> [Bits; 2] {
        if !L::STACKS || self.stacking.soldiers_check || self.stacking.soldier_approach {
            return [0; 2];
        }
        let side = position.turn();
        let sources = &self.tables.at(position.generals[side ^ 1]).soldier_sources;
        let backward = if self.stacking.soldier_retreat { sources[side ^ 1] } else { 0 };
        [sources[side], sources[side] | backward]
    }

    /// The steps that the house rule gives two stacked soldiers: those of the other side's soldier.
    #[inline(always)]
    pub fn retreat(&self, unit: Unit, side: Seat, from: Point) -> Bits {
        let pair = unit == Unit::stack(Piece::Soldier, Piece::Soldier);
        if pair && self.stacking.soldier_retreat {
            self.tables.at(from).soldier[side ^ 1]
        } else {
            0
        }
    }
}
