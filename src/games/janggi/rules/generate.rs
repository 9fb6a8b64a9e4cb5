//! The legal moves of Janggi and Eopgi, found a set of landing points at a time.

use super::board::{Bits, PALACES, Point, bit, has, points};
use super::check::Danger;
use super::{Janggi, Layer, Move, Passing, Piece, Position, Unit};
use crate::core::Moves;
use crate::core::data::MoveKind;

/// Takes moves that differ only in where they land.
pub trait Sink {
    fn add(&mut self, mv: Move, targets: Bits);
}

impl Sink for usize {
    #[inline(always)]
    fn add(&mut self, _: Move, targets: Bits) {
        *self += targets.count_ones() as usize;
    }
}

impl Sink for Moves<Move> {
    #[inline(always)]
    fn add(&mut self, mv: Move, targets: Bits) {
        for to in points(targets) {
            self.push(mv.landing(to));
        }
    }
}

/// Which of the legal moves are wanted.
#[derive(Clone, Copy)]
pub struct Scope {
    pub from: Bits,
    pub to: Bits,
}

impl Scope {
    pub const ALL: Self = Self { from: Bits::MAX, to: Bits::MAX };

    #[inline(always)]
    fn is_whole(&self) -> bool {
        self.to == Bits::MAX
    }
}

struct Generator<'a, L, K> {
    rules: &'a Janggi<L>,
    position: &'a Position<L>,
    sink: &'a mut K,
    scope: Scope,
    danger: Danger,
    /// The empty points and the enemy's, but never the enemy general's.
    open: Bits,
    /// The friendly singles that may take part in stacking.
    hosts: Bits,
    /// Where a soldier, and where two stacked soldiers, may not end a move.
    banned: [Bits; 2],
}

impl<L: Layer> Janggi<L> {
    /// Gives `sink` the legal moves in `scope`. `in_check` is about the side to move.
    #[inline(always)]
    pub fn generate(
        &self,
        position: &Position<L>,
        in_check: bool,
        scope: Scope,
        sink: &mut impl Sink,
    ) {
        if matches!(position.passing, Passing::StoppedByPasses | Passing::StoppedByBikjang) {
            return;
        }
        let side = position.turn();
        let mut generator = Generator {
            rules: self,
            position,
            sink,
            scope,
            danger: self.danger(position, in_check),
            open: !(position.sides[side] | bit(position.generals[side ^ 1])),
            hosts: self.hosts(position),
            banned: self.soldier_ban(position),
        };
        generator.singles(Piece::Chariot);
        generator.singles(Piece::Cannon);
        generator.singles(Piece::Horse);
        generator.singles(Piece::Elephant);
        generator.singles(Piece::Soldier);
        generator.singles(Piece::Guard);
        generator.singles(Piece::General);
        for from in points(position.stacks() & position.sides[side] & scope.from) {
            generator.stack(from);
        }
        let general = position.generals[side];
        if generator.danger.may_pass() && has(scope.from & scope.to, general) {
            sink.add(Move::new(MoveKind::Pass, Piece::General, None, general), bit(general));
        }
    }
}

impl<L: Layer, K: Sink> Generator<'_, L, K> {
    #[inline(always)]
    fn emit(&mut self, mv: Move, targets: Bits) {
        let mut targets = targets & self.scope.to;
        let doubtful = targets & self.danger.doubtful(mv.from());
        if doubtful != 0 {
            targets ^= self.unsafe_among(mv, doubtful);
        }
        self.sink.add(mv, targets);
    }

    #[inline(never)]
    fn unsafe_among(&self, mv: Move, targets: Bits) -> Bits {
        points(targets)
            .filter(|&to| !self.rules.is_safe(self.position, mv.landing(to), self.danger.bikjang))
            .fold(0, |all, to| all | bit(to))
    }

    #[inline(always)]
    fn reach(&self, piece: Piece, from: Point) -> Bits {
        let position = self.position;
        let cannons = position.all(Piece::Cannon);
        self.rules.tables.reach(piece, position.turn(), from, position.occupied(), cannons)
    }

    /// Where one piece may land, by itself, on an empty point or an enemy.
    #[inline(always)]
    fn landings(&self, piece: Piece) -> Bits {
        match piece {
            Piece::Cannon => self.open & !self.position.all(Piece::Cannon),
            Piece::Soldier if L::STACKS => self.open & !self.banned[0],
            _ => self.open,
        }
    }

    /// The friendly singles that one piece may land on.
    #[inline(always)]
    fn hosts_for(&self, piece: Piece) -> Bits {
        let all = |piece| self.position.all(piece);
        let soldiers = all(Piece::Soldier);
        let refused = match piece {
            Piece::Chariot => 0,
            Piece::Soldier => self.banned[0] & !all(Piece::Chariot) | self.banned[1] & soldiers,
            Piece::Cannon if !self.rules.stacking.cannon_pairs => {
                all(Piece::Cannon) | self.banned[0] & soldiers
            }
            _ => self.banned[0] & soldiers,
        };
        self.hosts & !refused
    }

    #[inline(always)]
    fn singles(&mut self, piece: Piece) {
        let position = self.position;
        let own = position.sides[position.turn()] & self.scope.from;
        for from in points(position.all(piece) & own & !position.stacks()) {
            if !self.scope.is_whole() && self.rules.tables.range(piece, from) & self.scope.to == 0 {
                continue;
            }
            let reach = self.reach(piece, from);
            self.emit(Move::new(MoveKind::Plain, piece, None, from), reach & self.landings(piece));
            if L::STACKS && has(self.hosts, from) {
                let hosts = reach & self.hosts_for(piece);
                self.emit(Move::new(MoveKind::Stack, piece, None, from), hosts);
            }
        }
    }

    #[inline(never)]
    fn stack(&mut self, from: Point) {
        let (rules, position) = (self.rules, self.position);
        let unit = position.unit(from);
        let (first, second) = (unit.first, unit.second.unwrap_or(unit.first));
        let mut carried = 0;
        for (piece, partner) in [(first, second), (second, first)] {
            let reach = self.reach(piece, from) | rules.retreat(unit, position.turn(), from);
            let hosts = if rules.stacking.restack { self.hosts_for(piece) } else { 0 };
            let targets = reach & (self.landings(piece) | hosts);
            self.emit(Move::new(MoveKind::Unstack, piece, Some(partner), from), targets);
            carried |= reach;
            if first == second {
                break;
            }
        }
        carried &= self.carry_landings(unit);
        self.emit(Move::new(MoveKind::Carry, first, Some(second), from), carried);
    }

    fn carry_landings(&self, unit: Unit) -> Bits {
        let mut landings = self.open;
        if unit.holds(Piece::Cannon) {
            landings &= !self.position.all(Piece::Cannon);
        }
        if unit.holds(Piece::Guard) {
            landings &= PALACES[self.position.turn()];
        }
        if unit.holds(Piece::Soldier) && !unit.holds(Piece::Chariot) {
            landings &= !self.banned[usize::from(unit.first == Piece::Soldier)];
        }
        landings
    }
}
