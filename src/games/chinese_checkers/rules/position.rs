use super::holes::{Hole, Holes};
use super::star::BOARD;
use crate::core::Seat;

/// A start and an end. A pass has one of the player's marbles as both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Move {
    pub from: Hole,
    pub to: Hole,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    /// By seat.
    pub marbles: [Holes; 6],
    pub turn: Seat,
    /// For each seat, its number in the order of finishing, or 0.
    pub arrivals: [u8; 6],
    /// One bit for each seat that has finished and no longer moves.
    pub(super) resting: u8,
    /// One bit for each seat that resting marbles keep from ever finishing.
    pub(super) stranded: u8,
    pub(super) over: bool,
}

impl Position {
    /// Every marble, with everything off the board.
    pub fn taken(&self) -> Holes {
        self.marbles.iter().fold(!BOARD, |taken, &marbles| taken | marbles)
    }

    pub fn has_finished(&self, seat: Seat) -> bool {
        self.arrivals[seat] > 0
    }

    /// Gives a seat the next place.
    pub fn finish(&mut self, seat: Seat) {
        self.arrivals[seat] = self.arrivals.iter().max().map_or(1, |last| last + 1);
    }

    /// The seats that have finished, in that order.
    pub fn finishers(&self) -> impl Iterator<Item = Seat> {
        (1..7).map_while(|number| self.finisher(number))
    }

    fn finisher(&self, number: u8) -> Option<Seat> {
        self.arrivals.iter().position(|&arrival| arrival == number)
    }

    pub fn is_over(&self) -> bool {
        self.over
    }
}
