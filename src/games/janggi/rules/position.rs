use std::fmt::Debug;

use super::board::{Bits, HAN, Point, bit, has};
use super::{Move, Piece, Unit};
use crate::core::{Seat, mix};

/// What a position knows about stacks. For plain Janggi that is nothing, at no cost.
pub trait Layer: Copy + Debug + Default + PartialEq {
    const STACKS: bool;
    fn get(&self) -> Stacked;
    fn set(&mut self, stacked: Stacked);
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Flat;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stacked {
    /// The points with two pieces. One that is in only one of `pieces` holds two alike.
    pub stacks: Bits,
    /// The soldiers that have never moved.
    pub unmoved: Bits,
}

impl Layer for Flat {
    const STACKS: bool = false;

    #[inline(always)]
    fn get(&self) -> Stacked {
        Stacked::default()
    }

    #[inline(always)]
    fn set(&mut self, _: Stacked) {}
}

impl Layer for Stacked {
    const STACKS: bool = true;

    #[inline(always)]
    fn get(&self) -> Stacked {
        *self
    }

    #[inline(always)]
    fn set(&mut self, stacked: Stacked) {
        *self = stacked;
    }
}

/// Where the game stands with passes. It is no part of the position for repetition.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Passing {
    #[default]
    No,
    Once,
    StoppedByPasses,
    StoppedByBikjang,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position<L> {
    pub sides: [Bits; 2],
    /// Both sides' pieces, by kind, but for the generals.
    pieces: [Bits; 6],
    pub layer: L,
    pub hash: u64,
    /// Plies since Cho's move 1, which tells the turn.
    pub ply: u32,
    /// Plies since a capture.
    pub quiet: u32,
    pub generals: [Point; 2],
    /// Each side's points, without Han's extra ones.
    pub points: [u8; 2],
    pub passing: Passing,
}

const TURN_KEY: u64 = mix(0);

#[inline(always)]
fn unit_key(side: Seat, unit: Unit, point: Point) -> u64 {
    let second = unit.second.map_or(7, |piece| piece as u64);
    mix(u64::from(point) | (unit.first as u64) << 7 | second << 10 | (side as u64 + 1) << 13)
}

#[inline(always)]
fn unmoved_key(point: Point) -> u64 {
    mix(u64::from(point) + 1)
}

impl<L: Layer> Position<L> {
    /// A board with no pieces yet.
    pub fn empty(ply: u32, quiet: u32) -> Self {
        let hash = if ply as Seat & 1 == HAN { TURN_KEY } else { 0 };
        Self { hash, ply, quiet, ..Self::default() }
    }

    /// The same position as one of Eopgi, for cold code that should be compiled only once.
    pub fn stacked(&self) -> Position<Stacked> {
        let Self { sides, pieces, layer, hash, ply, quiet, generals, points, passing } = *self;
        Position { sides, pieces, layer: layer.get(), hash, ply, quiet, generals, points, passing }
    }

    #[inline(always)]
    pub fn turn(&self) -> Seat {
        self.ply as Seat & 1
    }

    #[inline(always)]
    pub fn occupied(&self) -> Bits {
        self.sides[0] | self.sides[1]
    }

    /// The points of both sides that hold this kind of piece.
    #[inline(always)]
    pub fn all(&self, piece: Piece) -> Bits {
        match piece {
            Piece::General => bit(self.generals[0]) | bit(self.generals[1]),
            _ => self.pieces[piece as usize],
        }
    }

    #[inline(always)]
    pub fn stacks(&self) -> Bits {
        self.layer.get().stacks
    }

    #[inline(always)]
    pub fn unmoved(&self) -> Bits {
        self.layer.get().unmoved
    }

    /// The stacks of two soldiers.
    #[inline(always)]
    pub fn soldier_pairs(&self) -> Bits {
        let others = self.pieces[..5].iter().fold(0, |all, pieces| all | pieces);
        self.stacks() & !others
    }

    /// What stands on an occupied point.
    #[inline(always)]
    pub fn unit(&self, point: Point) -> Unit {
        let mut kinds = 0u8;
        for (index, &pieces) in self.pieces.iter().enumerate() {
            kinds |= u8::from(has(pieces, point)) << index;
        }
        let first = Piece::ALL[(kinds | 64).trailing_zeros() as usize];
        let stacked = L::STACKS && has(self.stacks(), point);
        Unit { first, second: stacked.then(|| Piece::ALL[(kinds | 1).ilog2() as usize]) }
    }

    pub fn side_at(&self, point: Point) -> Option<Seat> {
        self.sides.iter().position(|&side| has(side, point))
    }

    /// Puts a unit on an empty point, or lifts the one that is there.
    #[inline(always)]
    fn toggle(&mut self, side: Seat, unit: Unit, point: Point) {
        let here = bit(point);
        self.sides[side & 1] ^= here;
        self.hash ^= unit_key(side, unit, point);
        match self.pieces.get_mut(unit.first as usize) {
            Some(pieces) => *pieces ^= here,
            None => self.generals[side & 1] = point,
        }
        if let Some(second) = unit.second.filter(|_| L::STACKS) {
            if second != unit.first {
                self.pieces[second as usize] ^= here;
            }
            self.layer.set(Stacked { stacks: self.stacks() ^ here, ..self.layer.get() });
        }
    }

    /// Sets up a unit on an empty point.
    pub fn put(&mut self, side: Seat, unit: Unit, point: Point) {
        self.toggle(side, unit, point);
        self.points[side] += unit.points();
    }

    /// Marks a soldier as never having moved, or takes the mark away.
    #[inline(always)]
    pub fn toggle_unmoved(&mut self, point: Point) {
        self.layer.set(Stacked { unmoved: self.unmoved() ^ bit(point), ..self.layer.get() });
        self.hash ^= unmoved_key(point);
    }

    /// Hands the turn over and does nothing else.
    #[inline(always)]
    pub fn end_turn(&mut self) {
        self.hash ^= TURN_KEY;
        self.ply += 1;
        self.quiet += 1;
    }

    /// Plays any move but a pass.
    #[inline(always)]
    pub fn travel(&mut self, mv: Move) {
        let (side, from, to) = (self.turn(), mv.from(), mv.to());
        self.end_turn();
        self.passing = Passing::No;
        if has(self.sides[side ^ 1], to) {
            let victim = self.unit(to);
            self.toggle(side ^ 1, victim, to);
            self.points[side ^ 1] -= victim.points();
            self.quiet = 0;
        }
        let mut arriving = Unit::single(mv.piece());
        if !L::STACKS {
            self.toggle(side, arriving, from);
            return self.toggle(side, arriving, to);
        }
        for point in [from, to] {
            if has(self.unmoved(), point) {
                self.toggle_unmoved(point);
            }
        }
        let leaving = mv.partner().map_or(arriving, |partner| Unit::stack(mv.piece(), partner));
        self.toggle(side, leaving, from);
        match mv.stayer() {
            Some(stayer) => self.toggle(side, Unit::single(stayer), from),
            None => arriving = leaving,
        }
        if has(self.sides[side], to) {
            let host = self.unit(to);
            self.toggle(side, host, to);
            arriving = Unit::stack(mv.piece(), host.first);
        }
        self.toggle(side, arriving, to);
    }
}
