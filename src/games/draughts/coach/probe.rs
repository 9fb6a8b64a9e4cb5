//! Small searches that try every move, to prove what the coach says.

use std::cell::Cell;

use super::men;
use crate::core::Moves;
use crate::games::draughts::rules::{Move, Position, Spec, WHITE, squares};

/// The positions that the proofs of one theme may visit. Beyond that, nothing is claimed.
const NODES: u32 = 4000;

pub type Generator = fn(&'static Spec, &Position, &mut Moves<Move>);

/// The most pieces that a threatened shot gives away, a move at a time.
const SACRIFICES: u32 = 3;

pub struct Probe {
    spec: &'static Spec,
    generate: Generator,
    nodes_left: Cell<u32>,
}

/// The same board with the other side to move.
pub fn passed(position: &Position) -> Position {
    Position::new(position.pieces, position.kings, position.mover() ^ 1)
        .with_king_runs(position.king_runs)
}

/// How many more pieces a colour has than the other.
pub fn lead(position: &Position, colour: usize) -> i32 {
    position.pieces[colour].count_ones() as i32 - position.pieces[colour ^ 1].count_ones() as i32
}

/// The rows between a man and its crowning row.
pub fn rows_to_go(spec: &Spec, colour: usize, square: u8) -> u8 {
    let (row, _) = spec.grid.place(square);
    if colour == WHITE { row } else { spec.grid.size - 1 - row }
}

fn are_captures(moves: &[Move]) -> bool {
    moves.first().is_some_and(|mv| mv.captured != 0)
}

/// A side that tries not to fall below a lead in pieces.
#[derive(Clone, Copy)]
pub struct Defender {
    pub colour: usize,
    pub lead: i32,
    pub may_pass: bool,
}

impl Probe {
    pub fn new(spec: &'static Spec, generate: Generator) -> Self {
        Self { spec, generate, nodes_left: Cell::new(NODES) }
    }

    pub fn refill(&self) {
        self.nodes_left.set(NODES);
    }

    pub fn moves(&self, position: &Position) -> Moves<Move> {
        let mut moves = Moves::new();
        (self.generate)(self.spec, position, &mut moves);
        moves
    }

    pub fn play(&self, position: &Position, mv: Move) -> Position {
        position.play_under(self.spec, mv)
    }

    pub fn must_capture(&self, position: &Position) -> bool {
        are_captures(&self.moves(position))
    }

    /// Whether the side to move can take the piece on a square.
    pub fn can_take(&self, position: &Position, square: u8) -> bool {
        self.moves(position).iter().any(|mv| super::has(mv.captured, square))
    }

    fn visit(&self, position: &Position) -> Option<Moves<Move>> {
        self.nodes_left.set(self.nodes_left.get().checked_sub(1)?);
        Some(self.moves(position))
    }

    /// The lead that the side to move can force, with captures and at most `sacrifices` other moves
    /// that must be answered by one. The move that starts it is `None` where doing nothing is as good.
    pub fn forced_lead(&self, position: &Position, sacrifices: u32) -> Option<(i32, Option<Move>)> {
        let moves = self.visit(position)?;
        let captures = are_captures(&moves);
        let mut best = (if captures { i32::MIN } else { lead(position, position.mover()) }, None);
        let Some(sacrifices) = sacrifices.checked_sub(u32::from(!captures)) else {
            return Some(best);
        };
        for mv in moves {
            let next = self.play(position, mv);
            let replies = self.moves(&next);
            let mut least = lead(&next, position.mover());
            if are_captures(&replies) {
                least = i32::MAX;
                for reply in replies {
                    least = least.min(self.forced_lead(&self.play(&next, reply), sacrifices)?.0);
                }
            }
            if least > best.0 {
                best = (least, Some(mv));
            }
        }
        Some(best)
    }

    /// The capture that comes out best, if the side to move must take.
    pub fn best_capture(&self, position: &Position) -> Option<Move> {
        let first = self.moves(position).first().copied().filter(|mv| mv.captured != 0)?;
        self.forced_lead(position, 0).and_then(|(_, best)| best).or(Some(first))
    }

    /// The first move of a capture or a shot by which the side to move wins a piece, if it has one.
    pub fn winning_move(&self, position: &Position) -> Option<Option<Move>> {
        let (forced, first) = self.forced_lead(position, SACRIFICES)?;
        Some(first.filter(|_| forced > lead(position, position.mover())))
    }

    /// The moves after which the opponent cannot win a piece at once, by a capture or a shot.
    pub fn safe_moves(&self, position: &Position) -> Option<Vec<Move>> {
        let mut safe = Vec::new();
        for mv in self.moves(position) {
            let (forced, _) = self.forced_lead(&self.play(position, mv), 1)?;
            if forced <= lead(position, position.mover() ^ 1) {
                safe.push(mv);
            }
        }
        Some(safe)
    }

    /// Whether the defender keeps its lead and the game for `steps` steps and all their captures.
    pub fn holds(&self, position: &Position, defender: Defender, steps: u32) -> Option<bool> {
        let (moves, defends) = (self.visit(position)?, position.mover() == defender.colour);
        let captures = are_captures(&moves);
        let passes = defends && defender.may_pass && !captures;
        if moves.is_empty() && !passes {
            return Some(!defends);
        }
        if steps == 0 && !captures {
            return Some(lead(position, defender.colour) >= defender.lead);
        }
        let pass = passes.then(|| passed(position));
        for next in pass.into_iter().chain(moves.iter().map(|&mv| self.play(position, mv))) {
            if self.holds(&next, defender, steps - u32::from(!captures))? == defends {
                return Some(defends);
            }
        }
        Some(!defends)
    }

    /// Whether the side to move can force, in `turns` moves, a king that is not taken at once.
    pub fn breaks_through(&self, position: &Position, turns: u8) -> Option<bool> {
        let colour = position.mover();
        let is_near = |square| rows_to_go(self.spec, colour, square) <= turns;
        if !squares(men(position, colour)).any(is_near) {
            return Some(false);
        }
        for mv in self.visit(position)? {
            let next = self.play(position, mv);
            if position.is_king(mv.from) || !is_near(mv.from) {
                continue;
            }
            let through = if mv.crowns {
                !self.can_take(&next, mv.to)
            } else {
                self.cannot_stop(&next, turns - 1)?
            };
            if through {
                return Some(true);
            }
        }
        Some(false)
    }

    fn cannot_stop(&self, position: &Position, turns: u8) -> Option<bool> {
        let replies = self.visit(position)?;
        for &reply in &replies {
            if !self.breaks_through(&self.play(position, reply), turns)? {
                return Some(false);
            }
        }
        Some(!replies.is_empty())
    }
}
