//! Janggi and Eopgi in words.

mod describe;
pub(crate) mod fen;
pub(crate) mod handicap;
pub(crate) mod names;
pub(crate) mod options;
mod refusal;
mod request;
pub(crate) mod setup;

use crate::core::data::{self, Diagram, Kind, Side};
use crate::core::error::{Error, Result};
use crate::core::notation::Notation;
use crate::core::options::Object;
use crate::core::{Moves, text};
use crate::games::janggi::rules::board::{Bits, bit, has};
use crate::games::janggi::rules::{Counters, Janggi, Layer, Move, Position, Scope};
use options::{JanggiOptions, JanggiSetups};
use refusal::Referee;
use request::{Request, Travel};
use setup::Setup;

impl<L: Layer> Janggi<L> {
    fn within(&self, position: &Position<L>, scope: Scope, moves: &mut Moves<Move>) {
        self.list(position, self.in_check(position, position.turn()), scope, moves);
    }

    /// The candidates are the unit's other moves to that point, or else all of its moves.
    #[cold]
    fn refuse(&self, position: &Position<L>, travel: Travel) -> Error {
        let mut moves = Moves::new();
        self.within(position, Scope { from: bit(travel.from), to: Bits::MAX }, &mut moves);
        let same_point = moves.iter().any(|mv| mv.to() == travel.to);
        let meant = moves.iter().filter(|mv| !same_point || mv.to() == travel.to);
        let rules = Janggi::new(self.book, self.stacking);
        Referee { rules, position: position.stacked(), eopgi: L::STACKS }
            .refuse(travel)
            .with_candidates(meant.map(|&mv| self.describe(position, mv)).collect())
    }
}

fn captures<L: Layer>(position: &Position<L>, mv: Move) -> bool {
    has(position.sides[position.turn() ^ 1], mv.to())
}

impl<L: Layer> Notation for Janggi<L> {
    type Options = JanggiOptions;

    fn options(&self) -> JanggiOptions {
        JanggiOptions::of(&self.book, &self.stacking)
    }

    fn sides(&self) -> &'static [Side] {
        &names::SIDES
    }

    fn start_fen(&self, setup: &Object, handicap: &[Kind]) -> Result<String> {
        let JanggiSetups { cho, han } = JanggiSetups::read(setup)?;
        handicap::apply(fen::start(cho as usize, han as usize, L::STACKS), handicap, L::STACKS)
    }

    fn read_diagram(&self, text: &str) -> Result<Diagram> {
        Ok(fen::read(text, L::STACKS)?.diagram())
    }

    fn write_diagram(&self, diagram: &Diagram) -> Result<String> {
        Ok(fen::write(&Setup::from_diagram(diagram, L::STACKS.then_some(&self.stacking))?))
    }

    fn read_fen(&self, text: &str) -> Result<Position<L>> {
        fen::read(text, L::STACKS)?.position(self)
    }

    fn fen(&self, position: &Position<L>) -> String {
        fen::write(&Setup::of(&position.stacked()))
    }

    fn diagram(&self, position: &Position<L>) -> Diagram {
        Setup::of(&position.stacked()).diagram()
    }

    fn square(&self, text: &str) -> Option<String> {
        names::read(text).map(names::name)
    }

    fn read_move(&self, position: &Position<L>, text: &str) -> Result<Move> {
        let general = position.generals[position.turn()];
        let travel = match request::parse(text) {
            Some(Request::Travel(travel)) => travel,
            Some(Request::Pass) => Travel { from: general, to: general, named: None, kind: None },
            None => return Err(text::unreadable(text, "b1c3, 02마83, pass")),
        };
        let mut moves = Moves::new();
        self.within(position, Scope { from: bit(travel.from), to: bit(travel.to) }, &mut moves);
        moves.iter().copied().find(|&mv| travel.is(mv)).ok_or_else(|| self.refuse(position, travel))
    }

    fn describe(&self, position: &Position<L>, mv: Move) -> data::Move {
        describe::describe(mv, position.turn(), captures(position, mv))
    }

    fn key(&self, position: &Position<L>, mv: Move) -> u32 {
        mv.bits() | (position.turn() as u32) << 23 | u32::from(captures(position, mv)) << 24
    }

    fn checked(&self, counters: &Counters) -> bool {
        counters.in_check
    }

    fn points(&self, position: &Position<L>) -> Option<[f64; 2]> {
        Some(self.book.with_komi(position.points))
    }

    fn moves_until_stacking(&self, position: &Position<L>) -> u32 {
        self.stacking.opens_at.saturating_sub(position.ply).div_ceil(2)
    }
}
