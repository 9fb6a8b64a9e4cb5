//! Sets of squares, with a word for each level and a bit for each of its 32 squares.

pub const LEVELS: usize = 4;

/// 32 times the level, from 0 at the lowest, plus one less than the square's number.
pub type Square = u8;

pub const fn level_of(square: Square) -> usize {
    square as usize / 32 % LEVELS
}

/// A square's bit in its level's word.
pub const fn bit(square: Square) -> u32 {
    1 << (square % 32)
}

/// The lowest square of a level's word.
pub const fn square_at(level: usize, bits: u32) -> Square {
    (level as u32 * 32 + bits.trailing_zeros()) as Square
}

/// A square's row from the side of squares 1 to 4, and its column.
pub const fn place(square: Square) -> (u8, u8) {
    let row = square % 32 / 4;
    (row, square % 4 * 2 + (row + 1) % 2)
}

/// Moves a level's bits one diagonal step. Directions 0 and 1 go toward squares 1 to 4, and 2 and 3
/// away from them.
#[inline]
pub const fn step(bits: u32, direction: usize) -> u32 {
    let (even_rows, odd_rows) = (bits & 0x0f0f_0f0f, bits & 0xf0f0_f0f0);
    let (off_left, off_right) = (odd_rows & 0xe0e0_e0e0, even_rows & 0x0707_0707);
    match direction {
        0 => even_rows >> 4 | off_left >> 5,
        1 => off_right >> 3 | odd_rows >> 4,
        2 => even_rows << 4 | off_left << 3,
        _ => off_right << 5 | odd_rows << 4,
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Squares(pub [u32; LEVELS]);

impl Squares {
    pub const NONE: Self = Self([0; LEVELS]);

    pub fn has(&self, square: Square) -> bool {
        self.0[level_of(square)] & bit(square) != 0
    }

    pub fn toggle(&mut self, square: Square) {
        self.0[level_of(square)] ^= bit(square);
    }

    pub fn add(&mut self, others: &Self) {
        (0..LEVELS).for_each(|level| self.0[level] |= others.0[level]);
    }

    pub fn remove(&mut self, others: &Self) {
        (0..LEVELS).for_each(|level| self.0[level] &= !others.0[level]);
    }

    pub fn is_empty(&self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    pub fn len(&self) -> u32 {
        self.0.iter().map(|bits| bits.count_ones()).sum()
    }

    /// The squares, lowest first.
    pub fn iter(mut self) -> impl Iterator<Item = Square> {
        std::iter::from_fn(move || {
            let level = self.0.iter().position(|&bits| bits != 0)?;
            let square = square_at(level, self.0[level]);
            self.toggle(square);
            Some(square)
        })
    }
}
