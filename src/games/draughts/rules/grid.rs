//! The playing squares as bits, in reading order from Black's side.
//!
//! On the boards of dark squares, an unused ghost bit follows every second row. That makes each
//! diagonal step one shift, and a step off the side lands on a ghost.

/// The colours, as indexes. White starts at the bottom.
pub const WHITE: usize = 0;
pub const BLACK: usize = 1;

/// Directions are 0 to 3: two up the board then two down, or up, left, right and down.
/// On dark squares, 4 to 7 go up, left, right and down to the next dark square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    /// Rows, and columns.
    pub size: u8,
    pub diagonal: bool,
    /// The playing squares.
    pub squares: u64,
    /// The row on which each colour is crowned.
    pub crowning: [u64; 2],
    /// The leftmost playing square of each row.
    row_starts: u64,
}

#[inline(always)]
pub const fn opposite(direction: usize) -> usize {
    direction ^ 3
}

impl Grid {
    pub const DARK_8: Self = Self::new(8, true);
    pub const DARK_10: Self = Self::new(10, true);
    pub const FULL_8: Self = Self::new(8, false);

    const fn new(size: u8, diagonal: bool) -> Self {
        let bare = Self { size, diagonal, squares: 0, crowning: [0; 2], row_starts: 0 };
        let crowning = [bare.rows(0, 1), bare.rows(size - 1, size)];
        let (mut row_starts, mut row) = (0, 0);
        while row < size {
            row_starts |= 1 << bare.square(row * bare.per_row());
            row += 1;
        }
        Self { squares: bare.rows(0, size), crowning, row_starts, ..bare }
    }

    pub const fn per_row(&self) -> u8 {
        if self.diagonal { self.size / 2 } else { self.size }
    }

    /// The bit of the square with this index in reading order, from 0.
    pub const fn square(&self, index: u8) -> u8 {
        if self.diagonal { index + index / self.size } else { index }
    }

    /// The inverse of `square`.
    pub const fn index(&self, square: u8) -> u8 {
        if self.diagonal { square - square / (self.size + 1) } else { square }
    }

    /// A square's row from the top and column from the left.
    pub const fn place(&self, square: u8) -> (u8, u8) {
        let index = self.index(square);
        let (row, nth) = (index / self.per_row(), index % self.per_row());
        (row, if self.diagonal { nth * 2 + (row + 1) % 2 } else { nth })
    }

    /// The inverse of `place`; none for a light square or one off the board.
    pub const fn at(&self, row: u8, column: u8) -> Option<u8> {
        if row >= self.size || column >= self.size || self.diagonal && (row + column) & 1 == 0 {
            return None;
        }
        let nth = if self.diagonal { column / 2 } else { column };
        Some(self.square(row * self.per_row() + nth))
    }

    /// The squares of rows `first..end`, counted from the top.
    pub const fn rows(&self, first: u8, end: u8) -> u64 {
        let (mut index, mut bits) = (first * self.per_row(), 0);
        while index < end * self.per_row() {
            bits |= 1 << self.square(index);
            index += 1;
        }
        bits
    }

    /// How far a step in this direction moves a bit.
    #[inline(always)]
    pub const fn offset(&self, direction: usize) -> i8 {
        let half = self.size as i8 / 2;
        if self.diagonal {
            [-half - 1, -half, half, half + 1, -2 * half - 1, -1, 1, 2 * half + 1][direction]
        } else {
            [-8, -1, 1, 8][direction]
        }
    }

    /// Moves every bit one step. The result may hold ghosts: mask it with real squares.
    #[inline(always)]
    pub const fn step(&self, bits: u64, direction: usize) -> u64 {
        match (self.diagonal, direction) {
            (false, 1) | (true, 5) => (bits & !self.row_starts) >> 1,
            (false, 2) | (true, 6) => (bits << 1) & !self.row_starts,
            (_, 0 | 1 | 4) => bits >> -self.offset(direction),
            _ => bits << self.offset(direction),
        }
    }

    /// The unbroken runs of `empty` squares that start one step from `bits`.
    #[inline(always)]
    pub const fn slide(&self, bits: u64, direction: usize, empty: u64) -> u64 {
        let (mut run, mut front) = (0, self.step(bits, direction) & empty);
        while front != 0 {
            run |= front;
            front = self.step(front, direction) & empty;
        }
        run
    }

    /// Whether a man of this colour may step in this direction.
    #[inline(always)]
    pub const fn man_steps(&self, colour: usize, direction: usize) -> bool {
        let upward = if colour == WHITE { direction } else { opposite(direction) };
        upward < if self.diagonal { 2 } else { 3 }
    }
}

/// The squares in a set, lowest first.
#[inline(always)]
pub fn squares(mut bits: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        (bits != 0).then(|| {
            let square = bits.trailing_zeros() as u8;
            bits &= bits - 1;
            square
        })
    })
}

/// Runs a block once for each direction, as a constant, so that every step is a fixed shift.
/// With `of` and a constant `Spec`, the directions are those of its captures.
macro_rules! each_direction {
    ($direction:ident => $body:block) => {
        each_direction!($direction => $body, 0 1 2 3)
    };
    ($direction:ident of $spec:expr => $body:block) => {{
        each_direction!($direction => $body, 0 1 2 3);
        if const { $spec.eight_directions } {
            each_direction!($direction => $body, 4 5 6 7)
        }
    }};
    ($direction:ident => $body:block, $($value:literal)+) => {{$({
        let $direction: usize = $value;
        $body
    })+}};
}
pub(crate) use each_direction;
