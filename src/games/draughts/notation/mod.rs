//! Draughts in words. The work is done on a `Spec` at run time, the same for every variant.

pub(crate) mod ballot;
mod describe;
pub(crate) mod fen;
mod king_runs;
mod memo;
pub(crate) mod names;
pub(crate) mod options;
mod read;
mod refusal;
mod walk;

use crate::core::data::{self, Diagram, Kind, Route, Side};
use crate::core::error::Result;
use crate::core::notation::Notation;
use crate::core::options::Object;
use crate::core::{Moves, Rules};
use crate::games::draughts::rules::{Draughts, Move, Position, RuleSet};
use options::DraughtsOptions;

impl<S: RuleSet> Draughts<S> {
    fn remembered_moves(&self, position: &Position, legal: &mut Moves<Move>) {
        memo::legal_moves(self.spec(), position, legal, &|moves| self.legal_moves(position, moves));
    }
}

impl<S: RuleSet> Notation for Draughts<S> {
    type Options = DraughtsOptions;

    fn options(&self) -> DraughtsOptions {
        DraughtsOptions::of(self)
    }

    fn sides(&self) -> &'static [Side] {
        names::sides(self.spec())
    }

    fn start_fen(&self, _: &Object, _: &[Kind]) -> Result<String> {
        Ok(self.fen(&Position::new(self.spec().start, 0, self.spec().first)))
    }

    fn read_diagram(&self, text: &str) -> Result<Diagram> {
        Ok(self.diagram(&fen::read(self.spec(), text)?))
    }

    fn write_diagram(&self, diagram: &Diagram) -> Result<String> {
        Ok(self.fen(&fen::from_diagram(self.spec(), diagram)?))
    }

    fn read_fen(&self, text: &str) -> Result<Position> {
        fen::check(self.spec(), fen::read(self.spec(), text)?)
    }

    fn fen(&self, position: &Position) -> String {
        fen::write(self.spec(), position)
    }

    fn diagram(&self, position: &Position) -> Diagram {
        fen::diagram(self.spec(), position)
    }

    fn square(&self, text: &str) -> Option<String> {
        names::read(self.spec(), text).map(|square| names::name(self.spec(), square))
    }

    fn read_move(&self, position: &Position, text: &str) -> Result<Move> {
        let mut legal = Moves::new();
        self.remembered_moves(position, &mut legal);
        read::read_move(self.spec(), position, &legal, text)
    }

    fn describe(&self, position: &Position, mv: Move) -> data::Move {
        let mut rivals = Moves::new();
        if mv.captured.count_ones() > 1 {
            self.remembered_moves(position, &mut rivals);
        }
        self.describe_among(position, &rivals, mv)
    }

    fn describe_among(&self, position: &Position, legal: &[Move], mv: Move) -> data::Move {
        memo::remember(self.spec(), position, legal);
        describe::describe(self.spec(), position, legal, mv)
    }

    fn key(&self, position: &Position, mv: Move) -> u32 {
        describe::key(position, mv)
    }

    fn routes(&self, position: &Position, mv: Move, landings: Option<&str>) -> Vec<Route> {
        match landings {
            Some(landings) => describe::routes_after(self.spec(), position, mv, landings),
            None => describe::routes(self.spec(), position, mv),
        }
    }
}
