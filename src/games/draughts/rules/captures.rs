//! Follows every chain of jumps to its end.

use std::marker::PhantomData;

use super::grid::each_direction;
use super::{FarRow, Move, Position, RuleSet, squares};
use crate::core::Moves;

/// Stands for the direction of the jump before the first.
const STANDING: usize = 4;

struct CaptureSearch<'a, S> {
    moves: &'a mut Moves<Move>,
    colour: usize,
    enemy: u64,
    /// The empty squares, and that of the capturing piece.
    empty: u64,
    from: u8,
    started_as_man: bool,
    most: u32,
    rule_set: PhantomData<S>,
}

#[inline(always)]
pub fn list<S: RuleSet>(position: &Position, jumpers: u64, moves: &mut Moves<Move>) {
    let colour = position.mover();
    let empty = S::SPEC.grid.squares & !position.occupied();
    let mut search = CaptureSearch::<S> {
        moves,
        colour,
        enemy: position.pieces[colour ^ 1],
        empty,
        from: 0,
        started_as_man: true,
        most: 0,
        rule_set: PhantomData,
    };
    for from in squares(jumpers) {
        search.from = from;
        search.empty = empty | 1 << from;
        search.started_as_man = !position.is_king(from);
        if search.started_as_man || !S::SPEC.flying_kings {
            search.hop(1 << from, 0);
        } else {
            search.fly(1 << from, 1 << from, STANDING, 0);
        }
    }
}

#[inline(never)]
pub fn count<S: RuleSet>(position: &Position, jumpers: u64) -> usize {
    let mut moves = Moves::new();
    list::<S>(position, jumpers, &mut moves);
    moves.len()
}

impl<S: RuleSet> CaptureSearch<'_, S> {
    #[inline(always)]
    fn open(&self, captured: u64) -> u64 {
        if S::SPEC.lifts_at_once { self.empty | captured } else { self.empty }
    }

    /// Goes on with a man, or a king that does not fly, from the square `at`.
    fn hop(&mut self, at: u64, captured: u64) {
        let (spec, grid) = (S::SPEC, &S::SPEC.grid);
        let crowns = self.started_as_man && at & grid.crowning[self.colour] != 0;
        if spec.far_row == FarRow::GoesOnAsKing && crowns {
            return self.fly(at, at, STANDING, captured);
        }
        let (targets, open) = (self.enemy & !captured, self.open(captured));
        let mut ends = true;
        each_direction!(direction => {
            let victim = grid.step(at, direction) & targets;
            let landing = grid.step(victim, direction) & open;
            if landing != 0 && (spec.man_jumps(self.colour, direction) || !self.started_as_man) {
                ends = false;
                self.hop(landing, captured | victim);
            }
        });
        if ends {
            self.finish(at, captured, crowns);
        }
    }

    /// Goes on with a flying king that came along `heading` and may land anywhere on `run`.
    /// Going straight on is the same from all of those squares, so only `first` tries it.
    fn fly(&mut self, first: u64, run: u64, heading: usize, captured: u64) {
        let grid = &S::SPEC.grid;
        let (targets, open) = (self.enemy & !captured, self.open(captured));
        let mut ends = true;
        each_direction!(direction => {
            if direction + heading != 3 {
                let starts = if direction == heading { first } else { run };
                let reached = starts | grid.slide(starts, direction, open);
                let landings = grid.step(grid.step(reached, direction) & targets, direction) & open;
                for landing in squares(landings).map(|square| 1 << square) {
                    ends = false;
                    let run = landing | grid.slide(landing, direction, open);
                    let victim = grid.step(landing, 3 - direction);
                    self.fly(landing, run, direction, captured | victim);
                }
            }
        });
        if ends {
            for to in squares(run) {
                self.finish(1 << to, captured, self.started_as_man);
            }
        }
    }

    #[inline(always)]
    fn finish(&mut self, at: u64, captured: u64, crowns: bool) {
        let taken = captured.count_ones();
        if S::SPEC.most_pieces {
            if taken < self.most {
                return;
            }
            if taken > self.most {
                self.most = taken;
                self.moves.clear();
            }
        }
        let mv = Move { captured, from: self.from, to: at.trailing_zeros() as u8, crowns };
        // Two routes can only coincide by going round a loop, which takes three jumps or more.
        if taken < 3 || !self.moves.contains(&mv) {
            self.moves.push(mv);
        }
    }
}
