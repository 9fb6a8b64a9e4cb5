//! A draughts move in words.

use std::ops::ControlFlow;

use super::fen;
use super::names::{self, name, side};
use super::walk::{self, Walk};
use crate::core::data::{self, MoveKind, Route};
use crate::games::draughts::rules::{Move, Position, Spec};

/// A Turkish king can travel one capture in millions of ways.
const MAX_ROUTES: usize = 1000;

fn named(spec: &Spec, jumps: &[Walk]) -> Route {
    Route {
        path: jumps.iter().map(|jump| name(spec, jump.at)).collect(),
        captures: jumps.iter().map(|jump| name(spec, jump.victim)).collect(),
    }
}

fn main_route(spec: &Spec, position: &Position, mv: Move) -> Route {
    let mut route = Route { path: vec![name(spec, mv.to)], captures: Vec::new() };
    if mv.captured != 0 {
        walk::routes(spec, position, mv, false, &mut |jumps| {
            route = named(spec, jumps);
            ControlFlow::Break(())
        });
    }
    route
}

/// The move's routes, that of its id first.
pub fn routes(spec: &Spec, position: &Position, mv: Move) -> Vec<Route> {
    let mut routes = vec![main_route(spec, position, mv)];
    if mv.captured.count_ones() > 1 {
        walk::routes(spec, position, mv, true, &mut |jumps| {
            let route = named(spec, jumps);
            if route != routes[0] {
                routes.push(route);
            }
            if routes.len() < MAX_ROUTES {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        });
    }
    routes
}

/// Of the move's routes that begin with these landings, one through each next landing. The route
/// of its id comes first, whether it begins so or not.
pub fn routes_after(spec: &Spec, position: &Position, mv: Move, landings: &str) -> Vec<Route> {
    let mut routes = vec![main_route(spec, position, mv)];
    let mut trail = Vec::new();
    let mut walk = Walk::start(spec, position, mv.from);
    for landing in landings.split(' ').filter_map(|landing| names::read(spec, landing)) {
        let (next, 1) = walk.follow(&[landing]) else { return routes };
        walk = next;
        trail.push(next);
    }
    for jump in walk.jumps() {
        let mut trail = [trail.as_slice(), &[jump]].concat();
        let _ = jump.explore(mv, true, &mut trail, &mut |jumps| {
            if jumps.last().is_some_and(Walk::meets_kings_late) {
                return ControlFlow::Continue(());
            }
            routes.push(named(spec, jumps));
            ControlFlow::Break(())
        });
    }
    routes
}

pub fn describe(spec: &Spec, position: &Position, legal: &[Move], mv: Move) -> data::Move {
    let Route { path, captures } = main_route(spec, position, mv);
    let (from, to) = (name(spec, mv.from), name(spec, mv.to));
    let mark = if mv.captured == 0 { "-" } else { "x" };
    let id = format!("{from}{mark}{}", path.join(mark));
    let has_twin =
        legal.iter().any(|other| (other.from, other.to) == (mv.from, mv.to) && *other != mv);
    data::Move {
        notation: if has_twin { id.clone() } else { format!("{from}{mark}{to}") },
        id,
        side: side(spec, position.mover()),
        kind: MoveKind::Plain,
        pieces: vec![fen::kind(position, mv.from)],
        crowns: mv.crowns,
        from,
        to,
        path,
        captures,
    }
}

/// Only a step or a single jump has a key: a longer capture's text depends on the position.
#[inline]
pub fn key(position: &Position, mv: Move) -> u32 {
    if mv.captured & mv.captured.wrapping_sub(1) != 0 {
        return 0;
    }
    u32::from(mv.from)
        | u32::from(mv.to) << 6
        | u32::from(position.black_to_move) << 12
        | u32::from(position.is_king(mv.from)) << 13
        | (64 - mv.captured.leading_zeros()) << 14
}
