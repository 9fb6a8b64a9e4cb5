//! Where a table holds each position. It has those with Black to move; for White, the board is
//! turned round. Places where two pieces would share a square are unused.

use crate::games::draughts::rules::{BLACK, Grid, Position, WHITE, squares};

/// The groups of pieces, as indexes: the men and kings of the side to move, then the other side's.
pub const OWN_MEN: usize = 0;
pub const OWN_KINGS: usize = 1;
pub const OTHER_MEN: usize = 2;
pub const OTHER_KINGS: usize = 3;

/// The most pieces that one side has in any table.
const MOST_OF_A_SIDE: u32 = 3;

pub struct Layout {
    grid: Grid,
    /// The most pieces on the board.
    pub pieces: u32,
    /// Whether they may be men, or only kings.
    pub men: bool,
    /// The groups, from the one that changes least often along the table.
    pub order: [usize; 4],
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

impl Layout {
    pub const fn new(grid: Grid, pieces: u32, men: bool, order: [usize; 4]) -> Self {
        let mut layout = Self { grid, pieces, men, order, starts: [0; 257] };
        let mut material = 0;
        while material < 256 {
            let counts = Self::counts(material);
            let own = counts[OWN_MEN] + counts[OWN_KINGS];
            let other = counts[OTHER_MEN] + counts[OTHER_KINGS];
            let held =
                layout.holds(own, other) && (men || counts[OWN_MEN] + counts[OTHER_MEN] == 0);
            let (mut size, mut group) = (held as usize, 0);
            while group < 4 {
                size *= choose(layout.span(group).1, counts[group]);
                group += 1;
            }
            layout.starts[material + 1] = layout.starts[material] + size;
            material += 1;
        }
        layout
    }

    /// How many pieces each group has in a material, which is a number below 256.
    pub const fn counts(material: usize) -> [u32; 4] {
        let digits = material as u32;
        [digits >> 6, digits >> 4 & 3, digits >> 2 & 3, digits & 3]
    }

    /// The places of a material's positions.
    pub fn places(&self, material: usize) -> std::ops::Range<usize> {
        self.starts[material]..self.starts[material + 1]
    }

    /// The first square that a group may stand on, and how many there are.
    #[inline(always)]
    pub const fn span(&self, group: usize) -> (u32, u32) {
        let (row, all) = (self.grid.per_row() as u32, self.grid.squares.count_ones());
        [(0, all - row), (0, all), (row, all - row), (0, all)][group]
    }

    pub fn length(&self) -> usize {
        self.starts[256]
    }

    #[inline(always)]
    const fn holds(&self, one_side: u32, other_side: u32) -> bool {
        one_side + other_side <= self.pieces
            && matches!((one_side, other_side), (1..=MOST_OF_A_SIDE, 1..=MOST_OF_A_SIDE))
    }

    #[inline(always)]
    pub fn covers(&self, position: &Position) -> bool {
        self.holds(position.pieces[WHITE].count_ones(), position.pieces[BLACK].count_ones())
            && (self.men || position.occupied() == position.kings)
    }

    /// The place of a position that the table covers.
    #[inline]
    pub fn index(&self, position: &Position) -> usize {
        let own = position.pieces[position.mover()];
        let other = position.pieces[position.mover() ^ 1];
        let (grid, kings) = (&self.grid, position.kings);
        let groups = [own & !kings, own & kings, other & !kings, other & kings];
        let mut place = 0;
        for group in self.order {
            let (pieces, (first, span)) = (groups[group], self.span(group));
            let mut numbers =
                squares(pieces).fold(0u64, |all, square| all | 1 << grid.index(square));
            if position.mover() == WHITE {
                numbers = numbers.reverse_bits() >> grid.squares.count_zeros();
            }
            let ranks =
                (1..).zip(squares(numbers)).map(|(nth, at)| choose(u32::from(at) - first, nth));
            place = place * choose(span, pieces.count_ones()) + ranks.sum::<usize>();
        }
        let material = groups.iter().fold(0, |digits, pieces| digits * 4 + pieces.count_ones());
        self.starts[material as usize] + place
    }
}
