//! Moves as people type them, and as the library writes them.

use hansu::Variant::*;
use hansu::{Code, Game};

use crate::support::{at, ids};

#[track_caller]
fn reads(game: &Game, id: &str, notation: &str, texts: &[&str]) {
    for text in [id, notation].iter().chain(texts) {
        let mv = game.clone().play(text).unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!([mv.id, mv.notation], [id, notation], "{text}");
    }
}

#[test]
fn draughts() {
    let typed = ["09-14", " 9 - 14 ", "9x14", "9X14", "9:14", "9 14", "9–14", "９－１４", "9-14!?"];
    reads(&Game::new(English), "9-14", "9-14", &typed);
    reads(&at(English, "B:W15:B11"), "11x18", "11x18", &["11-18", "11:18", "11×18"]);
    reads(&at(English, "B:W15,23:B11"), "11x18x27", "11x27", &["11-18-27", "11:27"]);
    reads(&Game::new(Russian), "c3-d4", "c3-d4", &["C3-D4", "c3d4", "22-18"]);
    reads(&Game::new(Turkish), "d3-d4", "d3-d4", &["D3D4"]);
}

#[test]
fn a_whole_route_means_its_move_whatever_else_has_those_ends() {
    let game = at(Russian, "W:WKf6:Bg7,e7,c7,c5,e5");
    reads(&game, "f6xh8", "f6xh8", &[]);
    reads(&game, "f6xd4xb6xd8xf6xh8", "f6xd4xb6xd8xf6xh8", &["f6xd8xb6xd4xf6xh8"]);
}

#[test]
fn an_id_lands_right_behind_each_piece_where_it_goes_straight_on() {
    reads(&at(International, "W:WK46:B37,14"), "46x32x5", "46x5", &["46x28x5", "46x19x5"]);
}

#[test]
fn a_russian_id_is_never_a_route_that_stops_too_soon() {
    // The other way round, the king would have had to land on d8 and jump on.
    let mut game = at(Russian, "B:Wb2,d2,f2,c3,g3,f4,c5,e5,b6,f6:BKh2,Ke7");
    assert!(ids(&game).contains(&"e7xg5xe3xc1xa3xe7".to_owned()));
    assert_eq!(game.play("e7xa3xc1xe3xg5xe7").unwrap_err().code(), Code::IllegalMove);
}

#[test]
fn janggi() {
    let mut game = Game::new(Janggi);
    let typed =
        ["I4H4", " i4 h4 ", "i4-h4", "79 졸 78", "7978", "79卒78", "79초졸78", "７９졸７８"];
    reads(&game, "i4h4", "79졸78", &typed);
    reads(&game, "e2e2", "한수쉼", &["pass", "PASS", "한 수 쉼", "95장95"]);
    reads(&game, "e2e1", "95장05", &["95궁05", "95楚05"]);
    game.play("pass").unwrap();
    reads(&game, "b10c8", "12마33", &["b10-c8", "12한마33"]);
    reads(&game, "a7b7", "41병42", &["41졸42"]);
}

#[test]
fn eopgi() {
    reads(&Game::new(Eopgi1), "a1b1", "01차02업", &["01차02"]);
    let game = at(Eopgi2, "9/3k5/9/9/9/9/9/8(PP)/4K4/1(RN)7 w - - 0 9");
    reads(&game, "b1c3", "02차마83", &["02마차83", "0283"]);
    reads(&game, "b1c3n", "02마83풀", &["B1C3N", "b1-c3h", "02마83"]);
    reads(&game, "i3i4", "89졸졸79", &[]);
    reads(&game, "i3i4p", "89졸79풀", &[]);
}

#[test]
fn other_text_is_unreadable() {
    for (variant, texts) in [
        (
            English,
            &["", " ", "11", "11-", "-11-15", "11--15", "11-33", "0-4", "e2e4x", "11-15 x"][..],
        ),
        (Russian, &["a2-b3", "c3-d9", "c3-i4", "c-d"]),
        (Turkish, &["21-29"]),
        (
            Janggi,
            &["", "b1", "b1c11", "j1j2", "b0c3", "b1c3nn", "70졸78", "79말78", "passe", "11-15x"],
        ),
    ] {
        for text in texts {
            assert_eq!(
                Game::new(variant).play(text).expect_err(text).code(),
                Code::BadMove,
                "{text}"
            );
        }
    }
}
