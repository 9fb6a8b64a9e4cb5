//! Follows every chain of jumps to its end.

use std::marker::PhantomData;

use super::grid::{each_direction, opposite};
use super::{CaptureChoice, FarRow, Haul, Move, Position, RuleSet, Spec, squares};
use crate::core::{Moves, work};

/// Stands for the direction of the jump before the first.
const STANDING: usize = 8;

struct CaptureSearch<'a, S> {
    spec: &'static Spec,
    moves: &'a mut Moves<Move>,
    colour: usize,
    kings: u64,
    /// The pieces that the capturing piece may jump.
    enemy: u64,
    /// The empty squares, and that of the capturing piece.
    empty: u64,
    from: u8,
    started_as_man: bool,
    /// The highest rank of a capture so far.
    best: u32,
    /// How many chains have been followed to their end.
    chains: usize,
    rule_set: PhantomData<S>,
}

#[inline(always)]
pub fn list<S: RuleSet>(
    spec: &'static Spec,
    position: &Position,
    jumpers: u64,
    moves: &mut Moves<Move>,
) {
    let colour = position.mover();
    let empty = S::BASE.grid.squares & !position.occupied();
    let mut search = CaptureSearch::<S> {
        spec,
        moves,
        colour,
        kings: position.kings,
        enemy: 0,
        empty,
        from: 0,
        started_as_man: true,
        best: 0,
        chains: 0,
        rule_set: PhantomData,
    };
    for from in squares(jumpers) {
        search.from = from;
        search.empty = empty | 1 << from;
        search.started_as_man = !position.is_king(from);
        let kings = if search.started_as_man { position.kings } else { 0 };
        search.enemy = position.pieces[colour ^ 1] & !S::known(spec).men_capture.immune(kings);
        if search.started_as_man || !S::BASE.flying_kings {
            search.hop(1 << from, 0, 0);
        } else {
            search.fly(1 << from, 1 << from, STANDING, 0);
        }
    }
    // Nearly every position has fewer, and then the count would cost more than it tells.
    if search.chains > 32 {
        work::add(search.chains);
    }
}

#[inline(never)]
pub fn count<S: RuleSet>(spec: &'static Spec, position: &Position, jumpers: u64) -> usize {
    if let Some(count) = count_single_jumps::<S>(S::known(spec), position) {
        return count;
    }
    let mut moves = Moves::new();
    list::<S>(spec, position, jumpers, &mut moves);
    moves.len()
}

/// The number of captures on a board with no king, unless one of them might go on.
#[inline(always)]
fn count_single_jumps<S: RuleSet>(spec: &Spec, position: &Position) -> Option<usize> {
    if position.kings != 0 {
        return None;
    }
    let (grid, colour) = (&S::BASE.grid, position.mover());
    let (enemy, empty) = (position.pieces[colour ^ 1], grid.squares & !position.occupied());
    let (landings, count) = jumps_of_men::<S>(spec, colour, position.pieces[colour], enemy, empty);
    let goes_on = jumps_of_men::<S>(spec, colour, landings, enemy, empty).0 != 0;
    (!goes_on && landings & grid.crowning[colour] == 0).then_some(count)
}

/// Where men on the squares `from` can land with one jump, and how many such jumps there are.
#[inline(always)]
fn jumps_of_men<S: RuleSet>(
    spec: &Spec,
    colour: usize,
    from: u64,
    enemy: u64,
    empty: u64,
) -> (u64, usize) {
    let grid = &S::BASE.grid;
    let (mut landings, mut count) = (0, 0);
    each_direction!(direction of S::BASE => {
        if spec.men_capture.allows(grid, colour, direction) {
            let reached = grid.step(grid.step(from, direction) & enemy, direction) & empty;
            landings |= reached;
            count += reached.count_ones() as usize;
        }
    });
    (landings, count)
}

impl<S: RuleSet> CaptureSearch<'_, S> {
    #[inline(always)]
    fn open(&self, captured: u64) -> u64 {
        if S::BASE.lifts_at_once { self.empty | captured } else { self.empty }
    }

    /// Goes on with a man, or a king that does not fly, from the square `at`.
    fn hop(&mut self, at: u64, captured: u64, king_order: u32) {
        let (spec, grid) = (S::known(self.spec), &S::BASE.grid);
        let crowns = self.started_as_man && at & grid.crowning[self.colour] != 0;
        if S::BASE.flying_kings && spec.far_row == FarRow::GoesOnAsKing && crowns {
            return self.fly(at, at, STANDING, captured);
        }
        let (targets, open) = (self.enemy & !captured, self.open(captured));
        let mut ends = true;
        each_direction!(direction of S::BASE => {
            let victim = grid.step(at, direction) & targets;
            let landing = grid.step(victim, direction) & open;
            if landing != 0
                && (spec.men_capture.allows(grid, self.colour, direction) || !self.started_as_man)
            {
                ends = false;
                let king_order = king_order << 1 | u32::from(victim & self.kings != 0);
                self.hop(landing, captured | victim, king_order);
            }
        });
        if ends {
            self.finish(at, captured, king_order, crowns);
        }
    }

    /// Goes on with a flying king that came along `heading` and may land anywhere on `run`.
    /// Going straight on is the same from all of those squares, so only `first` tries it.
    fn fly(&mut self, first: u64, run: u64, heading: usize, captured: u64) {
        let grid = &S::BASE.grid;
        let (targets, open) = (self.enemy & !captured, self.open(captured));
        let mut ends = true;
        each_direction!(direction of S::BASE => {
            if heading != opposite(direction) {
                let starts = if direction == heading { first } else { run };
                let reached = starts | grid.slide(starts, direction, open);
                let landings = grid.step(grid.step(reached, direction) & targets, direction) & open;
                for landing in squares(landings).map(|square| 1 << square) {
                    ends = false;
                    let run = landing | grid.slide(landing, direction, open);
                    let victim = grid.step(landing, opposite(direction));
                    self.fly(landing, run, direction, captured | victim);
                }
            }
        });
        if ends {
            for to in squares(run) {
                // The order of the kings counts only in a game whose kings do not fly.
                self.finish(1 << to, captured, 0, self.started_as_man);
            }
        }
    }

    #[inline(always)]
    fn finish(&mut self, at: u64, captured: u64, king_order: u32, crowns: bool) {
        self.chains += 1;
        let (choice, pieces) = (S::known(self.spec).choice, captured.count_ones());
        if choice != CaptureChoice::Free {
            let kings = (captured & self.kings).count_ones();
            let rank =
                choice.rank(Haul { pieces, kings, by_king: !self.started_as_man, king_order });
            if rank < self.best {
                return;
            }
            if rank > self.best {
                self.best = rank;
                self.moves.clear();
            }
        }
        let mv = Move { captured, from: self.from, to: at.trailing_zeros() as u8, crowns };
        // In four directions, two routes can only coincide by going round a loop of three jumps.
        let may_repeat = pieces >= if S::BASE.eight_directions { 2 } else { 3 };
        if !(may_repeat && self.moves.contains(&mv)) {
            self.moves.push(mv);
        }
    }
}
