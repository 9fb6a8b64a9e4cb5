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
    match (book, (white | black).count_ones()) {
        (DrawBook::Fmjd | DrawBook::Idf, 2 | 3) => Ending::UpToTwo,
        (DrawBook::Fmjd, 4) if lone => Ending::Three,
        (DrawBook::Idf, 4 | 5) => Ending::FourOrFive,
        (DrawBook::Idf, 6 | 7) => Ending::SixOrSeven,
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

impl Counters {
    #[inline(always)]
    pub fn first(spec: &Spec, position: &Position) -> Self {
        let ending = ending(spec.draws, position);
        let on_diagonal = u8::from(ending == Ending::FourOrFive && holds_diagonal(position));
        Self { ending, on_diagonal, ..Self::default() }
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
        let general: u16 = match spec.draws {
            DrawBook::English => 80,
            DrawBook::Fmjd => 50,
            DrawBook::Idf => 30,
            DrawBook::Turkish => return u16::MAX,
        };
        let left = general.saturating_sub(self.quiet);
        let limit: u8 = match self.ending {
            Ending::None => return left,
            Ending::UpToTwo => 10,
            Ending::Three => 32,
            Ending::FourOrFive => 60,
            Ending::SixOrSeven => 120,
        };
        let left = left.min(limit.saturating_sub(self.in_ending).into());
        match self.on_diagonal {
            0 => left,
            held => left.min(10u8.saturating_sub(held - 1).into()),
        }
    }
}
