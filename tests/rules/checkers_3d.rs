//! The refusals and endings of 3D checkers. `tests/literal` checks its moves.

use hansu::Refusal::*;
use hansu::Side::*;
use hansu::{Code, Game, MoveKind, Variant};
use serde_json::json;

use crate::support::{at, ids, play_all, result, rules};

const GAME: Variant = Variant::Checkers3d;

fn teams(fen: &str) -> Game {
    Game::with_options(GAME, rules(json!({ "teams": true })).fen(fen)).unwrap()
}

#[test]
fn the_published_example_takes_both_men() {
    let mut game = at(GAME, "red:black=A24,B24:red=KB28");
    assert_eq!(ids(&game), ["B28xA19xB28", "B28xB19xA28"]);
    game.play("b28 x a19 x b28").unwrap();
    assert_eq!(result(&game), "red no-moves");
}

#[test]
fn a_refusal_names_its_rule() {
    let start = Game::new(GAME).fen();
    let jump = "black:black=A1,A10:red=A23,B15";
    for (fen, text, reason, words) in [
        (start.as_str(), "A15-A19", NoPiece, "A15"),
        (&start, "B22-B18", NotYourPiece, "Black's turn"),
        (&start, "A7-A11", Blocked, "A11"),
        (&start, "A11-B18", WrongMovement, "straight up or down"),
        (&start, "A11-C11", Unreadable, "C11"),
        (&start, "11-15", Unreadable, "11"),
        (&start, "A11", Unreadable, "A11-B15"),
        (&start, "red-out", WrongMovement, "resign"),
        (jump, "A1-B1", CaptureRequired, "compulsory"),
        (jump, "A10xB19", UnfinishedCapture, "go on"),
        ("black:black=A10:red=A30", "A10-B10", WrongMovement, "Level B is closed"),
        ("black:black=A10:red=A15,B15,A23", "A10xA26", Ambiguous, "every landing"),
    ] {
        let error = at(GAME, fen).play(text).expect_err(text);
        assert_eq!(error.reason(), Some(reason), "{text}: {error}");
        assert!(error.to_string().contains(words), "{text}: {error}");
    }
}

#[test]
fn a_bad_position_or_seating_is_refused() {
    for (options, code, words) in [
        (rules(json!({})).fen("black:black=A29:red=B9"), Code::BadPosition, "crowning row"),
        (rules(json!({})).fen("black:black=A1,A1:red=B9"), Code::BadPosition, "A1"),
        (rules(json!({})).fen("black:black=C1:red=B9"), Code::BadPosition, "C1"),
        (rules(json!({})).fen("blue:black=A1:red=B9"), Code::BadPosition, "black, red"),
        (rules(json!({})).fen("black:black=:red="), Code::BadPosition, "no pieces"),
        (rules(json!({})).fen("black:black=é,K:red=B9"), Code::BadPosition, "é"),
        (rules(json!({ "boards": 2, "players": 3 })), Code::BadOption, "four boards"),
        (rules(json!({ "players": 3, "teams": true })), Code::BadOption, "Teams"),
    ] {
        let error = Game::with_options(GAME, options).expect_err(words);
        assert!(error.code() == code && error.to_string().contains(words), "{error}");
    }
}

#[test]
fn a_side_that_cannot_move_is_out_and_its_pieces_leave() {
    let game = at(GAME, "red:black=A1,A9:red=A5:blue=A2:green=A30");
    assert_eq!(game.fen(), "blue:black=A1,A9:red=:blue=A2:green=A30");
    let last = at(GAME, "red:black=A1,A9:red=A5");
    assert_eq!((result(&last), last.pieces().len()), ("black no-moves".to_owned(), 3));
}

#[test]
fn the_others_play_on_when_a_side_gives_up() {
    let mut game = at(GAME, "black:black=A1:red=A30:blue=B2:green=B31");
    game.resign(Blue).unwrap();
    game.timeout(Black).unwrap();
    assert_eq!(game.fen(), "red:black=:red=A30:blue=:green=B31");
    let history = game.history();
    assert_eq!((history[0].id.as_str(), history[0].kind), ("blue-out", MoveKind::Withdrawal));
    assert_eq!(game.resign(Blue).unwrap_err().code(), Code::BadOption);
    game.resign(Red).unwrap();
    assert_eq!(result(&game), "green resignation");

    let saved = Game::from_json(&game.to_json()).unwrap();
    assert_eq!((saved.history(), saved.outcome()), (game.history(), game.outcome()));
    (0..3).for_each(|_| drop(game.undo()));
    assert_eq!(game.fen(), game.start_fen());
}

#[test]
fn a_partner_who_is_out_wins_too() {
    let mut game = teams("green:black=:red=A15:blue=:green=A19");
    game.play("A19xA10").unwrap();
    assert_eq!(game.outcome().unwrap().winners, [Black, Green]);
    assert_eq!(ids(&teams("green:black=A15:red=A32:blue=:green=A19")), ["A19-A16"]);
}

#[test]
fn a_position_that_arises_three_times_draws() {
    let mut game = at(GAME, "red:red=KA29:blue=KA1:green=KB4");
    play_all(&mut game, &"A29-A25 A1-A5 B4-B8 A25-A29 A5-A1 B8-B4 ".repeat(2));
    assert_eq!(result(&game), "draw repetition");
}

/// Searches for a way to the game's end with no capture, and no position arising twice.
fn walk_calmly(game: &mut Game, seen: &mut Vec<String>) -> bool {
    if game.is_over() {
        return true;
    }
    seen.push(game.fen());
    for id in ids(game) {
        let is_step = game.play(&id).unwrap().captures.is_empty();
        if is_step && !seen.contains(&game.fen()) && walk_calmly(game, seen) {
            return true;
        }
        game.undo();
    }
    seen.pop();
    false
}

#[test]
fn forty_rounds_with_no_capture_or_crowning_draw() {
    for (fen, plies) in [
        ("black:black=KA1,KB1:red=KA32,KB32", 80),
        ("red:red=KA1,KB1:blue=KC32:green=KD1,KD2", 120),
    ] {
        let mut game = at(GAME, fen);
        assert!(walk_calmly(&mut game, &mut Vec::new()));
        assert_eq!((game.plies(), result(&game)), (plies, "draw move-limit".to_owned()));
    }
}

#[test]
fn a_king_among_countless_routes_gets_a_thousand_of_them() {
    let lists = [["6", "7", "14", "15"], ["22", "23", "8", "16"]].map(|numbers| {
        let on_level = |level| numbers.map(|number| format!("{level}{number}")).join(",");
        ["A", "B", "C", "D"].map(on_level).join(",")
    });
    let game = at(GAME, &format!("black:black=KB18:red={}:blue={}:green=", lists[0], lists[1]));
    let routes = ids(&game).into_iter().map(|id| game.routes(&id).unwrap().len());
    assert_eq!(routes.sum::<usize>(), 1000);
}
