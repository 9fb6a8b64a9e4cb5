//! A draughts position as the evaluation sees it.

use super::patterns;
use crate::engine::eval::Features;
use crate::games::draughts::rules::generate::count_steps;
use crate::games::draughts::rules::{BLACK, Draughts, Grid, Position, RuleSet, WHITE, squares};

const TERMS: usize = 8;

/// Sets of squares that the terms count on, as White sees them and as Black does.
struct Zones {
    /// The rows whose distance from the home row has bit 0, 1, 2 and 3 set.
    advance: [[u64; 4]; 2],
    centre: u64,
    left: u64,
}

const fn zones(grid: &Grid) -> Zones {
    let mut zones = Zones { advance: [[0; 4]; 2], centre: 0, left: 0 };
    let (mut index, last) = (0, grid.size - 1);
    while index < grid.size * grid.per_row() {
        let square = grid.square(index);
        let ((row, column), here) = (grid.place(square), 1 << square);
        let mut digit = 0;
        while digit < 4 {
            zones.advance[WHITE][digit] |= here * ((last - row) >> digit & 1) as u64;
            zones.advance[BLACK][digit] |= here * (row >> digit & 1) as u64;
            digit += 1;
        }
        zones.centre |=
            here * (row >= 2 && row + 2 <= last && column >= 2 && column + 2 <= last) as u64;
        zones.left |= here * (column * 2 < last) as u64;
        index += 1;
    }
    zones
}

#[inline(always)]
fn side_terms<S: RuleSet>(position: &Position, colour: usize) -> [i16; TERMS] {
    let zones = const { &zones(&S::BASE.grid) };
    let count = |bits: u64| bits.count_ones() as i16;
    let own = position.pieces[colour];
    let (men, kings) = (own & !position.kings, own & position.kings);
    let [ones, twos, fours, eights] = zones.advance[colour].map(|rows| count(men & rows));
    [
        count(men),
        count(kings),
        i16::from(kings != 0),
        ones + 2 * twos + 4 * fours + 8 * eights,
        count_steps::<S>(position, colour) as i16,
        count(own & zones.centre),
        count(men & S::BASE.grid.crowning[colour ^ 1]),
        (2 * count(men & zones.left) - count(men)).abs(),
    ]
}

/// A feature is a plane and a square. The planes are the first seat's men and kings, then the
/// second seat's.
impl<S: RuleSet> Features for Draughts<S> {
    const FEATURES: usize = 256;
    const PLANE: usize = 64;
    const HAND_WEIGHTS: &'static [i16] = if S::BASE.flying_kings {
        &[1600, 3400, 1400, 16, 16, 64, 110, -32]
    } else {
        &[1600, 2100, 160, 8, 32, 64, 160, -16]
    };
    const PATTERNS: usize = patterns::count(&S::BASE.grid);
    const ARRANGEMENTS: usize = patterns::arrangements(&S::BASE.grid);
    type Terms = [i16; 2 * TERMS];
    type Inputs = Position;

    fn blank() -> Position {
        Position::new([0; 2], 0, WHITE)
    }

    #[inline(always)]
    fn changes(before: &Position, after: &Position, mut visit: impl FnMut(usize, bool)) {
        let planes = |position: &Position| {
            let (first, kings) = (position.pieces[S::BASE.first], position.kings);
            let second = position.pieces[S::BASE.first ^ 1];
            [first & !kings, first & kings, second & !kings, second & kings]
        };
        let (old, new) = (planes(before), planes(after));
        for plane in 0..4 {
            for square in squares(old[plane] ^ new[plane]) {
                visit(plane * 64 + usize::from(square), new[plane] >> square & 1 != 0);
            }
        }
    }

    fn flip(feature: usize) -> usize {
        let last = S::BASE.grid.squares.ilog2() as usize;
        (feature & !63 ^ 128) + last.saturating_sub(feature & 63)
    }

    fn mirror(feature: usize) -> Option<usize> {
        (!S::BASE.grid.diagonal).then_some(feature ^ 7)
    }

    /// Patterns see only the men.
    fn step(pattern: usize, feature: usize) -> i16 {
        let digit = [1, 0, 2, 0][feature / 64];
        digit * patterns::place_value(&S::BASE.grid, pattern, (feature % 64) as u8)
    }

    #[inline(always)]
    fn describe(&self, position: &Position) -> (Position, Self::Terms) {
        let (white, black) = (side_terms::<S>(position, WHITE), side_terms::<S>(position, BLACK));
        let (own, other) = if position.black_to_move { (black, white) } else { (white, black) };
        let term = |at: usize| if at < TERMS { own[at] } else { other[at - TERMS] };
        (*position, std::array::from_fn(term))
    }

    #[inline(always)]
    fn bucket(position: &Position) -> usize {
        let (pieces, full) = (position.occupied().count_ones(), S::BASE.start[0].count_ones() * 2);
        usize::from(pieces * 4 > full)
            + usize::from(pieces * 9 > full * 4)
            + usize::from(pieces * 3 > full * 2)
    }
}
