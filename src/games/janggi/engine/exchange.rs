//! Static exchange evaluation: what a move wins once both sides have captured on its point.

use crate::core::Seat;
use crate::games::janggi::rules::board::{Bits, Point, bit, has, points};
use crate::games::janggi::rules::{Janggi, Layer, Move, Piece, Position, Unit, View};

/// Worth in play, which is not quite the points count.
const VALUES: [i32; 7] = [750, 400, 300, 190, 170, 110, 10_000];

#[inline(always)]
pub fn value(unit: Unit) -> i32 {
    VALUES[unit.first as usize] + unit.second.map_or(0, |second| VALUES[second as usize])
}

#[inline(always)]
pub fn victim<L: Layer>(position: &Position<L>, mv: Move) -> i32 {
    if has(position.sides[position.turn() ^ 1], mv.to()) {
        value(position.unit(mv.to()))
    } else {
        0
    }
}

impl<L: Layer> Janggi<L> {
    /// The cheapest piece among `view.attackers` that can capture on a point.
    #[inline(always)]
    fn cheapest(
        &self,
        position: &Position<L>,
        side: Seat,
        to: Point,
        view: View,
    ) -> Option<(Point, Piece)> {
        let lines = self.tables.at(to);
        let among = |piece, reach: Bits| position.all(piece) & reach & view.attackers;
        let obstacles = |from| self.tables.path(from, to) & view.occupied;
        let clear = |piece, reach| {
            points(among(piece, reach)).find(|&from| obstacles(from) == 0).map(|from| (from, piece))
        };
        let cannon = || {
            let able = if has(view.cannons, to) { 0 } else { among(Piece::Cannon, lines.all) };
            let screened = |&from: &Point| {
                obstacles(from).is_power_of_two() && obstacles(from) & view.cannons == 0
            };
            points(able).find(screened).map(|from| (from, Piece::Cannon))
        };
        clear(Piece::Soldier, lines.soldier_sources[side & 1])
            .or_else(|| clear(Piece::Guard, lines.palace_steps))
            .or_else(|| clear(Piece::Elephant, lines.elephant_targets))
            .or_else(|| clear(Piece::Horse, lines.horse_targets))
            .or_else(cannon)
            .or_else(|| clear(Piece::Chariot, lines.all))
            .or_else(|| clear(Piece::General, lines.palace_steps))
    }

    /// Whether the exchange that a move starts wins at least `least`. Pins are ignored.
    pub(super) fn exchange(&self, position: &Position<L>, mv: Move, least: i32) -> bool {
        let (to, mut side) = (mv.to(), position.turn());
        let mut swing = victim(position, mv) - least;
        if swing < 0 {
            return false;
        }
        let host = L::STACKS && has(position.sides[side], to);
        swing = value(mv.movers()) + if host { value(position.unit(to)) } else { 0 } - swing;
        if swing <= 0 || mv.piece() == Piece::General {
            return true;
        }
        let mut view = View::after(position, mv);
        let mut wins = true;
        loop {
            side ^= 1;
            view.attackers = position.sides[side] & view.occupied & !bit(to);
            let Some((from, piece)) = self.cheapest(position, side, to, view) else { return wins };
            wins = !wins;
            swing = VALUES[piece as usize] - swing;
            if swing < i32::from(wins) {
                return wins;
            }
            view.occupied &= !bit(from);
            view.cannons &= !(bit(from) | bit(to));
            view.cannons |= if piece == Piece::Cannon { bit(to) } else { 0 };
        }
    }
}
