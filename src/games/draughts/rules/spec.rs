//! The five rule sets, as constants that the one generator is compiled with.

use std::fmt::Debug;

use super::{BLACK, Grid, WHITE};

/// What a man does on reaching the far row in the middle of a capture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FarRow {
    StaysMan,
    GoesOnAsKing,
}

/// Whose rule book draws the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrawBook {
    English,
    Fmjd,
    Idf,
    Turkish,
}

#[derive(Debug)]
pub struct Spec {
    pub grid: Grid,
    /// The colour that opens the game.
    pub first: usize,
    /// Each colour's men at the start.
    pub start: [u64; 2],
    pub men_capture_backward: bool,
    pub flying_kings: bool,
    /// Whether the capture of most pieces must be chosen.
    pub most_pieces: bool,
    /// Whether a jumped piece leaves the board at once, or blocks the way until the move ends.
    pub lifts_at_once: bool,
    pub far_row: FarRow,
    pub draws: DrawBook,
}

impl Spec {
    /// Whether a man of this colour may jump in this direction.
    #[inline(always)]
    pub const fn man_jumps(&self, colour: usize, direction: usize) -> bool {
        self.men_capture_backward || self.grid.man_steps(colour, direction)
    }
}

/// A rule set as a type.
pub trait RuleSet: Copy + Debug + PartialEq {
    const SPEC: &'static Spec;
}

const INTERNATIONAL: Spec = Spec {
    grid: Grid::DARK_10,
    first: WHITE,
    start: [Grid::DARK_10.rows(6, 10), Grid::DARK_10.rows(0, 4)],
    men_capture_backward: true,
    flying_kings: true,
    most_pieces: true,
    lifts_at_once: false,
    far_row: FarRow::StaysMan,
    draws: DrawBook::Fmjd,
};

const BRAZILIAN: Spec = Spec {
    grid: Grid::DARK_8,
    start: [Grid::DARK_8.rows(5, 8), Grid::DARK_8.rows(0, 3)],
    draws: DrawBook::Idf,
    ..INTERNATIONAL
};

const RUSSIAN: Spec = Spec { most_pieces: false, far_row: FarRow::GoesOnAsKing, ..BRAZILIAN };

// An English man stops on the far row because it has no jump from there.
const ENGLISH: Spec = Spec {
    first: BLACK,
    men_capture_backward: false,
    flying_kings: false,
    most_pieces: false,
    draws: DrawBook::English,
    ..BRAZILIAN
};

const TURKISH: Spec = Spec {
    grid: Grid::FULL_8,
    start: [Grid::FULL_8.rows(5, 7), Grid::FULL_8.rows(1, 3)],
    men_capture_backward: false,
    lifts_at_once: true,
    draws: DrawBook::Turkish,
    ..INTERNATIONAL
};

macro_rules! styles {
    ($($style:ident = $spec:ident),+) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct $style;

        impl RuleSet for $style {
            const SPEC: &'static Spec = &$spec;
        }
    )+};
}

styles!(
    English = ENGLISH,
    International = INTERNATIONAL,
    Brazilian = BRAZILIAN,
    Russian = RUSSIAN,
    Turkish = TURKISH
);
