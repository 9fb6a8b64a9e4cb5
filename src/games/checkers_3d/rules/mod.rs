//! 3D checkers for two, three or four players, alone or in teams.

mod generate;
mod position;
pub mod squares;

pub use generate::{Jump, Mover};
pub use position::{Colour, Move, Position, advances_down, far_row};
pub use squares::{Square, Squares};

use crate::core::{EndReason, Frame, Moves, Rules, Seat, Verdict, mix};

/// The game is drawn after this many rounds with no capture, crowning or side put out.
const QUIET_ROUNDS: u32 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checkers3d {
    /// Two play on two boards, and three or four on four.
    pub players: usize,
    pub teams: bool,
    /// Whether the draw rules apply.
    pub adjudicate: bool,
}

impl Checkers3d {
    pub fn boards(&self) -> usize {
        if self.players == 2 { 2 } else { 4 }
    }

    /// The colours that play, by seat. A game for three has no Black.
    pub fn colours(&self) -> std::ops::Range<Colour> {
        if self.players == 3 { 1..4 } else { 0..self.players }
    }

    pub fn seat(&self, colour: Colour) -> Seat {
        colour - self.colours().start
    }

    /// In teams, Black and Green play against Red and Blue.
    pub fn are_allies(&self, one: Colour, other: Colour) -> bool {
        one == other || self.teams && one + other == 3
    }

    pub fn enemies(&self, position: &Position, colour: Colour) -> Squares {
        let mut enemies = Squares::NONE;
        for other in (0..4).filter(|&other| !self.are_allies(colour, other)) {
            enemies.add(&position.pieces[other]);
        }
        enemies
    }

    pub fn mover<'a>(&self, position: &'a Position) -> Mover<'a> {
        Mover::new(position, self.enemies(position, position.turn))
    }

    /// Whether two sides that are not allies have pieces, leaving out the colour `without`.
    pub fn has_rivals(&self, position: &Position, without: Option<Colour>) -> bool {
        let mut left = (0..4).filter(|&colour| position.is_in(colour) && Some(colour) != without);
        left.next().is_some_and(|first| left.any(|other| !self.are_allies(first, other)))
    }

    /// Passes the turn on until a side can move. One that cannot is out, and its pieces leave the
    /// board unless that ends the game.
    pub fn settle(&self, position: &mut Position) {
        while self.has_rivals(position, Some(position.turn)) {
            if self.mover(position).can_move() {
                return;
            }
            position.clear(position.pieces[position.turn]);
            position.turn = self.after(position.turn);
        }
        position.over = !self.has_rivals(position, None) || !self.mover(position).can_move();
    }

    fn after(&self, colour: Colour) -> Colour {
        if colour + 1 == self.colours().end { self.colours().start } else { colour + 1 }
    }

    /// The winning side, or one of the winning team, when `loser` is the last to go out.
    pub fn survivor(&self, position: &Position, loser: Colour) -> Colour {
        let left = || (0..4).filter(|&colour| position.is_in(colour));
        left().find(|&colour| !self.are_allies(colour, loser)).or(left().next()).unwrap_or(loser)
    }

    /// The plies with no capture, crowning or side put out that draw the game.
    pub fn quiet_limit(&self, position: &Position) -> u32 {
        QUIET_ROUNDS * (0..4).filter(|&colour| position.is_in(colour)).count() as u32
    }
}

impl Rules for Checkers3d {
    type Position = Position;
    type Move = Move;
    /// The plies since a capture, a crowning or a side put out.
    type Counters = u32;

    fn turn(&self, position: &Position) -> Seat {
        self.seat(position.turn)
    }

    fn hash(&self, position: &Position) -> u64 {
        let words = position.pieces.iter().chain([&position.kings]).flat_map(|squares| squares.0);
        words.fold(mix(position.turn as u64), |hash, word| mix(hash ^ u64::from(word)))
    }

    fn legal_moves(&self, position: &Position, moves: &mut Moves<Move>) {
        if !position.over {
            self.mover(position).list(moves);
        }
    }

    fn has_moves(&self, position: &Position) -> bool {
        !position.over
    }

    fn play(&self, position: &Position, mv: Move) -> Position {
        let mut next = *position;
        if mv.is_withdrawal() {
            next.clear(position.pieces[position.owner(mv.from).unwrap_or(position.turn)]);
        } else {
            let mut gone = mv.captured;
            gone.toggle(mv.from);
            next.clear(gone);
            next.pieces[position.turn].toggle(mv.to);
            if position.kings.has(mv.from) || position.crowns(mv) {
                next.kings.toggle(mv.to);
            }
            next.turn = self.after(position.turn);
        }
        self.settle(&mut next);
        next
    }

    fn first_counters(&self, _: &Position) -> u32 {
        0
    }

    fn next_counters(&self, before: &Frame<Self>, mv: Move, after: &Position) -> u32 {
        let has_fewer = after.occupied().len() < before.position.occupied().len();
        if has_fewer || before.position.crowns(mv) { 0 } else { before.counters + 1 }
    }

    fn stuck(&self, position: &Position) -> Verdict {
        Verdict::win(self.seat(self.survivor(position, position.turn)), EndReason::NoMoves)
    }

    fn adjudicate(&self, frames: &[Frame<Self>]) -> Option<Verdict> {
        let Frame { position, counters: quiet } = frames.last().filter(|_| self.adjudicate)?;
        let recent = frames.iter().rev().take(*quiet as usize + 1);
        if recent.filter(|frame| frame.position == *position).count() >= 3 {
            return Some(Verdict::draw(EndReason::Repetition));
        }
        (*quiet >= self.quiet_limit(position)).then_some(Verdict::draw(EndReason::MoveLimit))
    }

    fn forfeit(&self, position: &Position, seat: Seat, reason: EndReason) -> Verdict {
        Verdict::win(self.seat(self.survivor(position, self.colours().start + seat)), reason)
    }
}
