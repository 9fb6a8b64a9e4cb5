//! Marbles as a FEN or an editor gives them, and the check that they make a position.

use super::names::{SIDES, name, read_placed};
use crate::core::data::{Diagram, Kind, Piece, Side};
use crate::core::error::{Error, Result};
use crate::core::message::message;
use crate::core::text;
use crate::games::chinese_checkers::rules::star::Camp;
use crate::games::chinese_checkers::rules::{ChineseCheckers, Hole, Holes, Position, SEATINGS};

/// Everything is by camp, not by seat.
#[derive(Default)]
pub struct Setup {
    pub camps: &'static [Camp],
    pub marbles: [Holes; 6],
    pub turn: Camp,
    /// The first to have finished. Any others whose goals are full follow, from A to F.
    pub finishers: Vec<Camp>,
}

impl Setup {
    pub fn put(&mut self, hole: Hole, camp: Camp) -> Result<()> {
        if self.marbles.iter().any(|marbles| marbles.has(hole)) {
            return Err(text::square_twice(name(hole)));
        }
        self.marbles[camp].toggle(hole);
        Ok(())
    }

    pub fn of(rules: &ChineseCheckers, position: &Position) -> Self {
        let mut setup =
            Self { camps: rules.camps, turn: rules.camp(position.turn), ..Self::default() };
        for (&camp, marbles) in rules.camps.iter().zip(position.marbles) {
            setup.marbles[camp] = marbles;
        }
        if setup.position(rules).ok().is_none_or(|plain| plain.arrivals != position.arrivals) {
            setup.finishers = position.finishers().map(|seat| rules.camp(seat)).collect();
        }
        setup
    }

    /// The players are those of `rules`, or else the fewest that include every side shown.
    pub fn from_diagram(rules: &ChineseCheckers, diagram: &Diagram) -> Result<Self> {
        text::check_set(diagram, &SIDES, &[Kind::Marble], 1)?;
        let camp = |side| side as usize - Side::A as usize;
        let mut setup = Self { turn: camp(diagram.turn), ..Self::default() };
        let mut shown = 1 << setup.turn;
        for piece in &diagram.pieces {
            setup.put(read_placed(&piece.square)?, camp(piece.side))?;
            shown |= 1 << camp(piece.side);
        }
        let mut fitting = [&rules.camps].into_iter().chain(&SEATINGS);
        setup.camps = fitting.find(|camps| shown & !mask(camps) == 0).unwrap_or(&rules.camps);
        Ok(setup)
    }

    pub fn diagram(&self) -> Diagram {
        let mut pieces = Vec::new();
        for (marbles, side) in self.marbles.iter().zip(SIDES) {
            for hole in marbles.iter() {
                let (square, kinds) = (name(hole), vec![Kind::Marble]);
                pieces.push(Piece { square, side, kinds, unmoved: false });
            }
        }
        Diagram::new(pieces, SIDES[self.turn])
    }

    pub fn position(&self, rules: &ChineseCheckers) -> Result<Position> {
        if self.camps.len() != rules.players() {
            return Err(Error::position(message!(
                "chinese-checkers-players",
                count = self.camps.len(),
                players = rules.players()
            )));
        }
        let seat_of = |camp| self.camps.iter().position(|&own| own == camp).unwrap_or(0);
        let mut position = Position::default();
        position.turn = seat_of(self.turn);
        for (marbles, &camp) in position.marbles.iter_mut().zip(self.camps) {
            *marbles = self.marbles[camp];
            if marbles.len() != 10 {
                return Err(Error::position(message!(
                    "chinese-checkers-marbles",
                    side = SIDES[camp],
                    count = marbles.len()
                )));
            }
        }
        for &camp in &self.finishers {
            // Only in a team can a player who has finished still move.
            if !rules.teams && (self.marbles[camp] & rules.goal(seat_of(camp))).is_empty() {
                return Err(Error::position(message!(
                    "chinese-checkers-not-home",
                    side = SIDES[camp]
                )));
            }
            position.finish(seat_of(camp));
        }
        rules.settle(&mut position);
        for seat in 0..rules.players() {
            if !position.has_finished(seat) && rules.fills_goal(&position, seat) {
                if position.is_over() {
                    return Err(Error::position(message!(
                        "chinese-checkers-finished-late",
                        side = SIDES[rules.camp(seat)]
                    )));
                }
                position.finish(seat);
                rules.settle(&mut position);
            }
        }
        Ok(position)
    }
}

/// One bit for each camp.
pub fn mask(camps: &[Camp]) -> u8 {
    camps.iter().fold(0, |mask, camp| mask | 1 << camp)
}
