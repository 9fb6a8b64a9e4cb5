//! A variant's rules, as constants that the one generator is compiled with.

use std::fmt::Debug;

use super::Grid;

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

/// What the squares are called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SquareNames {
    /// From 1, in reading order from Black's side.
    Numbers,
    /// By file and rank, from `a1` at White's left.
    Letters,
}

/// A table of perfect play, and which positions it holds.
#[derive(Clone, Copy, Debug)]
pub struct EndgameTable {
    /// The file in `weights/`.
    pub name: &'static str,
    /// The most pieces on the board.
    pub pieces: u32,
    /// Whether they may be men, or only kings.
    pub men: bool,
    /// The winner needs no more plies than this for a capture or a crowning, whatever the defence.
    /// The generator checks it.
    pub longest_quiet: u16,
}

impl EndgameTable {
    /// The search uses a table from this many pieces down.
    pub const USED_FROM: u32 = 7;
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
    pub names: SquareNames,
    /// A step and a capture, to show how moves are written.
    pub examples: &'static str,
    /// A position, to show how one is written.
    pub example_fen: &'static str,
    /// Whether three pieces hardly ever catch a king, so that such a lead is worth little.
    pub king_escapes_three: bool,
    /// None is needed where kings that can catch a lone king at all do so within a short search.
    pub endgame: Option<EndgameTable>,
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
