//! Draughts in words. The work is done on a `Spec` at run time, the same for every variant.

pub(crate) mod ballot;
mod describe;
pub(crate) mod fen;
pub(crate) mod names;
pub(crate) mod options;
mod read;
mod refusal;
mod walk;

use crate::core::data::{self, Diagram, Route, Side};
use crate::core::error::Result;
use crate::core::notation::Notation;
use crate::core::options::Object;
use crate::core::{Moves, Rules};
use crate::games::draughts::rules::{Draughts, Move, Position, RuleSet};
use options::DraughtsOptions;

impl<S: RuleSet> Notation for Draughts<S> {
    type Options = DraughtsOptions;

    fn options(&self) -> DraughtsOptions {
        DraughtsOptions::of(self)
    }

    fn sides(&self) -> &'static [Side] {
        names::sides(S::SPEC)
    }

    fn start_fen(&self, _: &Object) -> Result<String> {
        Ok(self.fen(&Position::new(S::SPEC.start, 0, S::SPEC.first)))
    }

    fn read_diagram(&self, text: &str) -> Result<Diagram> {
        Ok(self.diagram(&fen::read(S::SPEC, text)?))
    }

    fn write_diagram(&self, diagram: &Diagram) -> Result<String> {
        Ok(self.fen(&fen::from_diagram(S::SPEC, diagram)?))
    }

    fn read_fen(&self, text: &str) -> Result<Position> {
        fen::check(S::SPEC, fen::read(S::SPEC, text)?)
    }

    fn fen(&self, position: &Position) -> String {
        fen::write(S::SPEC, position)
    }

    fn diagram(&self, position: &Position) -> Diagram {
        fen::diagram(S::SPEC, position)
    }

    fn square(&self, text: &str) -> Option<String> {
        names::read(S::SPEC, text).map(|square| names::name(S::SPEC, square))
    }

    fn read_move(&self, position: &Position, text: &str) -> Result<Move> {
        let mut legal = Moves::new();
        self.legal_moves(position, &mut legal);
        read::read_move(S::SPEC, position, &legal, text)
    }

    fn describe(&self, position: &Position, mv: Move) -> data::Move {
        let mut rivals = Moves::new();
        if mv.captured.count_ones() > 1 {
            self.legal_moves(position, &mut rivals);
        }
        self.describe_among(position, &rivals, mv)
    }

    fn describe_among(&self, position: &Position, legal: &[Move], mv: Move) -> data::Move {
        describe::describe(S::SPEC, position, legal, mv)
    }

    fn key(&self, position: &Position, mv: Move) -> u32 {
        describe::key(position, mv)
    }

    fn routes(&self, position: &Position, mv: Move) -> Vec<Route> {
        describe::routes(S::SPEC, position, mv)
    }
}
