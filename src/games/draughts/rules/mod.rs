//! Every game of draughts, on one generator.

mod captures;
mod choice;
mod draws;
pub mod generate;
mod grid;
mod position;
mod spec;

use std::marker::PhantomData;

pub use choice::{CaptureChoice, Haul};
pub use draws::Counters;
pub use grid::{BLACK, Grid, WHITE, opposite, squares};
pub use position::{KingRun, Move, Position};
pub use spec::{
    DistanceTable, DrawBook, EndgameTables, FarRow, MenCapture, RuleSet, Spec, SquareNames, View,
};

use crate::core::{EndReason, Frame, Moves, Rules, Seat, Verdict, repeats};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draughts<S> {
    /// Whether the draw rules apply.
    pub adjudicate: bool,
    /// Whether any move of a man restarts the general count, or only a capture or a crowning.
    pub men_restart: bool,
    spec: &'static Spec,
    rule_set: PhantomData<S>,
}

impl<S: RuleSet> Draughts<S> {
    /// The default options of a variant that can share the rule set `S`.
    pub(crate) fn new(spec: &'static Spec) -> Self {
        let men_restart = spec.draws != DrawBook::English;
        Self { adjudicate: true, men_restart, spec, rule_set: PhantomData }
    }

    /// The variant's own rules.
    #[inline(always)]
    pub fn spec(&self) -> &'static Spec {
        S::known(self.spec)
    }
}

impl<S: RuleSet> Rules for Draughts<S> {
    type Position = Position;
    type Move = Move;
    type Counters = Counters;

    #[inline]
    fn turn(&self, position: &Position) -> Seat {
        position.mover() ^ S::BASE.first
    }

    #[inline]
    fn hash(&self, position: &Position) -> u64 {
        position.hash
    }

    #[inline]
    fn legal_moves(&self, position: &Position, moves: &mut Moves<Move>) {
        generate::legal_moves::<S>(self.spec(), position, moves);
    }

    #[inline(always)]
    fn count_moves(&self, position: &Position) -> usize {
        generate::count_moves::<S>(self.spec(), position)
    }

    #[inline]
    fn has_moves(&self, position: &Position) -> bool {
        // Only a set-up position has the side that just moved without pieces.
        position.pieces[position.mover() ^ 1] != 0
            && (generate::own_steps::<S>(position) > 0
                || generate::own_jumpers::<S>(self.spec(), position) != 0)
    }

    #[inline(always)]
    fn play(&self, position: &Position, mv: Move) -> Position {
        position.play_under(S::BASE, mv)
    }

    fn first_counters(&self, position: &Position) -> Counters {
        Counters::first(self.spec(), position)
    }

    #[inline(always)]
    fn next_counters(&self, before: &Frame<Self>, mv: Move, after: &Position) -> Counters {
        before.counters.next(self.spec(), self.men_restart, &before.position, mv, after)
    }

    fn stuck(&self, position: &Position) -> Verdict {
        let alone = position.pieces[position.mover() ^ 1] == 0;
        Verdict::win(self.turn(position) ^ usize::from(!alone), EndReason::NoMoves)
    }

    #[inline]
    fn adjudicate(&self, frames: &[Frame<Self>]) -> Option<Verdict> {
        let Frame { position, counters } = frames.last().filter(|_| self.adjudicate)?;
        let one_each = || position.pieces.iter().all(|pieces| pieces.is_power_of_two());
        let mut earlier = repeats(self, frames, counters.reversible.into());
        if self.spec().draws == DrawBook::Turkish && one_each() {
            Some(Verdict::draw(EndReason::Material))
        } else if earlier.nth(self.spec().draws.occurrences() - 2).is_some() {
            Some(Verdict::draw(EndReason::Repetition))
        } else {
            (counters.plies_left(self.spec()) == 0).then_some(Verdict::draw(EndReason::MoveLimit))
        }
    }
}
