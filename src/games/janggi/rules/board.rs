//! The 90 points as bits: `a1` is 0, `i1` is 8 and `i10` is 89.

use crate::core::Seat;

pub type Bits = u128;
pub type Point = u8;

pub const CHO: Seat = 0;
pub const HAN: Seat = 1;

pub const fn point(file: u8, rank: u8) -> Point {
    rank * 9 + file
}

pub const fn file(point: Point) -> u8 {
    point % 9
}

pub const fn rank(point: Point) -> u8 {
    point / 9
}

/// The point so many files and ranks away, if it is on the board.
pub const fn offset(from: Point, files: i8, ranks: i8) -> Option<Point> {
    let (file, rank) = (file(from) as i8 + files, rank(from) as i8 + ranks);
    if file < 0 || file > 8 || rank < 0 || rank > 9 {
        return None;
    }
    Some(point(file as u8, rank as u8))
}

/// From a table, because wasm calls a helper for every 128-bit shift.
#[inline(always)]
pub const fn bit(point: Point) -> Bits {
    static BITS: [Bits; 128] = {
        let (mut bits, mut index) = ([0; 128], 0);
        while index < 128 {
            bits[index] = 1 << index;
            index += 1;
        }
        bits
    };
    BITS[point as usize & 127]
}

#[inline(always)]
pub const fn has(bits: Bits, point: Point) -> bool {
    bits & bit(point) != 0
}

/// The points in a set, lowest first.
#[inline(always)]
pub fn points(bits: Bits) -> impl Iterator<Item = Point> {
    let (mut low, mut high) = (bits as u64, (bits >> 64) as u64);
    std::iter::from_fn(move || {
        if low != 0 {
            let point = low.trailing_zeros() as Point;
            low &= low - 1;
            Some(point)
        } else if high != 0 {
            let point = high.trailing_zeros() as Point + 64;
            high &= high - 1;
            Some(point)
        } else {
            None
        }
    })
}

const CHO_PALACE: Bits = 0b111000 | 0b111000 << 9 | 0b111000 << 18;
pub const PALACES: [Bits; 2] = [CHO_PALACE, CHO_PALACE << 63];
pub const PALACE_CENTRES: [Point; 2] = [point(4, 1), point(4, 8)];
