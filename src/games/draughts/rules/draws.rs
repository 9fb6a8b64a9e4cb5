//! The counts that draw a game of draughts. All run side by side, in plies.

use super::{BLACK, DrawBook, Grid, Move, Position, Spec, WHITE};

/// An ending with few pieces, which has a count of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Ending {
    #[default]
    None,
    /// One or two pieces against a lone king.
    UpToTwo,
    /// Three pieces against a lone king.
    Three,
    /// Both sides have a king, with four or five pieces on the board.
    FourOrFive,
    SixOrSeven,
    /// Kings and no men.
    ThreeKingsToOne,
    TwoKingsToOne,
    KingToKing,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counters {
    /// Plies since a move that can never be undone: how far back a repetition can lie.
    pub reversible: u16,
    /// The rule book's general count.
    pub quiet: u16,
    ending: Ending,
    in_ending: u8,
    /// One more than the plies for which a lone king has had the long diagonal to itself, or 0.
    on_diagonal: u8,
}

const LONG_DIAGONAL: u64 = {
    let (mut bits, mut row) = (0, 0);
    while row < 8 {
        bits |= 1 << Grid::DARK_8.at(row, 7 - row).unwrap();
        row += 1;
    }
    bits
};

#[inline(always)]
fn ending(book: DrawBook, position: &Position) -> Ending {
    let [white, black] = position.pieces;
    if white & position.kings == 0 || black & position.kings == 0 {
        return Ending::None;
    }
    let lone = white.is_power_of_two() || black.is_power_of_two();
    let only_kings = white | black == position.kings;
    match (book, (white | black).count_ones()) {
        (DrawBook::Fmjd | DrawBook::Idf, 2 | 3) => Ending::UpToTwo,
        (DrawBook::Fmjd, 4) if lone => Ending::Three,
        (DrawBook::Idf, 4 | 5) => Ending::FourOrFive,
        (DrawBook::Idf, 6 | 7) => Ending::SixOrSeven,
        (DrawBook::Pool, 4) if lone && only_kings => Ending::ThreeKingsToOne,
        (DrawBook::Frisian, 3) if only_kings => Ending::TwoKingsToOne,
        (DrawBook::Frisian, 2) => Ending::KingToKing,
        _ => Ending::None,
    }
}

/// Whether a lone king stands alone on the long diagonal, against three pieces.
fn holds_diagonal(position: &Position) -> bool {
    [WHITE, BLACK].into_iter().any(|colour| {
        let (lone, others) = (position.pieces[colour], position.pieces[colour ^ 1]);
        lone.is_power_of_two()
            && others.count_ones() == 3
            && position.occupied() & LONG_DIAGONAL == lone
    })
}

impl DrawBook {
    /// The limit of the general count, if there is one.
    #[inline(always)]
    const fn quiet_plies(self) -> Option<u16> {
        match self {
            Self::English | Self::Italian => Some(80),
            Self::Pool => Some(60),
            Self::Fmjd => Some(50),
            Self::Spanish => Some(40),
            Self::Idf => Some(30),
            Self::Turkish | Self::Frisian => None,
        }
    }

    /// The game is drawn when a position arises this many times.
    pub const fn occurrences(self) -> usize {
        if matches!(self, Self::Italian) { 4 } else { 3 }
    }
}

impl Counters {
    #[inline(always)]
    pub fn first(spec: &Spec, position: &Position) -> Self {
        let ending = ending(spec.draws, position);
        let on_diagonal = u8::from(ending == Ending::FourOrFive && holds_diagonal(position));
        // This count ends on a move of the lone king, so it is a ply shorter if that king begins.
        let lone_begins = || position.pieces[position.mover()].is_power_of_two();
        let in_ending = u8::from(ending == Ending::ThreeKingsToOne && lone_begins());
        Self { ending, in_ending, on_diagonal, ..Self::default() }
    }

    /// `men_restart` says whether any move of a man restarts the general count.
    #[inline(always)]
    pub fn next(
        self,
        spec: &Spec,
        men_restart: bool,
        before: &Position,
        mv: Move,
        after: &Position,
    ) -> Self {
        let mut next = Self::first(spec, after);
        let by_man = !before.is_king(mv.from);
        let changes_material = mv.captured != 0 || mv.crowns;
        let sideways = !spec.grid.diagonal && mv.from.abs_diff(mv.to) == 1;
        if !changes_material && (!by_man || sideways) {
            next.reversible = self.reversible.saturating_add(1);
        }
        if !(changes_material || by_man && men_restart) {
            next.quiet = self.quiet.saturating_add(1);
        }
        let never_restarts = matches!(next.ending, Ending::UpToTwo | Ending::Three);
        if next.ending == self.ending && (never_restarts || !changes_material) {
            next.in_ending = self.in_ending.saturating_add(1);
        }
        if next.on_diagonal != 0 {
            next.on_diagonal = self.on_diagonal.saturating_add(1);
        }
        next
    }

    /// The plies left until the nearest count draws the game.
    #[inline(always)]
    pub fn plies_left(self, spec: &Spec) -> u16 {
        let left = match spec.draws.quiet_plies() {
            Some(plies) => plies.saturating_sub(self.quiet),
            None => u16::MAX,
        };
        let limit: u8 = match self.ending {
            Ending::None => return left,
            Ending::UpToTwo => 10,
            Ending::Three => 32,
            Ending::FourOrFive => 60,
            Ending::SixOrSeven => 120,
            Ending::ThreeKingsToOne => 26,
            Ending::TwoKingsToOne => 14,
            Ending::KingToKing => 4,
        };
        let left = left.min(limit.saturating_sub(self.in_ending).into());
        match self.on_diagonal {
            0 => left,
            held => left.min(10u8.saturating_sub(held - 1).into()),
        }
    }
}
