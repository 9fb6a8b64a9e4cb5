//! Check and bikjang: what a move may not leave behind.

use super::board::{Bits, CHO, HAN, Point, bit, file, has, points};
use super::{Janggi, Layer, Move, Piece, Position};
use crate::core::Seat;

/// The board as an attacker sees it, now or after a move that is only being tried.
#[derive(Clone, Copy)]
pub struct View {
    pub occupied: Bits,
    pub cannons: Bits,
    /// The attacking side's units.
    pub attackers: Bits,
}

impl View {
    #[inline(always)]
    pub fn of<L: Layer>(position: &Position<L>, attacker: Seat) -> Self {
        Self {
            occupied: position.occupied(),
            cannons: position.all(Piece::Cannon),
            attackers: position.sides[attacker & 1],
        }
    }

    /// The opponent's view once the side to move has played `mv`.
    #[inline(always)]
    pub fn after<L: Layer>(position: &Position<L>, mv: Move) -> Self {
        let side = position.turn();
        let now = Self::of(position, side ^ 1);
        let (from, to) = (bit(mv.from()), bit(mv.to()));
        let stayer = if L::STACKS { mv.stayer() } else { None };
        let mut cannons = now.cannons & !(to & now.attackers);
        if mv.piece() == Piece::Cannon || L::STACKS && mv.movers().holds(Piece::Cannon) {
            cannons = cannons & !from | to;
            if stayer == Some(Piece::Cannon) {
                cannons |= from;
            }
        }
        let vacated = if stayer.is_some() { 0 } else { from };
        Self { occupied: now.occupied & !vacated | to, cannons, attackers: now.attackers & !to }
    }
}

impl<L: Layer> Janggi<L> {
    /// The chariots, horses and elephants, then the cannons, that only obstacles keep from a point.
    #[inline(always)]
    pub fn aiming_at(&self, position: &Position<L>, target: Point) -> (Bits, Bits) {
        let lines = self.tables.at(target);
        let direct = lines.all & position.all(Piece::Chariot)
            | lines.horse_targets & position.all(Piece::Horse)
            | lines.elephant_targets & position.all(Piece::Elephant);
        (direct, lines.all & position.all(Piece::Cannon))
    }

    /// The soldiers of a side whose movement reaches a point.
    #[inline(always)]
    pub fn soldiers_reaching(&self, position: &Position<L>, side: Seat, target: Point) -> Bits {
        let sources = &self.tables.at(target).soldier_sources;
        let mut soldiers = sources[side & 1] & position.all(Piece::Soldier);
        if L::STACKS && self.stacking.soldier_retreat {
            soldiers |= sources[!side & 1] & position.soldier_pairs();
        }
        soldiers & position.sides[side & 1]
    }

    /// Whether the general of `side` would be in check on a point.
    #[inline(always)]
    pub fn exposed(&self, position: &Position<L>, side: Seat, general: Point, view: View) -> bool {
        let soldiers_check = !L::STACKS || self.stacking.soldiers_check;
        if soldiers_check
            && self.soldiers_reaching(position, side ^ 1, general) & view.attackers != 0
        {
            return true;
        }
        let (direct, cannons) = self.aiming_at(position, general);
        let obstacles = |from| self.tables.path(from, general) & view.occupied;
        points(direct & view.attackers).any(|from| obstacles(from) == 0)
            || points(cannons & view.attackers).any(|from| {
                let screens = obstacles(from);
                screens.is_power_of_two() && screens & view.cannons == 0
            })
    }

    pub fn in_check(&self, position: &Position<L>, side: Seat) -> bool {
        self.exposed(position, side, position.generals[side & 1], View::of(position, side ^ 1))
    }

    #[inline(always)]
    pub fn facing(&self, one: Point, other: Point, occupied: Bits) -> bool {
        file(one) == file(other) && self.tables.path(one, other) & occupied == 0
    }

    /// Whether the side to move must end the generals' facing, or pass.
    #[inline(always)]
    pub fn under_bikjang(&self, position: &Position<L>) -> bool {
        let book = &self.book;
        book.bikjang
            && book.adjudicate
            && self.facing(position.generals[CHO], position.generals[HAN], position.occupied())
            && book.bikjang_under.is_none_or(|limit| {
                book.with_komi(position.points).into_iter().all(|points| points < limit)
            })
    }

    /// Whether a move leaves the mover's general out of check and, if it must, ends the facing.
    pub fn is_safe(&self, position: &Position<L>, mv: Move, bikjang: bool) -> bool {
        let side = position.turn();
        let general = if mv.piece() == Piece::General { mv.to() } else { position.generals[side] };
        let view = View::after(position, mv);
        !(self.exposed(position, side, general, view)
            || bikjang && self.facing(general, position.generals[side ^ 1], view.occupied))
    }

    /// What threatens the general of the side to move.
    #[inline(always)]
    pub fn danger(&self, position: &Position<L>, in_check: bool) -> Danger {
        let side = position.turn();
        let general = position.generals[side];
        let (direct, cannons) = self.aiming_at(position, general);
        let aiming = (direct | cannons) & position.sides[side ^ 1];
        let paths = points(aiming).fold(0, |all, from| all | self.tables.path(from, general));
        let bikjang = self.under_bikjang(position);
        Danger { touchy: paths | bit(general), urgent: in_check || bikjang, bikjang, in_check }
    }
}

/// Tells which moves need `is_safe`. Most need not, which is what makes the generator fast.
#[derive(Clone, Copy)]
pub struct Danger {
    /// The general's point, and those where coming or going could expose it.
    touchy: Bits,
    urgent: bool,
    pub bikjang: bool,
    pub in_check: bool,
}

impl Danger {
    /// The landing points to which a move from `from` may be unsafe.
    #[inline(always)]
    pub fn doubtful(&self, from: Point) -> Bits {
        if self.urgent || has(self.touchy, from) { Bits::MAX } else { self.touchy }
    }

    pub fn may_pass(&self) -> bool {
        self.bikjang || !self.in_check
    }
}
