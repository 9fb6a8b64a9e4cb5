//! The rule against moving one piece back and forth.

use hansu::Variant::{self, *};
use hansu::{Game, Options};
use serde_json::json;

use crate::support::{play_all, result, rules};

const WAITS: &str = "i10h10 h10g10 g10g9 g9g8 g8g7 g7g6 g6g5 g5h5 h5h6 h6h7 h7h8 h8h9";

fn game(variant: Variant, first_rank: &str, options: Options) -> Game {
    let fen = format!("8r/4k4/9/p3p4/9/9/4P4/9/4K4/{first_rank} w - - 0 9");
    Game::with_options(variant, options.fen(&fen)).unwrap()
}

/// Whether the last of Cho's moves loses, while Han wanders.
#[track_caller]
fn loses(mut game: Game, moves: &str) -> bool {
    let both = moves.split(' ').zip(WAITS.split(' ')).flat_map(|(cho, han)| [cho, han]);
    play_all(&mut game, &both.take(moves.split(' ').count() * 2 - 1).collect::<Vec<_>>().join(" "));
    assert!(["open", "han shuttling"].contains(&result(&game).as_str()));
    game.is_over()
}

fn chariots() -> Game {
    game(Janggi, "R1R2A3", Options::default())
}

const FIVE: &str = "a1b1 b1a1 a1b1 b1a1 a1b1";

#[test]
fn the_fourth_move_after_arriving_loses() {
    assert!(loses(chariots(), FIVE));
    assert!(loses(chariots(), "a1a2 a2b2 b2b1 b1b2 b2b1 b1b2"));
    assert!(!loses(chariots(), "a1b1 b1a1 a1b1 b1a1 a1a2"));
    assert!(!loses(chariots(), "a1b1 b1a1 a1b1 c1c2 b1a1 a1b1 b1a1 a1b1"));
}

#[test]
fn only_a_pass_just_before_the_last_keeps_the_run() {
    assert!(loses(chariots(), "a1b1 b1a1 a1b1 b1a1 pass a1b1"));
    assert!(!loses(chariots(), "a1b1 b1a1 a1b1 b1a1 pass pass a1b1"));
    assert!(!loses(chariots(), "a1b1 b1a1 a1b1 pass b1a1 a1b1"));
    assert!(!loses(chariots(), "a1b1 pass b1a1 a1b1 b1a1 a1b1"));
    assert!(!loses(chariots(), "a1b1 b1a1 a1b1 b1a1 pass a1a2 a2a1 a1a2 a2a1"));
}

#[test]
fn generals_and_guards_are_exempt() {
    assert!(!loses(chariots(), "e2e1 e1e2 e2e1 e1e2 e2e1 e1e2"));
    assert!(!loses(chariots(), "f1f2 f2f1 f1f2 f2f1 f1f2 f2f1"));
}

#[test]
fn a_capture_or_an_answer_to_check_starts_the_count_again() {
    for (rank, before, run) in [
        ("R7R", "a1b1 e9e10 b1a1 i10i1", "a1b1 i1i5 b1a1 i5h5 a1b1 h5g5 b1a1 g5g6 a1b1"),
        ("Rn7", "a1b1 i10h10", "b1a1 h10g10 a1b1 g10g9 b1a1 g9g8 a1b1 g8g7 b1a1"),
        ("6R2", "g1g2 i10i9 g2g1 i9i2 g1g2 i2i5", "g2g1 i5h5 g1g2 h5h6 g2g1 h6h7 g1g2 h7h8 g2g1"),
    ] {
        let mut game = game(Janggi, rank, Options::default());
        play_all(&mut game, &format!("{before} {run}"));
        assert_eq!(result(&game), "han shuttling");
    }
}

#[test]
fn han_loses_by_it_too() {
    let mut game = chariots();
    play_all(&mut game, "a1a2 a7b7 a2a3 b7a7 a3b3 a7b7 b3c3 b7a7 c3c4 a7b7");
    assert_eq!(result(&game), "cho shuttling");
}

#[test]
fn options_switch_it() {
    let under = |options| loses(game(Janggi, "R8", rules(options)), FIVE);
    for preset in ["tournament", "traditional", "casual"] {
        assert!(!under(json!({ "preset": preset })));
        assert!(under(json!({ "preset": preset, "shuttling": true })));
    }
    assert!(!under(json!({ "shuttling": false })));
    assert!(!under(json!({ "adjudicate": false })));
}

#[test]
fn eopgi_counts_plain_moves_and_carries() {
    for variant in [Eopgi1, Eopgi2] {
        let with = |rank| game(variant, rank, rules(json!({ "guardStacking": true })));
        assert!(loses(with("R8"), FIVE));
        assert!(loses(with("(RN)8"), FIVE));
        assert!(!loses(with("RN7"), "a1b1 b1a1r a1b1 b1a1r a1b1 b1a1r"));
        assert!(loses(with("RN7"), "a1b1 b1a1 a1b1 b1a1 a1b1 b1a1"));
        assert!(loses(with("(RN)8"), "a1b1r b1b2 b2b1 b1b2 b2b1 b1b2"));
        assert!(!loses(with("3(RA)5"), "d1d2 d2d1 d1d2 d2d1 d1d2 d2d1"));
    }
}
