use std::collections::BTreeSet;

use hansu::Refusal::{self, *};
use hansu::{Game, MoveKind, Options, Variant};

use crate::janggi_board::{Board, Point, Rules, name, points};
use crate::support::{ids, scatter, wander};

fn id(from: Point, to: Point, leave: Option<char>) -> String {
    name(from) + &name(to) + &String::from_iter(leave)
}

/// The moves, what kind each is, and the position after each.
fn compare_moves(game: &mut Game, rules: Rules) {
    let fen = game.fen();
    let board = Board::read(&fen);
    assert_eq!(game.in_check(), board.in_check(rules), "{fen} {rules:?}");
    let mut expected = Vec::new();
    for from in board.own_points() {
        for leave in board.choices(from) {
            for to in points().filter(|&to| board.faults(rules, from, to, leave).is_empty()) {
                let kind = match leave {
                    Some(_) => MoveKind::Unstack,
                    None if from == to => MoveKind::Pass,
                    None if board.unit(from).unwrap().members.len() == 2 => MoveKind::Carry,
                    None if board.own_points().any(|own| own == to) => MoveKind::Stack,
                    None => MoveKind::Plain,
                };
                let mv = game.play(&id(from, to, leave)).expect(&fen);
                assert_eq!(mv.kind, kind, "{} in {fen}", mv.id);
                assert_eq!(Board::read(&game.fen()), board.after(from, to, leave), "{fen}");
                game.undo();
                expected.push(id(from, to, leave));
            }
        }
    }
    expected.sort();
    assert_eq!(ids(game), expected, "{fen} {rules:?}");
}

/// Tries every pair of points, and gives the reasons that were met.
fn compare_refusals(game: &mut Game, rules: Rules) -> BTreeSet<Refusal> {
    let fen = game.fen();
    let (board, mut met) = (Board::read(&fen), BTreeSet::new());
    for (from, to) in points().flat_map(|from| points().map(move |to| (from, to))) {
        for leave in board.choices(from) {
            let (id, faults) = (id(from, to, leave), board.faults(rules, from, to, leave));
            if !faults.is_empty() {
                let reason = game.play(&id).expect_err(&fen).reason().unwrap();
                assert!(faults.contains(&reason), "{id}: {reason}, {faults:?} in {fen} {rules:?}");
                met.insert(reason);
            }
        }
    }
    met
}

fn compare(variant: Variant, version: u8, more_reasons: &[Refusal]) {
    let mut met = BTreeSet::new();
    for seed in 0..64 {
        let on = |bit: u64| seed >> bit & 1 == 1;
        let house = |bit| version > 0 && on(bit);
        let rules = Rules {
            version,
            bikjang: on(0),
            guard_stacking: house(1),
            soldier_retreat: house(2),
            restack: house(3),
            soldier_approach: house(4),
        };
        let mut options = Options::default().rule("bikjang", rules.bikjang);
        if version > 0 {
            options = options
                .rule("guardStacking", rules.guard_stacking)
                .rule("soldierRetreat", rules.soldier_retreat)
                .rule("restack", rules.restack)
                .rule("soldierApproach", rules.soldier_approach);
        }
        let mut games = vec![(Game::with_options(variant, options.clone()).unwrap(), 60)];
        games.extend((0..8).map(|nth| (scatter(variant, &options, seed * 8 + nth), 6)));
        for (nth, (mut game, plies)) in games.into_iter().enumerate() {
            wander(&mut game, seed, plies, |game| {
                if game.is_over() {
                    return;
                }
                compare_moves(game, rules);
                if (nth, game.plies()) == (1, 0) || nth == 0 && seed < 4 && game.plies() == 9 {
                    met.extend(compare_refusals(game, rules));
                }
            });
        }
    }
    let mut expected = BTreeSet::from([NoPiece, NotYourPiece, WrongMovement, Blocked, LeavesCheck]);
    expected.extend([OutsidePalace, CannonNeedsScreen, CannonOverCannon, CannonTakesCannon]);
    expected.extend(more_reasons.iter().chain(&[Bikjang]));
    assert_eq!(met, expected);
}

#[test]
fn janggi() {
    compare(Variant::Janggi, 0, &[]);
}

#[test]
fn eopgi_1() {
    compare(Variant::Eopgi1, 1, &[CannotStack, SoldierUnmoved, SoldierCheck]);
}

#[test]
fn eopgi_2() {
    compare(Variant::Eopgi2, 2, &[CannotStack, SoldierUnmoved, StackTooEarly]);
}
