//! Janggi and Eopgi in words.

pub(crate) mod algebraic;
mod describe;
pub(crate) mod fen;
mod formation;
pub(crate) mod handicap;
pub(crate) mod korean_board;
pub(crate) mod names;
pub(crate) mod options;
mod refusal;
mod request;
pub(crate) mod setup;

use crate::core::data::{self, Diagram, Kind, Side};
use crate::core::error::{Error, Result};
use crate::core::message::Message;
use crate::core::notation::Notation;
use crate::core::options::Object;
use crate::core::{Frame, Moves, text};
use crate::games::janggi::rules::board::{Bits, bit, has};
use crate::games::janggi::rules::{Counters, Janggi, Layer, Move, Position, Scope};
use algebraic::Algebraic;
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

    /// The move that a text in algebraic notation means. Nothing if it is in another notation.
    /// `is_id` says that it could also be an id with a capital, as `C2e5` could.
    fn read_algebraic(
        &self,
        position: &Position<L>,
        text: &str,
        is_id: bool,
    ) -> Option<Result<Move>> {
        let algebraic = Algebraic::read(text)?;
        if let Some(from) = algebraic.start() {
            let travel = Travel { from, to: algebraic.to, named: None, kind: None };
            return Some(self.read_travel(position, travel));
        }
        let mut moves = Moves::new();
        self.within(position, Scope { from: Bits::MAX, to: bit(algebraic.to) }, &mut moves);
        // A rank is given only to tell two such pieces apart.
        let is_needed = moves.iter().filter(|&&mv| algebraic.names_piece_of(mv)).count() > 1;
        let fitting: Vec<_> = moves.iter().copied().filter(|&mv| algebraic.fits(mv)).collect();
        match fitting[..] {
            [only] if is_needed || !is_id => Some(Ok(only)),
            _ if is_id => None,
            _ => {
                let candidates = fitting.iter().map(|&mv| self.describe(position, mv)).collect();
                Some(Err(algebraic.refusal(fitting.len())?.with_candidates(candidates)))
            }
        }
    }

    fn read_travel(&self, position: &Position<L>, travel: Travel) -> Result<Move> {
        let mut moves = Moves::new();
        self.within(position, Scope { from: bit(travel.from), to: bit(travel.to) }, &mut moves);
        moves.iter().copied().find(|&mv| travel.is(mv)).ok_or_else(|| self.refuse(position, travel))
    }
}

fn starts_on_own_piece<L: Layer>(position: &Position<L>, request: Option<Request>) -> bool {
    let own = position.sides[position.turn()];
    matches!(request, Some(Request::Travel(travel)) if has(own, travel.from))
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
        let request = request::parse(text);
        if (request.is_none() || text.starts_with(|first: char| first.is_ascii_uppercase()))
            && let Some(read) =
                self.read_algebraic(position, text, starts_on_own_piece(position, request))
        {
            return read;
        }
        let travel = match request {
            Some(Request::Travel(travel)) => travel,
            Some(Request::Pass) => Travel { from: general, to: general, named: None, kind: None },
            None => return Err(text::unreadable(text, "b1c3, 02마83, pass")),
        };
        self.read_travel(position, travel)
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

    /// Eopgi has no named formations.
    fn formations(&self, frames: &[Frame<Self>]) -> Option<Message> {
        if L::STACKS { None } else { formation::name(frames) }
    }

    fn moves_until_stacking(&self, position: &Position<L>) -> u32 {
        self.stacking.opens_at.saturating_sub(position.ply).div_ceil(2)
    }
}
