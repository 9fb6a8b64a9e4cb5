//! The reason and the candidates of a refused move. `tests/literal` tries every pair of squares.

use hansu::Refusal::{self, *};
use hansu::Variant::*;
use hansu::{Game, Lang, Options};

use crate::support::{at, play_all};

#[track_caller]
fn refused(game: &Game, text: &str, reason: Refusal, words: &str, candidates: &[&str]) {
    let error = game.clone().play(text).expect_err(text);
    assert_eq!(error.reason(), Some(reason), "{error}");
    assert!(error.to_string().contains(words), "{error}");
    assert!(error.message(Lang::Ko).contains(|letter| ('가'..='힣').contains(&letter)));
    let mut ids: Vec<_> = error.candidates().iter().map(|mv| mv.id.as_str()).collect();
    ids.sort();
    assert_eq!(ids, candidates);
}

#[test]
fn draughts() {
    let start = Game::new(English);
    refused(&start, "15-18", NoPiece, "15", &[]);
    refused(&start, "22-18", NotYourPiece, "Black's turn", &[]);
    refused(&start, "11-18", WrongMovement, "diagonally forward", &["11-15", "11-16"]);
    refused(&start, "7-11", Blocked, "11", &[]);
    refused(&at(English, "B:W15,23:B11"), "11x18", UnfinishedCapture, "go on", &["11x18x27"]);
    // A man that is crowned stops, although a king could jump on.
    refused(&at(English, "B:W26,27:B22"), "22x31x24", WrongMovement, "31 to 24", &["22x31"]);
    let choice = at(International, "W:W28,36:B31,23,13");
    refused(&choice, "36x27", LongerCaptureRequired, "2", &["28x19x8"]);
    refused(&choice, "28-22", CaptureRequired, "compulsory", &["28x19x8"]);
}

#[test]
fn each_rule_of_choice_is_named() {
    for (variant, fen, text, words, due) in [
        (Italian, "W:W22:B11,18,19", "22x13", "most pieces: 2", "22x15x6"),
        (Italian, "W:W21,K24:B18,20", "21x14", "with a king", "24x15"),
        (Italian, "W:WK22:BK18,19", "22x15", "most kings: 1", "22x13"),
        (Italian, "W:WK22:BK18,10,19,K12", "22x15x8", "meets a king first", "22x13x6"),
        // Round a loop, both ways take the same pieces.
        (Italian, "W:WK22:BK18,10,11,19", "22x15x6x13x22", "meets a king first", "22x13x6x15x22"),
        (Spanish, "W:W11:B14,K15", "11x18", "most kings: 1", "11x20"),
        (Spanish, "W:W11:B14,K15,22", "11x20", "most pieces: 2", "11x18x27"),
        (Frisian, "W:W33:BK28,29", "33x24", "highest value", "33x22"),
        (Frisian, "W:W33:BK28,29,20", "33x22", "highest value", "33x24x15"),
        (Frisian, "W:W33,K46:B29,10", "33x24", "with a king", "46x5"),
    ] {
        refused(&at(variant, fen), text, LongerCaptureRequired, words, &[due]);
    }
}

#[test]
fn an_italian_man_cannot_capture_a_king() {
    refused(
        &at(Italian, "W:W22:BK18"),
        "22x13",
        WrongMovement,
        "cannot capture a king",
        &["22-19"],
    );
}

#[test]
fn a_frisian_king_rests_after_three_steps_and_the_fen_knows() {
    let mut game = at(Frisian, "W:WK46,45:BK1,6");
    play_all(&mut game, "46-41 1-7 41-47 7-2 47-42 6-11");
    assert_eq!(game.fen(), "W:WK42,45:BK2,11:+0+342");
    for game in [&game, &at(Frisian, &game.fen()), &at(Frisian, "W:WK42,45:BK2,11:H0:F4:+0+3")] {
        refused(game, "42-47", WrongMovement, "three steps in a row", &[]);
    }
    play_all(&mut game, "45-40 2-8 42-47");
    assert_eq!(game.fen(), "B:W40,K47:BK8,11:+108+147");
    for field in ["+0", "+0+442", "+0+345", "+342+0", "+0+0+0", "+0+é"] {
        let options = Options::default().fen(&format!("W:WK42,45:BK2,11:{field}"));
        let error = Game::with_options(Frisian, options).unwrap_err();
        assert!(error.to_string().contains("king steps"), "{error}");
    }
    refused(
        &at(Frisian, "W:W33:B1"),
        "33-23",
        WrongMovement,
        "ranks and files",
        &["33-28", "33-29"],
    );
}

#[test]
fn two_captures_with_the_same_ends_are_ambiguous() {
    let game = at(English, "B:W6,7,14,15:B2");
    refused(&game, "2x18", Ambiguous, "every landing", &["2x11x18", "2x9x18"]);
}

#[test]
fn a_flying_king_must_land_where_it_can_go_on() {
    for variant in [International, Brazilian, Russian] {
        let error = at(variant, "W:WKa1:Bc3,f4").play("a1xd4").unwrap_err();
        assert_eq!(error.reason(), Some(UnfinishedCapture));
        assert!(error.to_string().contains("must land") && !error.candidates().is_empty());
    }
}

#[test]
fn a_turkish_king_cannot_turn_back() {
    let game = at(Turkish, "W:WKe1:BKg1,Kb1,a7");
    refused(&game, "e1xh1xa1", WrongMovement, "turn straight back", &["e1xa1xa8"]);
}

#[test]
fn a_text_must_name_the_piece_that_is_there() {
    let game = Game::new(Janggi);
    refused(&game, "79차78", NoPiece, "chariot", &["i4h4"]);
    refused(&game, "b1c3n", WrongMovement, "unstack", &["b1c3"]);
    refused(&Game::new(Eopgi1), "02마83업", CannotStack, "marked", &["b1c3"]);
    // Neither is a pass, so neither is refused as a pass in check.
    refused(&game, "95차95", NoPiece, "chariot", &["e2e2"]);
    refused(&game, "e2e2k", WrongMovement, "unstack", &["e2e2"]);
}

#[test]
fn eopgi_names_its_own_rules() {
    let reason = |game: &Game, text| game.clone().play(text).unwrap_err().reason().unwrap();
    assert_eq!(reason(&Game::new(Eopgi1), "a1a4"), SoldierUnmoved);
    assert_eq!(reason(&Game::new(Eopgi1), "d1e2"), CannotStack);
    let mut game = Game::new(Eopgi2);
    for (cho, han) in [("pass", "a7a6"), ("a4a5", "pass"), ("i4i5", "i7i6")] {
        assert_eq!(reason(&game, "a1b1"), StackTooEarly);
        game.play(cho).unwrap();
        assert_eq!(reason(&game, "a10b10"), StackTooEarly);
        game.play(han).unwrap();
    }
    assert!(game.play("a1b1").is_ok() && game.play("a10b10").is_ok());
    let game = at(Eopgi1, "9/4k4/9/4(NP)4/9/9/1c7/9/3K5/(CN)8 w - - 0 9");
    assert_eq!(reason(&game, "e7e8"), SoldierCheck);
    assert_eq!(reason(&game, "e7e8p"), SoldierCheck);
    let mut game = at(Eopgi1, "9/4k4/9/9/9/9/9/1c7/3K5/(CN)8 w - - 0 9");
    refused(&game, "a1b3", CannonTakesCannon, "cannon", &["a1b3n"]);
    assert_eq!(game.play("a1b3n").unwrap().captures, ["b3"]);
}

#[test]
fn nothing_is_played_or_declared_after_the_end() {
    let mut game = Game::new(English);
    game.agree_draw().unwrap();
    refused(&game, "11-15", GameOver, "over", &[]);
    assert_eq!(game.resign(game.turn()).unwrap_err().reason(), Some(GameOver));
}
