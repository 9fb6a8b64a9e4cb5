//! Where a marble can go. `taken` is every marble, with everything off the board.

use super::holes::{Hole, Holes};
use super::star::next;

/// Where a hop in this direction lands, if one is possible.
#[inline(always)]
pub fn hop(taken: &Holes, from: Hole, direction: usize) -> Option<Hole> {
    let over = next(from, direction);
    let to = next(over, direction);
    (taken.has(over) & !taken.has(to)).then_some(to)
}

/// Every hole that the marble on `from` reaches in one move.
pub fn reach(taken: Holes, from: Hole) -> Holes {
    // A chain never hops over a hole that it could land on, so one set also marks those visited.
    let mut marked = taken;
    // Hops keep to a quarter of the board, which is at most 37 holes.
    let (mut open, mut count) = ([from; 64], 1);
    while count > 0 {
        count -= 1;
        let at = open[count & 63];
        for direction in 0..6 {
            if let Some(to) = hop(&marked, at, direction) {
                marked.toggle(to);
                open[count & 63] = to;
                count += 1;
            }
        }
    }
    let mut reached = marked & !taken;
    for direction in 0..6 {
        let to = next(from, direction);
        if !taken.has(to) {
            reached.toggle(to);
        }
    }
    reached
}
