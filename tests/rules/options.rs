use hansu::Variant::*;
use hansu::{Code, Game, Kind, Options, Side};
use serde_json::json;

use crate::support::rules;

#[test]
fn each_setup_puts_the_elephants_on_its_files() {
    let setups =
        [("inner", "cg", "cg"), ("outer", "bh", "bh"), ("left", "bg", "ch"), ("right", "ch", "bg")];
    for variant in [Janggi, Eopgi1, Eopgi2] {
        for (cho, cho_files, _) in setups {
            for (han, _, han_files) in setups {
                let game = Game::with_options(variant, Options::default().setup(cho, han)).unwrap();
                let files = |side| {
                    let mut pieces = game.pieces();
                    pieces.retain(|piece| piece.side == side && piece.kinds == [Kind::Elephant]);
                    pieces.iter().map(|piece| &piece.square[..1]).collect::<String>()
                };
                assert_eq!([files(Side::Cho), files(Side::Han)], [cho_files, han_files]);
                assert_eq!(game.points(), Some([72.0, 73.5]));
            }
        }
    }
}

#[test]
fn han_gives_up_the_handicap_and_moves_first() {
    let options =
        Options::default().setup("left", "outer").handicap(&[Kind::Chariot, Kind::Cannon]);
    let board = "1bna1anbr/4k4/7c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RBNA1ABNR";
    for (variant, unmoved) in [(Janggi, "-"), (Eopgi1, "ACEGIacegi"), (Eopgi2, "ACEGIacegi")] {
        let game = Game::with_options(variant, options.clone()).unwrap();
        assert_eq!(game.fen(), format!("{board} b {unmoved} - 0 1"));
        assert_eq!((game.turn(), game.points()), (Side::Han, Some([72.0, 53.5])));
        let even = Game::with_options(variant, Options::default().handicap(&[])).unwrap();
        assert_eq!(even.fen(), Game::new(variant).fen());
    }
}

#[test]
fn a_bad_option_is_refused_by_name() {
    let plain = Options::default;
    for (variant, options, cause) in [
        (English, rules(json!({ "preset": "modern" })), "rules.preset"),
        (English, rules(json!({ "quietRule": "never" })), "capture-or-man-move"),
        (English, rules(json!({ "adjudicate": 0 })), "true or false"),
        (English, plain().setup("left", "left"), "setup"),
        (Russian, rules(json!({ "quietRule": "capture-or-crowning" })), "rules.quietRule"),
        (Janggi, rules(json!({ "guardStacking": true })), "rules.guardStacking"),
        (Janggi, rules(json!({ "bikJang": true })), "rules.bikJang"),
        (Janggi, rules(json!({ "preset": "Modern" })), "\"Modern\""),
        (Janggi, rules(json!({ "repetitions": 1 })), "rules.repetitions"),
        (Janggi, rules(json!({ "repetitions": 2.5 })), "whole number"),
        (Janggi, rules(json!({ "quietPlies": 0 })), "rules.quietPlies"),
        (Janggi, rules(json!({ "maxPlies": -1 })), "rules.maxPlies"),
        (Janggi, rules(json!({ "komi": "1.5" })), "rules.komi"),
        (Janggi, rules(json!({ "bikjangUnder": true })), "rules.bikjangUnder"),
        (Janggi, plain().setup("left", "middle"), "setup.han"),
        (Janggi, plain().setup("left", "left").fen(&Game::new(Janggi).fen()), "only one"),
        (Janggi, plain().handicap(&[Kind::Horse; 3]), "a horse too many"),
        (Janggi, plain().handicap(&[Kind::General]), "a general too many"),
        (Janggi, plain().handicap(&[Kind::Marble]), "a marble too many"),
        (Janggi, plain().handicap(&[Kind::Horse]).fen(&Game::new(Janggi).fen()), "only one"),
        (Janggi, serde_json::from_value(json!({ "handicap": ["rook"] })).unwrap(), "list of kinds"),
        (Janggi, serde_json::from_value(json!({ "handicap": "horse" })).unwrap(), "list of kinds"),
        (English, plain().handicap(&[Kind::Man]), "handicap"),
        (Eopgi1, rules(json!({ "restack": null })), "rules.restack"),
    ] {
        let error = Game::with_options(variant, options).expect_err(cause);
        assert_eq!(error.code(), Code::BadOption, "{error}");
        assert!(error.to_string().contains(cause), "{error}");
    }
    assert_eq!("chess".parse::<hansu::Variant>().unwrap_err().code(), Code::BadOption);
}
