//! The shortest chains of hops between two holes.

use super::names::name;
use crate::core::data::Route;
use crate::games::chinese_checkers::rules::movement::hop;
use crate::games::chinese_checkers::rules::{Hole, Holes, Move};

/// Up to `most` shortest ways to travel a legal move, those through lower holes first.
pub fn shortest(taken: Holes, mv: Move, most: usize) -> Vec<Route> {
    // For each hole, one more than its hops to the move's end.
    let mut marks = [0_u8; 256];
    let mut open = taken;
    open.toggle(mv.from);
    marks[usize::from(mv.to)] = 1;
    let mut queue = [mv.to; 256];
    let (mut done, mut count) = (0_u8, 1_u8);
    while done < count {
        let at = queue[usize::from(done)];
        done += 1;
        for to in (0..6).filter_map(|direction| hop(&open, at, direction)) {
            if marks[usize::from(to)] == 0 {
                marks[usize::from(to)] = marks[usize::from(at)] + 1;
                queue[usize::from(count)] = to;
                count += 1;
            }
        }
    }
    let mut routes = Vec::new();
    if marks[usize::from(mv.from)] < 2 {
        routes.push(Route { path: vec![name(mv.to)], captures: Vec::new() });
    } else {
        Chains { taken, marks, most }.extend(mv.from, &mut Route::default(), &mut routes);
    }
    routes
}

struct Chains {
    taken: Holes,
    marks: [u8; 256],
    most: usize,
}

impl Chains {
    fn extend(&self, at: Hole, route: &mut Route, routes: &mut Vec<Route>) {
        let left = self.marks[usize::from(at)] - 1;
        if left == 0 {
            return routes.push(route.clone());
        }
        for to in (0..6).filter_map(|direction| hop(&self.taken, at, direction)) {
            if self.marks[usize::from(to)] == left && routes.len() < self.most {
                route.path.push(name(to));
                self.extend(to, route, routes);
                route.path.pop();
            }
        }
    }
}
