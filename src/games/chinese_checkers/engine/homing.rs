//! Path finding in a goal, where counting ground is not enough.

use crate::core::Seat;
use crate::games::chinese_checkers::rules::star::{BOARD, next, steps_to_tip};
use crate::games::chinese_checkers::rules::{ChineseCheckers, Hole, Holes, Move, Position};

/// The holes that one step or one hop leads to, if they are empty.
fn links(taken: Holes, from: Hole) -> impl Iterator<Item = Hole> {
    let hops = (0..6).filter(move |&way| taken.has(next(from, way)));
    let hops = hops.map(move |way| next(next(from, way), way));
    (0..6).map(move |way| next(from, way)).chain(hops).filter(|&hole| BOARD.has(hole))
}

/// The one of `moves` that brings a marble towards the deepest empty hole of the mover's goal.
/// The marbles deeper than that hole stay, so move after move this fills the goal.
pub fn homing_move(rules: &ChineseCheckers, position: &Position, moves: &[Move]) -> Option<Move> {
    let (seat, taken) = (position.turn, position.taken());
    let mut goal: Vec<_> = rules.goal(seat).iter().collect();
    goal.sort_by_key(|&hole| steps_to_tip(hole, rules.camp(seat) + 3));
    let mut spare = position.marbles[seat];
    for hole in goal {
        if spare.has(hole) {
            spare.toggle(hole);
        } else if !taken.has(hole) {
            // The empty holes that lead to this one, nearest first.
            let (mut approach, mut done) = (vec![hole], 0);
            while let Some(&at) = approach.get(done) {
                done += 1;
                if let Some(from) = links(taken, at).find(|&from| spare.has(from)) {
                    let mut onward = approach[..done].iter().map(|&to| Move { from, to });
                    if let Some(mv) = onward.find(|mv| moves.contains(mv)) {
                        return Some(mv);
                    }
                    break;
                }
                for link in links(taken, at).filter(|&link| !taken.has(link)) {
                    if !approach.contains(&link) {
                        approach.push(link);
                    }
                }
            }
        }
    }
    None
}

/// How badly a seat's marbles are shut in their own camp: 0 if all have a way out, and more for
/// each marble in the way, the deeper it stands.
pub fn confinement(rules: &ChineseCheckers, position: &Position, seat: Seat) -> i32 {
    const FAR: i32 = 1000;
    const OUTSIDE: i32 = 6;
    let (taken, own) = (position.taken(), position.marbles[seat]);
    let steps = |hole| steps_to_tip(hole, rules.camp(seat));
    let cost = |hole| if taken.has(hole) && !own.has(hole) { 1 + OUTSIDE - steps(hole) } else { 0 };
    let inside: Vec<_> = BOARD.iter().filter(|&hole| steps(hole) < OUTSIDE).collect();
    let mut costs = [0; 128];
    inside.iter().for_each(|&hole| costs[usize::from(hole)] = FAR);
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for &hole in &inside {
            let ways = links(taken, hole).map(|to| cost(to).max(0) + costs[usize::from(to)]);
            if let Some(least) = ways.min().filter(|&least| least < costs[usize::from(hole)]) {
                (costs[usize::from(hole)], changed) = (least, true);
            }
        }
    }
    own.iter().map(|hole| costs[usize::from(hole)]).sum()
}
