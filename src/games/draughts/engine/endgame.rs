//! Perfect play in the draughts endings that a search alone shuffles in.
//!
//! A table has a byte for each position with Black to move; for White, the board is turned
//! round. 0 is a draw. Anything else is one more than the plies until the end, which the side to
//! move wins if they are odd. Where a capture is due the byte means nothing, so it deflates well.

use crate::games::draughts::rules::{BLACK, EndgameTable, Grid, Position, Spec, WHITE, squares};

/// Where a variant's table holds each position.
pub struct Layout {
    pub table: EndgameTable,
    grid: Grid,
    /// Where each material's positions start, by its counts as digits in base 4; then the length.
    starts: [usize; 257],
}

/// The ways to choose up to three of `n` things.
#[inline(always)]
const fn choose(n: u32, k: u32) -> usize {
    let n = n as usize;
    match k {
        0 => 1,
        1 => n,
        2 => n * n.saturating_sub(1) / 2,
        _ => n * n.saturating_sub(1) * n.saturating_sub(2) / 6,
    }
}

/// For Black's men and kings, then White's: the first square that they may stand on, and how many.
const fn spans(grid: &Grid) -> [(u32, u32); 4] {
    let (row, all) = (grid.per_row() as u32, grid.squares.count_ones());
    [(0, all - row), (0, all), (row, all - row), (0, all)]
}

impl Layout {
    pub const fn of(spec: &Spec) -> Option<Self> {
        let Some(table) = spec.endgame else { return None };
        let (mut starts, mut material) = ([0; 257], 0);
        while material < 256 {
            let counts = [material >> 6, material >> 4 & 3, material >> 2 & 3, material & 3];
            let (black, white) = (counts[0] + counts[1], counts[2] + counts[3]);
            let held = black > 0
                && white > 0
                && black + white <= table.pieces
                && (table.men || counts[0] + counts[2] == 0);
            let (mut size, mut kind) = (held as usize, 0);
            while kind < 4 {
                size *= choose(spans(&spec.grid)[kind].1, counts[kind]);
                kind += 1;
            }
            starts[material as usize + 1] = starts[material as usize] + size;
            material += 1;
        }
        Some(Self { table, grid: spec.grid, starts })
    }

    pub fn length(&self) -> usize {
        self.starts[256]
    }

    #[inline(always)]
    pub fn covers(&self, position: &Position) -> bool {
        position.occupied().count_ones() <= self.table.pieces
            && (self.table.men || position.occupied() == position.kings)
            && position.pieces[WHITE] != 0
            && position.pieces[BLACK] != 0
    }

    /// The place of a position that the table covers.
    #[inline(always)]
    pub fn index(&self, position: &Position) -> usize {
        let (own, other) =
            (position.pieces[position.mover()], position.pieces[position.mover() ^ 1]);
        let (grid, kings) = (&self.grid, position.kings);
        let planes = [own & !kings, own & kings, other & !kings, other & kings];
        let (mut material, mut place) = (0, 0);
        for (pieces, (first, span)) in planes.into_iter().zip(spans(grid)) {
            let mut numbers =
                squares(pieces).fold(0u64, |all, square| all | 1 << grid.index(square));
            if position.mover() == WHITE {
                numbers = numbers.reverse_bits() >> grid.squares.count_zeros();
            }
            let ranks =
                (1..).zip(squares(numbers)).map(|(nth, at)| choose(u32::from(at) - first, nth));
            place = place * choose(span, pieces.count_ones()) + ranks.sum::<usize>();
            material = material * 4 + pieces.count_ones() as usize;
        }
        self.starts[material] + place
    }
}
