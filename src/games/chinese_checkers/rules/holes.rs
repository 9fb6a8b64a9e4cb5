//! Sets of holes.

use std::ops::{BitAnd, BitOr, Not};

/// A hole's number less one.
pub type Hole = u8;

/// Two words and not a `u128`, whose shifts are function calls in wasm.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Holes(pub [u64; 2]);

impl Holes {
    pub const NONE: Self = Self([0; 2]);

    #[inline(always)]
    pub const fn has(&self, hole: Hole) -> bool {
        self.0[(hole >> 6 & 1) as usize] >> (hole & 63) & 1 != 0
    }

    #[inline(always)]
    pub const fn toggle(&mut self, hole: Hole) {
        self.0[(hole >> 6 & 1) as usize] ^= 1 << (hole & 63);
    }

    pub fn len(self) -> u32 {
        self.0[0].count_ones() + self.0[1].count_ones()
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    /// Takes out the lowest hole.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<Hole> {
        let (word, first) = match &mut self.0 {
            [0, 0] => return None,
            [0, high] => (high, 64),
            [low, _] => (low, 0),
        };
        let hole = first + word.trailing_zeros() as Hole;
        *word &= *word - 1;
        Some(hole)
    }

    /// Lowest first.
    pub fn iter(mut self) -> impl Iterator<Item = Hole> {
        std::iter::from_fn(move || self.pop())
    }
}

impl BitAnd for Holes {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self([self.0[0] & other.0[0], self.0[1] & other.0[1]])
    }
}

impl BitOr for Holes {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self([self.0[0] | other.0[0], self.0[1] | other.0[1]])
    }
}

impl Not for Holes {
    type Output = Self;

    fn not(self) -> Self {
        Self([!self.0[0], !self.0[1]])
    }
}
