//! The positions, moves and endings of Janggi and Eopgi.

pub mod board;
mod check;
mod endings;
mod generate;
mod movement;
mod moves;
mod position;
mod stacking;
mod tables;

use std::marker::PhantomData;

pub use check::View;
pub use endings::{Book, Counters, JanggiPreset};
pub use generate::Scope;
pub use moves::{Move, Piece, Unit};
pub use position::{Flat, Layer, Passing, Position, Stacked};
pub use stacking::Stacking;
pub use tables::{Tables, tables};

use crate::core::{EndReason, Frame, Moves, Rules, Seat, Verdict};

/// `Janggi<Flat>` is Janggi, and `Janggi<Stacked>` is Eopgi.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Janggi<L> {
    pub book: Book,
    pub stacking: Stacking,
    pub tables: &'static Tables,
    layer: PhantomData<L>,
}

impl<L: Layer> Janggi<L> {
    pub fn new(book: Book, stacking: Stacking) -> Self {
        Self { book, stacking, tables: tables(), layer: PhantomData }
    }

    /// Fills an empty list with the legal moves in `scope`.
    #[inline(never)]
    pub fn list(
        &self,
        position: &Position<L>,
        in_check: bool,
        scope: Scope,
        moves: &mut Moves<Move>,
    ) {
        self.generate(position, in_check, scope, moves);
    }
}

impl<L: Layer> Rules for Janggi<L> {
    type Position = Position<L>;
    type Move = Move;
    type Counters = Counters;

    #[inline]
    fn turn(&self, position: &Position<L>) -> Seat {
        position.turn()
    }

    #[inline]
    fn hash(&self, position: &Position<L>) -> u64 {
        position.hash
    }

    fn legal_moves(&self, position: &Position<L>, moves: &mut Moves<Move>) {
        self.list(position, self.in_check(position, position.turn()), Scope::ALL, moves);
    }

    #[inline(never)]
    fn count_moves(&self, position: &Position<L>) -> usize {
        let mut count = 0;
        self.generate(position, self.in_check(position, position.turn()), Scope::ALL, &mut count);
        count
    }

    fn has_moves(&self, position: &Position<L>) -> bool {
        let may_pass = matches!(position.passing, Passing::No | Passing::Once)
            && !self.in_check(position, position.turn());
        may_pass || self.count_moves(position) > 0
    }

    #[inline(always)]
    fn play(&self, position: &Position<L>, mv: Move) -> Position<L> {
        let mut next = *position;
        if !mv.is_pass() {
            next.travel(mv);
            return next;
        }
        next.end_turn();
        next.passing = if self.under_bikjang(position) {
            Passing::StoppedByBikjang
        } else if position.passing == Passing::Once && self.book.adjudicate {
            Passing::StoppedByPasses
        } else {
            Passing::Once
        };
        next
    }

    fn first_counters(&self, position: &Position<L>) -> Counters {
        Counters { in_check: self.in_check(position, position.turn()), ..Counters::default() }
    }

    #[inline(always)]
    fn next_counters(&self, before: &Frame<Self>, mv: Move, after: &Position<L>) -> Counters {
        self.count(&before.counters, mv, after)
    }

    fn stuck(&self, position: &Position<L>) -> Verdict {
        match position.passing {
            Passing::StoppedByPasses => self.book.stop(position.points, EndReason::Passes),
            Passing::StoppedByBikjang => self.book.stop(position.points, EndReason::Bikjang),
            Passing::No | Passing::Once => Verdict::win(position.turn() ^ 1, EndReason::Checkmate),
        }
    }

    fn adjudicate(&self, frames: &[Frame<Self>]) -> Option<Verdict> {
        self.verdict(frames)
    }
}
