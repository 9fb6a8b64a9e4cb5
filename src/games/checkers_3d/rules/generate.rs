//! The steps and jumps of the side to move.

use std::ops::Range;

use smallvec::SmallVec;

use super::position::{Move, Position, advances_down};
use super::squares::{LEVELS, Square, Squares, bit, level_of, square_at, step};
use crate::core::Moves;

/// The most routes that are followed for one piece. Only a king in a position built for it has
/// more, and then there can be billions.
const MAX_ROUTES: usize = 1000;

/// One jump of a capture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Jump {
    pub victim: Square,
    pub landing: Square,
}

/// A position as the side to move sees it.
pub struct Mover<'a> {
    position: &'a Position,
    enemies: Squares,
    occupied: Squares,
    /// For each open level, a bit for itself and for the nearest open level above and below.
    reach: [u8; LEVELS],
}

/// A capture that is being followed.
struct Chain<'a> {
    from: Square,
    captured: Squares,
    jumps: SmallVec<[Jump; 16]>,
    routes_left: usize,
    visit: &'a mut dyn FnMut(Move, &[Jump]),
}

impl<'a> Mover<'a> {
    pub fn new(position: &'a Position, enemies: Squares) -> Self {
        let occupied = position.occupied();
        let (mut reach, mut below) = ([0; LEVELS], None);
        for level in (0..LEVELS).filter(|&level| occupied.0[level] != 0) {
            reach[level] = 1 << level;
            if let Some(below) = below.replace(level) {
                reach[level] |= 1 << below;
                reach[below] |= 1 << level;
            }
        }
        Self { position, enemies, occupied, reach }
    }

    /// A level and its neighbours, lowest first.
    pub fn levels_near(&self, level: usize) -> impl Iterator<Item = usize> + use<> {
        let reach = self.reach[level];
        (0..LEVELS).filter(move |other| reach >> other & 1 != 0)
    }

    fn directions(&self, is_king: bool) -> Range<usize> {
        match (is_king, advances_down(self.position.turn)) {
            (true, _) => 0..4,
            (false, true) => 2..4,
            (false, false) => 0..2,
        }
    }

    /// The squares of a level that a piece there or on a neighbour could step to, were they empty.
    pub fn steps_on(&self, from: Square, level: usize) -> u32 {
        let straight = if level == level_of(from) { 0 } else { bit(from) };
        let directions = self.directions(self.position.kings.has(from));
        directions.fold(straight, |all, direction| all | step(bit(from), direction))
    }

    pub fn can_capture(&self) -> bool {
        let own = &self.position.pieces[self.position.turn];
        (0..LEVELS).any(|level| {
            let (mut all, mut kings) = (0, 0);
            for near in self.levels_near(level) {
                all |= own.0[near];
                kings |= own.0[near] & self.position.kings.0[near];
            }
            (0..4).any(|direction| {
                let able = if self.directions(false).contains(&direction) { all } else { kings };
                let victims = step(able, direction) & self.enemies.0[level];
                step(victims, direction) & !self.occupied.0[level] != 0
            })
        })
    }

    pub fn can_move(&self) -> bool {
        let can_step = |from| {
            let mut levels = self.levels_near(level_of(from));
            levels.any(|level| self.steps_on(from, level) & !self.occupied.0[level] != 0)
        };
        self.position.pieces[self.position.turn].iter().any(can_step) || self.can_capture()
    }

    pub fn list(&self, moves: &mut Moves<Move>) {
        let must_capture = self.can_capture();
        for from in self.position.pieces[self.position.turn].iter() {
            if must_capture {
                let first = moves.len();
                self.routes(from, &mut |mv, _| {
                    if !moves[first..].contains(&mv) {
                        moves.push(mv);
                    }
                });
                continue;
            }
            for level in self.levels_near(level_of(from)) {
                let mut targets = self.steps_on(from, level) & !self.occupied.0[level];
                while targets != 0 {
                    moves.push(Move {
                        from,
                        to: square_at(level, targets),
                        captured: Squares::NONE,
                    });
                    targets &= targets - 1;
                }
            }
        }
    }

    /// Visits each whole route of a piece's captures, in the order of their landing squares.
    pub fn routes(&self, from: Square, visit: &mut dyn FnMut(Move, &[Jump])) {
        let (captured, jumps) = (Squares::NONE, SmallVec::new());
        self.go_on(from, &mut Chain { from, captured, jumps, routes_left: MAX_ROUTES, visit });
    }

    /// A man on the far row has no jump from there, so its move ends.
    fn go_on(&self, at: Square, chain: &mut Chain) {
        let mut ends = true;
        for level in self.levels_near(level_of(at)) {
            let targets = self.enemies.0[level] & !chain.captured.0[level];
            let start = if level == level_of(chain.from) { bit(chain.from) } else { 0 };
            for direction in self.directions(self.position.kings.has(chain.from)) {
                let victim = step(bit(at), direction) & targets;
                let landing = step(victim, direction) & (!self.occupied.0[level] | start);
                ends &= landing == 0;
                if landing == 0 || chain.routes_left == 0 {
                    continue;
                }
                let jump =
                    Jump { victim: square_at(level, victim), landing: square_at(level, landing) };
                chain.captured.toggle(jump.victim);
                chain.jumps.push(jump);
                self.go_on(jump.landing, chain);
                chain.jumps.pop();
                chain.captured.toggle(jump.victim);
            }
        }
        if ends && !chain.jumps.is_empty() {
            chain.routes_left -= 1;
            (chain.visit)(
                Move { from: chain.from, to: at, captured: chain.captured },
                &chain.jumps,
            );
        }
    }
}
