//! A board that nobody has checked yet, and what makes it a possible position.

use super::names::{self, KINDS, SIDES, in_words, name};
use crate::core::data::{self, Diagram, Side};
use crate::core::error::{Code, Error, Result};
use crate::core::message::{Message, message};
use crate::core::{Seat, text};
use crate::games::janggi::rules::board::{
    Bits, CHO, HAN, PALACES, Point, bit, file, has, points, rank,
};
use crate::games::janggi::rules::{
    Janggi, Layer, Passing, Piece, Position, Stacked, Stacking, Unit,
};

/// The rank on which each side's soldiers start, from 0.
pub const SOLDIER_RANKS: [u8; 2] = [3, 6];

pub struct Setup {
    pub cells: [Option<(Seat, Unit)>; 90],
    pub unmoved: Bits,
    pub ply: u32,
    pub quiet: u32,
}

impl Default for Setup {
    fn default() -> Self {
        Self { cells: [None; 90], unmoved: 0, ply: 0, quiet: 0 }
    }
}

impl Setup {
    pub fn of(position: &Position<Stacked>) -> Self {
        let (ply, quiet) = (position.ply, position.quiet);
        let mut setup = Self { unmoved: position.unmoved(), ply, quiet, ..Self::default() };
        for point in points(position.occupied()) {
            setup.cells[usize::from(point)] =
                position.side_at(point).map(|side| (side, position.unit(point)));
        }
        setup
    }

    fn units(&self) -> impl Iterator<Item = (Point, Seat, Unit)> {
        (0..90)
            .zip(&self.cells)
            .filter_map(|(point, cell)| cell.map(|(side, unit)| (point, side, unit)))
    }

    pub fn diagram(&self) -> Diagram {
        let piece = |(point, side, unit): (Point, Seat, Unit)| data::Piece {
            square: name(point),
            side: SIDES[side],
            kinds: names::kinds(unit),
            unmoved: has(self.unmoved, point),
        };
        Diagram {
            pieces: self.units().map(piece).collect(),
            turn: SIDES[self.ply as Seat & 1],
            move_number: Some(self.ply / 2 + 1).filter(|&number| number > 1),
            quiet_plies: Some(self.quiet).filter(|&plies| plies > 0),
            king_steps: None,
        }
    }

    /// `stacking` is none for plain Janggi.
    pub fn from_diagram(diagram: &Diagram, stacking: Option<&Stacking>) -> Result<Self> {
        text::check_set(diagram, &SIDES, &KINDS, if stacking.is_some() { 2 } else { 1 })?;
        let seat = |side| usize::from(side == Side::Han);
        let piece = |kind| Piece::ALL[KINDS.iter().position(|known| known == kind).unwrap_or(0)];
        let mut setup = Self {
            ply: diagram.move_number.unwrap_or(1).saturating_sub(1) * 2,
            quiet: diagram.quiet_plies.unwrap_or(0),
            ..Self::default()
        };
        for placed in &diagram.pieces {
            let point = names::read(&placed.square)
                .ok_or_else(|| text::no_square(Code::BadPosition, &placed.square))?;
            let (side, first) = (seat(placed.side), piece(&placed.kinds[0]));
            let second = placed.kinds.get(1).map(piece);
            let unit = second.map_or(Unit::single(first), |second| Unit::stack(first, second));
            if setup.cells[usize::from(point)].replace((side, unit)).is_some() {
                return Err(text::square_twice(in_words(point)));
            }
            if let Some(stacking) = stacking {
                if placed.unmoved && setup.holds_starting_soldier(point) {
                    setup.unmoved |= bit(point);
                }
                // A board that already has a stack is past the moves without stacking.
                if second.is_some() {
                    setup.ply = setup.ply.max(stacking.opens_at);
                }
            }
        }
        setup.ply += seat(diagram.turn) as u32;
        Ok(setup)
    }

    pub fn holds_starting_soldier(&self, point: Point) -> bool {
        self.cells[usize::from(point)].is_some_and(|(side, unit)| {
            unit == Unit::single(Piece::Soldier)
                && rank(point) == SOLDIER_RANKS[side]
                && file(point) & 1 == 0
        })
    }

    fn check(&self, stacking: &Stacking) -> Result<()> {
        let (mut generals, mut pieces) = ([0u32; 2], [0u32; 2]);
        for (point, side, unit) in self.units() {
            generals[side] += u32::from(unit.holds(Piece::General));
            pieces[side] += unit.members().count() as u32;
            if let Some(fault) = fault(point, side, unit, stacking) {
                return Err(Error::position(message!(
                    "janggi-point-fault",
                    square = in_words(point),
                    fault
                )));
            }
        }
        for side in [CHO, HAN] {
            if generals[side] != 1 {
                return Err(Error::position(message!(
                    "janggi-generals",
                    side = SIDES[side],
                    count = generals[side]
                )));
            }
            if pieces[side] > 16 {
                return Err(text::too_many_pieces(SIDES[side], pieces[side], 16));
            }
        }
        Ok(())
    }

    pub fn position<L: Layer>(&self, rules: &Janggi<L>) -> Result<Position<L>> {
        self.check(&rules.stacking)?;
        let mut position = Position::empty(self.ply, self.quiet);
        for (point, side, unit) in self.units() {
            position.put(side, unit, point);
        }
        for point in points(self.unmoved) {
            position.toggle_unmoved(point);
        }
        let waiting = position.turn() ^ 1;
        if rules.in_check(&position, waiting) {
            // Only the pass that accepts bikjang leaves a general in check.
            if !rules.under_bikjang(&position) {
                return Err(Error::position(message!(
                    "janggi-check-out-of-turn",
                    side = SIDES[waiting]
                )));
            }
            position.passing = Passing::StoppedByBikjang;
        }
        Ok(position)
    }
}

fn fault(point: Point, side: Seat, unit: Unit, stacking: &Stacking) -> Option<Message> {
    if let Some(second) = unit.second
        && let Some(message) = unstackable(unit.first, second, stacking)
    {
        return Some(message);
    }
    let confined = unit.holds(Piece::General) || unit.holds(Piece::Guard);
    (confined && !has(PALACES[side], point)).then(outside_palace)
}

pub fn outside_palace() -> Message {
    message!("janggi-outside-palace")
}

/// Why two pieces never share a point under these rules.
pub fn unstackable(one: Piece, other: Piece, stacking: &Stacking) -> Option<Message> {
    if one == Piece::General || other == Piece::General {
        Some(message!("eopgi-general-stacks"))
    } else if (one == Piece::Guard || other == Piece::Guard) && !stacking.guards {
        Some(message!("eopgi-guard-stacks"))
    } else if one == Piece::Cannon && other == Piece::Cannon && !stacking.cannon_pairs {
        Some(message!("eopgi-cannons-stack"))
    } else {
        None
    }
}
