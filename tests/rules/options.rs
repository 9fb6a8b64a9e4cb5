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
        (Eopgi1, rules(json!({ "restack": null })), "rules.restack"),
    ] {
        let error = Game::with_options(variant, options).expect_err(cause);
        assert_eq!(error.code(), Code::BadOption, "{error}");
        assert!(error.to_string().contains(cause), "{error}");
    }
    assert_eq!("chess".parse::<hansu::Variant>().unwrap_err().code(), Code::BadOption);
}
