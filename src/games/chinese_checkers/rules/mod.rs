//! Chinese Checkers for two, three, four or six players, alone or in teams.

mod finish;
mod holes;
pub mod movement;
mod position;
pub mod star;

pub use holes::{Hole, Holes};
pub use position::{Move, Position};

use crate::core::{EndReason, Frame, Moves, Rules, Seat, Verdict, mix};
use movement::reach;
use star::{CAMPS, Camp};

/// The camps that play, by seat, for each number of players.
pub const SEATINGS: [&[Camp]; 4] = [&[0, 3], &[0, 2, 4], &[0, 1, 3, 4], &[0, 1, 2, 3, 4, 5]];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChineseCheckers {
    /// One of `SEATINGS`.
    pub camps: &'static [Camp],
    pub teams: bool,
    pub play_on: bool,
    /// Every variant takes this option. Here there is no ending for it to lift.
    pub adjudicate: bool,
}

impl ChineseCheckers {
    pub fn players(&self) -> usize {
        self.camps.len()
    }

    pub fn camp(&self, seat: Seat) -> Camp {
        self.camps[seat]
    }

    pub fn goal(&self, seat: Seat) -> Holes {
        CAMPS[(self.camp(seat) + 3) % 6]
    }

    /// Without teams, each player is their own partner.
    pub fn partner(&self, seat: Seat) -> Seat {
        if self.teams { (seat + self.players() / 2) % self.players() } else { seat }
    }

    fn after(&self, seat: Seat) -> Seat {
        if seat + 1 == self.players() { 0 } else { seat + 1 }
    }
}

impl Rules for ChineseCheckers {
    type Position = Position;
    type Move = Move;
    type Counters = ();

    fn turn(&self, position: &Position) -> Seat {
        position.turn
    }

    fn hash(&self, position: &Position) -> u64 {
        let words = position.marbles[..self.players()].iter().flat_map(|marbles| marbles.0);
        let start =
            position.arrivals.iter().fold(position.turn, |all, &one| all * 8 + one as usize);
        words.fold(mix(start as u64), |hash, word| mix(hash ^ word))
    }

    fn legal_moves(&self, position: &Position, moves: &mut Moves<Move>) {
        if position.over {
            return;
        }
        let (taken, marbles) = (position.taken(), position.marbles[position.turn]);
        for from in marbles.iter() {
            for to in reach(taken, from).iter() {
                moves.push(Move { from, to });
            }
        }
        if let (true, Some(from)) = (moves.is_empty(), marbles.iter().next()) {
            moves.push(Move { from, to: from });
        }
    }

    fn has_moves(&self, position: &Position) -> bool {
        !position.over
    }

    fn play(&self, position: &Position, mv: Move) -> Position {
        let mut next = *position;
        next.marbles[position.turn].toggle(mv.from);
        next.marbles[position.turn].toggle(mv.to);
        next.turn = self.after(position.turn);
        // Anyone's marble may be the one that fills a goal.
        let owner = (0..self.players()).find(|&seat| self.goal(seat).has(mv.to));
        if let Some(seat) = owner.filter(|&s| !next.has_finished(s) && self.fills_goal(&next, s)) {
            next.finish(seat);
        }
        if next.arrivals != [0; 6] {
            self.settle(&mut next);
        }
        next
    }

    fn first_counters(&self, _: &Position) {}

    fn next_counters(&self, _: &Frame<Self>, _: Move, _: &Position) {}

    fn stuck(&self, position: &Position) -> Verdict {
        Verdict::win(self.standings(position, None)[0], EndReason::Home)
    }

    fn adjudicate(&self, _: &[Frame<Self>]) -> Option<Verdict> {
        None
    }

    fn forfeit(&self, position: &Position, seat: Seat, reason: EndReason) -> Verdict {
        let quitter = Some(seat);
        Verdict { quitter, ..Verdict::win(self.standings(position, quitter)[0], reason) }
    }
}
