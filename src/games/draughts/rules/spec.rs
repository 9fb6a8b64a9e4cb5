//! A variant's rules as constants, and the rule sets that the generator is compiled for.

use std::fmt::Debug;

use super::{CaptureChoice, Grid};

/// Which jumps a man may make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenCapture {
    /// In the directions in which it steps.
    Forward,
    /// The same, and never over a king.
    ForwardAndOnlyMen,
    /// In every direction in which a king captures.
    AllWays,
}

impl MenCapture {
    /// Whether a man of this colour may jump in this direction.
    #[inline(always)]
    pub const fn allows(self, grid: &Grid, colour: usize, direction: usize) -> bool {
        matches!(self, Self::AllWays) || grid.man_steps(colour, direction)
    }

    /// Those of the kings that a man may not jump.
    #[inline(always)]
    pub const fn immune(self, kings: u64) -> u64 {
        if matches!(self, Self::ForwardAndOnlyMen) { kings } else { 0 }
    }
}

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
    Italian,
    Spanish,
    Pool,
    Frisian,
}

/// What the squares are called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SquareNames {
    /// From 1, in reading order from Black's side.
    Numbers,
    /// From 1, in reading order from White's side.
    NumbersFromWhite,
    /// By file and rank, from `a1` at White's left.
    Letters,
}

/// How the players' board differs from the grid that the rules are played on. Only names and
/// pictures depend on it, so a variant can share the code of another that it mirrors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    /// The grid's `WHITE` is the players' Black, and its top row is their bottom row.
    pub swaps_colours: bool,
    /// The corner at each player's left is light, and is not played on.
    pub light_corner: bool,
}

impl View {
    pub const PLAIN: Self = Self { swaps_colours: false, light_corner: false };
}

/// A variant's endgame tables. They hold for its own rules only.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EndgameTables {
    /// The file in `weights/` with the wins, draws and losses.
    pub results: &'static str,
    /// The most pieces on the board there. Neither side has more than three.
    pub pieces: u32,
    pub distances: Option<DistanceTable>,
}

impl EndgameTables {
    /// The search uses the tables once this many captures would lead into them.
    pub const CAPTURES_AHEAD: u32 = 3;

    const fn has_layout_of(&self, base: &Self) -> bool {
        self.pieces == base.pieces
            && match (self.distances, base.distances) {
                (Some(own), Some(other)) => own.pieces == other.pieces && own.men == other.men,
                (own, _) => own.is_none(),
            }
    }
}

/// A table of the plies until the end, and which positions it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DistanceTable {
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

#[derive(Debug, PartialEq, Eq)]
pub struct Spec {
    pub grid: Grid,
    pub view: View,
    /// The colour on the grid that opens the game.
    pub first: usize,
    /// Each colour's men at the start.
    pub start: [u64; 2],
    pub men_capture: MenCapture,
    pub flying_kings: bool,
    /// Whether captures run along ranks and files as well as diagonals.
    pub eight_directions: bool,
    /// How many steps in a row one king may make while its side has a man.
    pub king_steps_in_a_row: Option<u8>,
    pub choice: CaptureChoice,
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
    pub endgame: Option<EndgameTables>,
}

impl Spec {
    /// Whether a man of this colour may jump in this direction.
    #[inline(always)]
    pub const fn man_jumps(&self, colour: usize, direction: usize) -> bool {
        self.men_capture.allows(&self.grid, colour, direction)
    }

    /// The bound on the directions of captures.
    pub const fn directions(&self) -> usize {
        if self.eight_directions { 8 } else { 4 }
    }

    /// Whether these rules agree with `base` in all that is compiled into a rule set.
    pub const fn can_share(&self, base: &Self) -> bool {
        let has_same_layout = match (self.endgame, base.endgame) {
            (Some(own), Some(other)) => own.has_layout_of(&other),
            (own, _) => own.is_none(),
        };
        self.grid.squares == base.grid.squares
            && self.first == base.first
            && self.start[0] == base.start[0]
            && self.flying_kings == base.flying_kings
            && self.eight_directions == base.eight_directions
            && self.king_steps_in_a_row.is_some() == base.king_steps_in_a_row.is_some()
            && self.lifts_at_once == base.lifts_at_once
            && has_same_layout
    }
}

/// Rules that the generator and the search are compiled for. Each copy of those adds to the
/// download, so variants with the same board and the same steps share one.
pub trait RuleSet: Copy + Debug + PartialEq {
    /// The rules of the variant that it is named for. Read from here only what
    /// [`Spec::can_share`] compares, and the rest from [`Draughts::spec`](super::Draughts::spec).
    const BASE: &'static Spec;
    /// Whether other variants use it too.
    const IS_SHARED: bool;

    /// `spec` itself, but as a constant where only one variant can be meant.
    #[inline(always)]
    fn known(spec: &'static Spec) -> &'static Spec {
        if Self::IS_SHARED { spec } else { Self::BASE }
    }
}
