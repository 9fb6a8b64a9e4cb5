//! 3D checkers on a map of squares, compared move by move in seeded random games.

use std::collections::{BTreeMap, BTreeSet};

use hansu::Side::{self, *};
use hansu::{Game, Kind, Variant};
use serde_json::json;

use crate::support::{rules, wander};

/// A level, a row from the side of squares 1 to 4, and a column.
type Square = (i32, i32, i32);

#[derive(Clone, Debug, PartialEq)]
struct Board {
    /// Each piece's side, and whether it is a king.
    pieces: BTreeMap<Square, (Side, bool)>,
    sides: &'static [Side],
    teams: bool,
}

/// The squares that a piece stands on in turn, and those of its victims.
type Route = (Vec<Square>, Vec<Square>);

fn name((level, row, column): Square) -> String {
    format!("{}{}", char::from(b'A' + level as u8), row * 4 + column / 2 + 1)
}

fn forward(side: Side) -> i32 {
    if matches!(side, Black | Blue) { 1 } else { -1 }
}

impl Board {
    fn of(game: &Game) -> Self {
        let place = |square: &str| {
            let index = square[1..].parse::<i32>().unwrap() - 1;
            (i32::from(square.as_bytes()[0] - b'A'), index / 4, index % 4 * 2 + (index / 4 + 1) % 2)
        };
        let pieces = game.pieces().into_iter();
        let pieces =
            pieces.map(|piece| (place(&piece.square), (piece.side, piece.kinds == [Kind::King])));
        Self { pieces: pieces.collect(), sides: game.sides(), teams: game.rules()["teams"] == true }
    }

    fn are_enemies(&self, one: Side, other: Side) -> bool {
        let team = |side| matches!(side, Black | Green);
        if self.teams { team(one) != team(other) } else { one != other }
    }

    /// A level, and the nearest open ones below and above it.
    fn levels(&self, level: i32) -> Vec<i32> {
        let open = || self.pieces.keys().map(|square| square.0);
        let (below, above) =
            (open().filter(|&at| at < level).max(), open().filter(|&at| at > level).min());
        [below, Some(level), above].into_iter().flatten().collect()
    }

    fn diagonals(&self, from: Square) -> Vec<(i32, i32)> {
        let (side, king) = self.pieces[&from];
        let all = [(-1, -1), (-1, 1), (1, -1), (1, 1)];
        all.into_iter().filter(|way| king || way.0 == forward(side)).collect()
    }

    fn is_empty(&self, square: Square) -> bool {
        (0..8).contains(&square.1)
            && (0..8).contains(&square.2)
            && !self.pieces.contains_key(&square)
    }

    fn follow(&self, (squares, victims): Route, found: &mut Vec<Route>) {
        let (from, (level, row, column), before) =
            (squares[0], squares[squares.len() - 1], found.len());
        for level in self.levels(level) {
            for (down, right) in self.diagonals(from) {
                let victim = (level, row + down, column + right);
                let landing = (level, row + 2 * down, column + 2 * right);
                let is_enemy = self
                    .pieces
                    .get(&victim)
                    .is_some_and(|on| self.are_enemies(on.0, self.pieces[&from].0));
                if is_enemy
                    && !victims.contains(&victim)
                    && (self.is_empty(landing) || landing == from)
                {
                    self.follow(
                        ([&squares[..], &[landing]].concat(), [&victims[..], &[victim]].concat()),
                        found,
                    );
                }
            }
        }
        if found.len() == before && !victims.is_empty() {
            found.push((squares, victims));
        }
    }

    fn routes(&self, side: Side) -> Vec<Route> {
        let (mut captures, mut steps) = (Vec::new(), Vec::new());
        for (&from, _) in self.pieces.iter().filter(|(_, piece)| piece.0 == side) {
            self.follow((vec![from], vec![]), &mut captures);
            for level in self.levels(from.0) {
                let ways = self.diagonals(from).into_iter().chain([(0, 0)]);
                let targets = ways.map(|(down, right)| (level, from.1 + down, from.2 + right));
                steps.extend(
                    targets.filter(|&to| self.is_empty(to)).map(|to| (vec![from, to], vec![])),
                );
            }
        }
        if captures.is_empty() { steps } else { captures }
    }

    /// The board after a move, with the side to move next, or none if the game is over.
    fn after(&self, (squares, victims): &Route) -> (Self, Option<Side>) {
        let (mut next, to) = (self.clone(), squares[squares.len() - 1]);
        let (mut side, king) = next.pieces.remove(&squares[0]).unwrap();
        next.pieces.retain(|square, _| !victims.contains(square));
        next.pieces.insert(to, (side, king || to.1 == if forward(side) == 1 { 7 } else { 0 }));
        let is_contested = |board: &Self| {
            let left = || board.pieces.values().map(|piece| piece.0);
            left().any(|one| left().any(|other| board.are_enemies(one, other)))
        };
        while is_contested(&next) {
            let seat = self.sides.iter().position(|&known| known == side).unwrap();
            side = self.sides[(seat + 1) % self.sides.len()];
            if !next.routes(side).is_empty() {
                return (next, Some(side));
            }
            let mut without = next.clone();
            without.pieces.retain(|_, piece| piece.0 != side);
            if !is_contested(&without) {
                break;
            }
            next = without;
        }
        (next, None)
    }
}

fn compare(game: &mut Game) {
    let (fen, board) = (game.fen(), Board::of(game));
    let routes = board.routes(game.turn());
    let effect = |(squares, victims): &Route| {
        let victims: BTreeSet<_> = victims.iter().copied().map(name).collect();
        (name(squares[0]), name(squares[squares.len() - 1]), victims)
    };
    let expected: BTreeSet<_> = routes.iter().map(effect).collect();
    let listed = game.legal_moves().into_iter();
    let mut listed: Vec<_> =
        listed.map(|mv| (mv.from, mv.to, mv.captures.into_iter().collect())).collect();
    listed.sort();
    assert_eq!(listed, Vec::from_iter(expected), "{fen}");
    // Every capture is played, and one step in eight.
    let is_capture = !routes[0].1.is_empty();
    for route in routes.iter().step_by(if is_capture { 1 } else { 8 }) {
        let text = route.0.iter().copied().map(name).collect::<Vec<_>>().join("-");
        game.play(&text).expect(&fen);
        let turn = (!game.is_over()).then(|| game.turn());
        assert_eq!((Board::of(game), turn), board.after(route), "{text} in {fen}");
        game.undo();
    }
}

#[test]
fn every_seating_plays_as_the_rules_say() {
    for (players, teams) in [(2, false), (3, false), (4, false), (4, true)] {
        for seed in 0..4 {
            let options = rules(json!({ "players": players, "teams": teams, "adjudicate": false }));
            let mut game = Game::with_options(Variant::Checkers3d, options).unwrap();
            wander(&mut game, seed, 500, |game| {
                if !game.is_over() {
                    compare(game);
                }
            });
        }
    }
}
