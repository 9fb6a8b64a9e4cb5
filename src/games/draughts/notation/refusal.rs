//! Which rule a draughts move breaks.

use super::describe::describe;
use super::names::{name, side};
use super::walk::{Walk, haul};
use crate::core::error::{Error, Refusal};
use crate::core::message::{Message, message};
use crate::core::{data, text};
use crate::games::draughts::rules::{
    CaptureChoice, Haul, MenCapture, Move, Position, Spec, opposite,
};

/// The squares that a text names, in a position.
#[derive(Clone, Copy)]
pub struct Attempt<'a> {
    pub spec: &'a Spec,
    pub position: &'a Position,
    pub legal: &'a [Move],
    pub from: u8,
    pub landings: &'a [u8],
}

impl Attempt<'_> {
    pub fn has_ends_of(&self, mv: &Move) -> bool {
        mv.from == self.from && Some(&mv.to) == self.landings.last()
    }

    /// The moves that `meant` picks, else the piece's own, else the captures that are due.
    fn candidates(&self, meant: &dyn Fn(&Move) -> bool) -> Vec<data::Move> {
        let filters: [&dyn Fn(&Move) -> bool; 3] =
            [meant, &|mv| mv.from == self.from, &|mv| mv.captured != 0];
        let Some(filter) = filters.into_iter().find(|filter| self.legal.iter().any(filter)) else {
            return Vec::new();
        };
        let described = |mv: &Move| describe(self.spec, self.position, self.legal, *mv);
        self.legal.iter().filter(|mv| filter(mv)).map(described).collect()
    }

    /// `walk` is where the first `made` of the landings lead, taken as jumps.
    pub fn refuse(&self, walk: Walk, made: usize) -> Error {
        let (position, square) = (self.position, name(self.spec, self.from));
        if position.occupied() >> self.from & 1 == 0 {
            return text::no_piece(square);
        }
        if position.pieces[position.mover()] >> self.from & 1 == 0 {
            return text::not_your_piece(square, side(self.spec, position.mover()));
        }
        if self.landings.len() == 1 && self.legal.iter().any(|mv| self.has_ends_of(mv)) {
            let message = message!("draughts-ambiguous");
            let candidates = self.candidates(&|mv| self.has_ends_of(mv));
            return Error::refusal(Refusal::Ambiguous, message).with_candidates(candidates);
        }
        let whole = if made == self.landings.len() { Some(walk) } else { self.shortened() };
        let (error, candidates) = match whole {
            Some(walk) => self.refuse_capture(walk),
            None => {
                let (reason, message) = self.explain_step(walk, self.landings[made]);
                let due = reason == Refusal::CaptureRequired;
                (
                    Error::refusal(reason, message),
                    self.candidates(&|mv| due || self.has_ends_of(mv)),
                )
            }
        };
        error.with_candidates(candidates)
    }

    /// A chain of jumps that a text with only a start and an end may stand for.
    fn shortened(&self) -> Option<Walk<'_>> {
        let &[to] = self.landings else { return None };
        let start = Walk::start(self.spec, self.position, self.from);
        if self.may_step(start, to) && self.obstacles(start, to) == 0 {
            return None;
        }
        let mut open = vec![start];
        // The answer only words a refusal, so a huge tree of jumps is not followed to its end.
        for _ in 0..10_000 {
            let walk = open.pop()?;
            if walk.at == to && walk.captured != 0 {
                return Some(walk);
            }
            open.extend(walk.jumps());
        }
        None
    }

    fn refuse_capture(&self, walk: Walk) -> (Error, Vec<data::Move>) {
        let goes_on =
            |mv: &Move| mv.from == self.from && mv.captured & walk.captured == walk.captured;
        if self.legal.iter().any(goes_on) && walk.can_go_on() {
            let message = if walk.jumps().is_empty() {
                message!("draughts-landing")
            } else {
                message!("draughts-unfinished")
            };
            return (
                Error::refusal(Refusal::UnfinishedCapture, message),
                self.candidates(&goes_on),
            );
        }
        let due = self.legal.first().map_or(walk.haul(), |&mv| haul(self.position, mv));
        let message = broken_choice(self.spec.choice, walk.haul(), due);
        (Error::refusal(Refusal::LongerCaptureRequired, message), self.candidates(&|_| true))
    }

    /// The direction from one square to another on a line, and the squares between them.
    fn line(&self, from: u8, to: u8) -> Option<(usize, u64)> {
        let grid = &self.spec.grid;
        (0..self.spec.directions()).find_map(|direction| {
            let between = grid.slide(1 << from, direction, grid.squares & !(1 << to));
            let arrives = grid.step(between | 1 << from, direction) >> to & 1 != 0;
            arrives.then_some((direction, between))
        })
    }

    fn obstacles(&self, walk: Walk, to: u8) -> u64 {
        self.line(walk.at, to).map_or(0, |(_, between)| (between | 1 << to) & !walk.open())
    }

    /// Whether the piece could make this step on an empty board.
    fn may_step(&self, walk: Walk, to: u8) -> bool {
        self.line(walk.at, to).is_some_and(|(direction, between)| {
            if direction >= 4 {
                false
            } else if walk.king {
                between == 0 || self.spec.flying_kings
            } else {
                between == 0 && self.spec.grid.man_steps(self.position.mover(), direction)
            }
        })
    }

    fn explain_step(&self, walk: Walk, to: u8) -> (Refusal, Message) {
        let (spec, colour) = (self.spec, self.position.mover());
        let (from, king, obstacles) = (walk.at, walk.king, self.obstacles(walk, to));
        if to != self.from && self.position.pieces[colour] >> to & 1 != 0 {
            return text::own_piece(name(spec, to));
        }
        if self
            .line(from, to)
            .is_some_and(|(direction, _)| walk.heading == Some(opposite(direction)))
        {
            let message = message!("draughts-turning-back");
            return (Refusal::WrongMovement, message);
        }
        let is_jump = self.line(from, to).is_some_and(|(direction, between)| {
            between.is_power_of_two()
                && between & obstacles != 0
                && (king || spec.man_jumps(colour, direction))
        });
        let immune =
            spec.men_capture.immune(self.position.kings) & self.position.pieces[colour ^ 1];
        if is_jump && !king && obstacles & !immune == 0 && obstacles >> to & 1 == 0 {
            return (Refusal::WrongMovement, message!("draughts-man-takes-no-king"));
        }
        let steps = self.may_step(walk, to);
        if obstacles != 0 && (steps || is_jump) {
            let square =
                if obstacles >> to & 1 != 0 { to } else { obstacles.trailing_zeros() as u8 };
            let message = message!("blocked", square = name(spec, square));
            return (Refusal::Blocked, message);
        }
        if self.landings.len() > 1 {
            let message =
                message!("draughts-no-jump", from = name(spec, from), to = name(spec, to));
            return (Refusal::WrongMovement, message);
        }
        if steps && self.legal.iter().all(|mv| mv.captured == 0) {
            return (Refusal::WrongMovement, message!("draughts-king-must-rest"));
        }
        if steps {
            let message = message!("draughts-must-capture");
            return (Refusal::CaptureRequired, message);
        }
        (Refusal::WrongMovement, movement(spec, king))
    }
}

/// The first rule of choice by which the capture that is `due` comes before the one `tried`.
fn broken_choice(choice: CaptureChoice, tried: Haul, due: Haul) -> Message {
    match choice {
        CaptureChoice::Frisian if tried.value() < due.value() => message!("draughts-highest-value"),
        CaptureChoice::Frisian => message!("draughts-by-king"),
        _ if tried.pieces < due.pieces => message!("draughts-most-pieces", count = due.pieces),
        CaptureChoice::Italian if due.by_king && !tried.by_king => message!("draughts-by-king"),
        _ if tried.kings < due.kings => message!("draughts-most-kings", count = due.kings),
        _ => message!("draughts-kings-first"),
    }
}

fn movement(spec: &Spec, king: bool) -> Message {
    match (king, spec.grid.diagonal) {
        _ if spec.eight_directions => message!("draughts-eight-directions"),
        (false, true) if spec.men_capture == MenCapture::AllWays => {
            message!("draughts-man-any-diagonal")
        }
        (false, true) => message!("draughts-man-forward"),
        (false, false) => message!("draughts-man-orthogonal"),
        (true, true) if spec.flying_kings => {
            message!("draughts-king-flying")
        }
        (true, true) => {
            message!("draughts-king-stepping")
        }
        (true, false) => {
            message!("draughts-king-orthogonal")
        }
    }
}
