//! How a game of Janggi stops without mate.

use super::board::{CHO, HAN, Point};
use super::{Janggi, Layer, Move, Piece, Position};
use crate::core::data::MoveKind;
use crate::core::named::named;
use crate::core::{EndReason, Frame, Seat, Verdict, repeats};

named! {
    /// A rule book of Janggi and Eopgi.
    #[non_exhaustive]
    pub enum JanggiPreset {
        Modern = "modern",
        Tournament = "tournament",
        Traditional = "traditional",
        Casual = "casual",
    }
}

/// A preset, with whatever a club has overridden.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Book {
    pub preset: JanggiPreset,
    pub adjudicate: bool,
    pub bikjang: bool,
    pub bikjang_under: Option<f64>,
    pub count_points: bool,
    pub repetitions: u32,
    pub quiet_plies: u32,
    pub max_plies: Option<u32>,
    pub shuttling: bool,
    pub komi: f64,
}

impl Book {
    pub fn new(preset: JanggiPreset) -> Self {
        let modern = preset == JanggiPreset::Modern;
        Self {
            preset,
            adjudicate: true,
            bikjang: matches!(preset, JanggiPreset::Tournament | JanggiPreset::Traditional),
            bikjang_under: None,
            count_points: matches!(preset, JanggiPreset::Modern | JanggiPreset::Tournament),
            repetitions: if modern { 4 } else { 3 },
            quiet_plies: if modern { 200 } else { 100 },
            max_plies: None,
            shuttling: modern,
            komi: 1.5,
        }
    }

    /// Each side's points, with Han's extra ones.
    #[inline]
    pub fn with_komi(&self, points: [u8; 2]) -> [f64; 2] {
        [f64::from(points[CHO]), f64::from(points[HAN]) + self.komi]
    }

    /// The result of a game that stops without mate.
    pub fn stop(&self, points: [u8; 2], reason: EndReason) -> Verdict {
        let [cho, han] = self.with_komi(points);
        if !self.count_points || cho == han {
            return Verdict::draw(reason);
        }
        Verdict { by_points: true, ..Verdict::win(if cho > han { CHO } else { HAN }, reason) }
    }
}

/// One side's run of moves with one unit between two points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shuttle {
    from: Point,
    to: Point,
    /// The moves so far, with the one that brought the unit there. The fifth loses.
    pub length: u8,
    /// Whether the side has used the one pass that may come before the fifth.
    rested: bool,
}

impl Shuttle {
    #[inline(always)]
    fn next(self, mv: Move) -> Self {
        let movers = mv.movers();
        match mv.kind() {
            MoveKind::Pass if self.length == 4 && !self.rested => Self { rested: true, ..self },
            MoveKind::Pass | MoveKind::Stack | MoveKind::Unstack => Self::default(),
            _ if movers.holds(Piece::General) || movers.holds(Piece::Guard) => Self::default(),
            _ => {
                let same_unit = self.length > 0 && mv.from() == self.to;
                let length = match same_unit {
                    true if mv.to() == self.from => self.length.saturating_add(1),
                    true if !self.rested => 2,
                    _ => 1,
                };
                Self { from: mv.from(), to: mv.to(), length, rested: false }
            }
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counters {
    /// Whether the side to move is in check.
    pub in_check: bool,
    /// Each side's checks in a row, up to now.
    pub checks: [u16; 2],
    pub shuttles: [Shuttle; 2],
}

impl<L: Layer> Janggi<L> {
    #[inline(always)]
    pub(super) fn count(&self, before: &Counters, mv: Move, after: &Position<L>) -> Counters {
        let mover = after.turn() ^ 1;
        let mut next = Counters { in_check: self.in_check(after, after.turn()), ..*before };
        next.checks[mover] = if next.in_check { before.checks[mover].saturating_add(1) } else { 0 };
        if after.quiet == 0 {
            next.shuttles = Default::default();
        } else if before.in_check {
            next.shuttles[mover] = Shuttle::default();
        } else {
            next.shuttles[mover] = before.shuttles[mover].next(mv);
        }
        next
    }

    /// The result of a repetition of the last `plies` plies.
    pub fn repetition_verdict(&self, frame: &Frame<Self>, plies: usize) -> Verdict {
        let always_checked = |side: Seat| usize::from(frame.counters.checks[side]) >= plies / 2;
        match (always_checked(CHO), always_checked(HAN)) {
            (true, false) => Verdict::win(HAN, EndReason::PerpetualCheck),
            (false, true) => Verdict::win(CHO, EndReason::PerpetualCheck),
            _ => self.book.stop(frame.position.points, EndReason::Repetition),
        }
    }

    /// The ending by shuttling or by a count of plies, if there is one.
    #[inline(always)]
    pub fn counted_verdict(&self, frame: &Frame<Self>) -> Option<Verdict> {
        let (book, position) = (&self.book, &frame.position);
        if book.shuttling && frame.counters.shuttles[position.turn() ^ 1].length >= 5 {
            return Some(Verdict::win(position.turn(), EndReason::Shuttling));
        }
        let too_long = book.max_plies.is_some_and(|limit| position.ply >= limit);
        (too_long || position.quiet >= book.quiet_plies)
            .then(|| book.stop(position.points, EndReason::MoveLimit))
    }

    pub(super) fn verdict(&self, frames: &[Frame<Self>]) -> Option<Verdict> {
        let frame = frames.last().filter(|_| self.book.adjudicate)?;
        let counted = self.counted_verdict(frame);
        if counted.is_some_and(|verdict| verdict.reason == EndReason::Shuttling) {
            return counted;
        }
        repeats(self, frames, frame.position.quiet as usize)
            .nth(self.book.repetitions as usize - 2)
            .map(|plies| self.repetition_verdict(frame, plies))
            .or(counted)
    }
}
