//! A capture followed jump by jump. The generator keeps no routes, so they are found here.

use std::ops::ControlFlow;

use super::{memo, names};
use crate::core::work;
use crate::games::draughts::rules::{
    CaptureChoice, FarRow, Haul, Move, Position, Spec, opposite, squares,
};

/// What listing the jumps from one square adds to the count of work.
const STEPS_PER_LANDING: usize = 24;

/// A piece part of the way through a capture.
#[derive(Clone, Copy)]
pub struct Walk<'a> {
    spec: &'a Spec,
    position: &'a Position,
    from: u8,
    pub at: u8,
    pub captured: u64,
    /// The piece that the last jump took.
    pub victim: u8,
    pub king: bool,
    /// As in `Haul`.
    king_order: u32,
    pub heading: Option<usize>,
    /// The squares on which the last jump could have landed.
    run: u64,
    /// Whether the last jump landed right behind its victim.
    close: bool,
    /// Whether it went straight on from a square that was not right behind the victim before.
    loitered: bool,
}

impl<'a> Walk<'a> {
    pub fn start(spec: &'a Spec, position: &'a Position, from: u8) -> Self {
        Self {
            spec,
            position,
            from,
            at: from,
            captured: 0,
            victim: from,
            king: position.is_king(from),
            king_order: 0,
            heading: None,
            run: 1 << from,
            close: true,
            loitered: false,
        }
    }

    fn on_far_row(&self) -> bool {
        self.spec.grid.crowning[self.position.mover()] >> self.at & 1 != 0
    }

    /// The move that stopping here would be.
    pub fn stop(&self) -> Move {
        let crowns = !self.position.is_king(self.from) && (self.king || self.on_far_row());
        Move { captured: self.captured, from: self.from, to: self.at, crowns }
    }

    pub fn haul(&self) -> Haul {
        Haul { king_order: self.king_order, ..haul(self.position, self.stop()) }
    }

    /// Whether the move that stopping here would be must take its kings in another order.
    pub fn meets_kings_late(&self) -> bool {
        if self.spec.choice != CaptureChoice::Italian || self.king_order == 0 {
            return false;
        }
        let start = Self::start(self.spec, self.position, self.from);
        let mut is_earlier = |jumps: &[Self]| match jumps.last() {
            Some(last) if last.king_order > self.king_order => ControlFlow::Break(()),
            _ => ControlFlow::Continue(()),
        };
        start.explore(self.stop(), true, &mut Vec::new(), &mut is_earlier).is_break()
    }

    /// Whether stopping here is too soon. A king must choose a landing square that lets it go on.
    pub fn can_go_on(&self) -> bool {
        squares(self.run).any(|at| !Self { at, ..*self }.jumps().is_empty())
    }

    /// The squares that the piece may cross or land on.
    pub fn open(&self) -> u64 {
        let lifted = if self.spec.lifts_at_once { self.captured } else { 0 };
        self.spec.grid.squares & !self.position.occupied() | 1 << self.from | lifted
    }

    /// Every jump from here, in the order of the landing squares' names.
    pub fn jumps(&self) -> Vec<Self> {
        let (spec, grid, colour) = (self.spec, &self.spec.grid, self.position.mover());
        let open = self.open();
        let flight = if self.king && spec.flying_kings { open } else { 0 };
        let immune = if self.king { 0 } else { spec.men_capture.immune(self.position.kings) };
        let targets = self.position.pieces[colour ^ 1] & !self.captured & !immune;
        let mut jumps: Vec<Self> = Vec::new();
        work::add(STEPS_PER_LANDING);
        for direction in 0..spec.directions() {
            if self.heading == Some(opposite(direction))
                || !self.king && !spec.man_jumps(colour, direction)
            {
                continue;
            }
            let reached = 1 << self.at | grid.slide(1 << self.at, direction, flight);
            let victim = grid.step(reached, direction) & targets;
            let first = grid.step(victim, direction) & open;
            let run = first | grid.slide(first, direction, flight);
            for at in squares(run) {
                let mut jump = Self {
                    at,
                    captured: self.captured | victim,
                    victim: victim.trailing_zeros() as u8,
                    king_order: self.king_order << 1 | u32::from(victim & self.position.kings != 0),
                    heading: Some(direction),
                    run,
                    close: 1 << at == first,
                    loitered: self.heading == Some(direction) && !self.close,
                    ..*self
                };
                jump.king |= spec.far_row == FarRow::GoesOnAsKing && jump.on_far_row();
                let is_earlier =
                    |other: &Self| names::order(spec, other.at) < names::order(spec, at);
                jumps.insert(jumps.partition_point(is_earlier), jump);
            }
        }
        jumps
    }

    /// Makes these jumps in turn, as far as they can be made.
    pub fn follow(mut self, landings: &[u8]) -> (Self, usize) {
        for (made, &landing) in landings.iter().enumerate() {
            match self.jumps().into_iter().find(|jump| jump.at == landing) {
                Some(jump) => self = jump,
                None => return (self, made),
            }
        }
        (self, landings.len())
    }

    /// The squares on which the piece may end if it goes on to take just the pieces `all`. It may
    /// hold too many.
    fn ends(&self, all: u64) -> u64 {
        if self.captured == all {
            return 1 << self.at;
        }
        let heading = self.heading.map_or(u8::MAX, |heading| heading as u8);
        let rest = u32::from_le_bytes([self.from, self.at, heading, self.king.into()]);
        memo::ends(self.spec, self.position, [all, self.captured, rest.into()], &|| {
            let jumps = self.jumps().into_iter().filter(|jump| jump.captured & !all == 0);
            jumps.fold(0, |ends, jump| ends | jump.ends(all))
        })
    }

    /// Visits the routes of `mv` that go on from here, each as `trail` and the jumps after it.
    pub fn explore(
        self,
        mv: Move,
        every: bool,
        trail: &mut Vec<Self>,
        visit: &mut dyn FnMut(&[Self]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if self.stop() == mv && !self.can_go_on() {
            return visit(trail);
        }
        for jump in self.jumps() {
            let fits = jump.captured & !mv.captured == 0 && (every || !jump.loitered);
            if fits && jump.ends(mv.captured) >> mv.to & 1 != 0 {
                trail.push(jump);
                jump.explore(mv, every, trail, visit)?;
                trail.pop();
            }
        }
        ControlFlow::Continue(())
    }
}

/// Visits a capture's routes in order. Unless `every` is set, those are only the ones that land
/// right behind the jumped piece wherever they go straight on; the first of them is the move's id.
pub fn routes<'a>(
    spec: &'a Spec,
    position: &'a Position,
    mv: Move,
    every: bool,
    visit: &mut dyn FnMut(&[Walk<'a>]) -> ControlFlow<()>,
) {
    let mut visit_legal = |jumps: &[Walk<'a>]| match jumps.last() {
        Some(last) if last.meets_kings_late() => ControlFlow::Continue(()),
        _ => visit(jumps),
    };
    let _ =
        Walk::start(spec, position, mv.from).explore(mv, every, &mut Vec::new(), &mut visit_legal);
}

/// What a move takes, in no order.
pub fn haul(position: &Position, mv: Move) -> Haul {
    Haul {
        pieces: mv.captured.count_ones(),
        kings: (mv.captured & position.kings).count_ones(),
        by_king: position.is_king(mv.from),
        king_order: 0,
    }
}
