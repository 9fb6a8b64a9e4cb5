//! Move counts that other programs agree on.

mod support;

use support::{cases, game_of, ids};

fn check(name: &str) {
    for case in cases(name) {
        let game = game_of(&case);
        if let Some(moves) = case["moves"].as_str() {
            assert_eq!(ids(&game).join(" "), moves, "{}", case["fen"]);
        }
        for (depth, count) in (1..).zip(case["counts"].as_array().unwrap()) {
            assert_eq!(game.perft(depth), count.as_u64().unwrap(), "depth {depth} of {case}");
        }
    }
}

#[test]
fn draughts() {
    check("draughts-perft");
}

#[test]
fn more_draughts() {
    check("more-draughts-perft");
}

#[test]
fn checkers_3d() {
    check("checkers-3d-perft");
}

#[test]
fn janggi() {
    check("janggi-perft");
}

#[test]
fn eopgi() {
    check("eopgi-perft");
}
