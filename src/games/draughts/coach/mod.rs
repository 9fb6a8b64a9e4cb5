//! The themes of draughts.

mod kings;
mod placement;
mod probe;
mod tactics;

use crate::core::message::Message;
use crate::engine::coach::line::DescribedLine;
use crate::engine::coach::reasons::{Mark, Note, Theme};
use crate::engine::coach::{Aspect, FindThemes};
use crate::games::draughts::notation::names;
use crate::games::draughts::rules::generate::legal_moves;
use crate::games::draughts::rules::{Draughts, Move, Position, RuleSet, Spec};
use probe::Probe;

/// A line whose first move is being explained.
struct LineAnalysis<'a> {
    spec: &'static Spec,
    probe: Probe,
    positions: &'a [Position],
    moves: &'a [Move],
    described: &'a DescribedLine,
    /// The colour that makes the first move.
    colour: usize,
}

impl<S: RuleSet> FindThemes for Draughts<S> {
    fn notes(
        &self,
        positions: &[Position],
        moves: &[Move],
        described: &DescribedLine,
        aspect: Aspect,
    ) -> Vec<Note> {
        let (probe, colour) = (Probe::new(self.spec(), legal_moves::<S>), positions[0].mover());
        LineAnalysis { spec: self.spec(), probe, positions, moves, described, colour }.notes(aspect)
    }
}

impl LineAnalysis<'_> {
    fn notes(&self, aspect: Aspect) -> Vec<Note> {
        let notes = match aspect {
            Aspect::Attacks => vec![self.shot(), self.zugzwang(), self.crowning(), self.trap()],
            // A move that must be answered by a capture is about that capture.
            Aspect::Merits if self.probe.must_capture(&self.positions[1]) => Vec::new(),
            Aspect::Merits => vec![self.back_rank_kept(), self.centre()],
            Aspect::Faults => vec![self.support(), self.back_rank_left(), self.edge()],
        };
        notes.into_iter().flatten().collect()
    }

    fn name(&self, square: u8) -> String {
        names::name(self.spec, square)
    }

    /// A note that marks some squares.
    fn note(&self, theme: Theme, sentence: Message, squares: &[u8]) -> Note {
        let shapes = squares.iter().map(|&square| Mark::square(self.name(square))).collect();
        Note { theme, sentence, shapes }
    }

    /// The first move, if it is a man's step.
    fn step(&self) -> Option<Move> {
        let mv = self.moves[0];
        (mv.captured == 0 && !self.positions[0].is_king(mv.from)).then_some(mv)
    }

    fn is_on_side(&self, square: u8) -> bool {
        let (_, column) = self.spec.grid.place(square);
        column == 0 || column == self.spec.grid.size - 1
    }
}

fn men(position: &Position, colour: usize) -> u64 {
    position.pieces[colour] & !position.kings
}

fn has(bits: u64, square: u8) -> bool {
    bits >> square & 1 != 0
}
