//! The text forms and the serde forms of the public types.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use hansu::{
    Code, EndReason, Error, Game, JanggiPreset, Kind, Lang, MoveKind, QuietRule, Refusal, Side,
    Variant,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

fn assert_survives_json<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    let json = serde_json::to_string(value).unwrap();
    assert_eq!(&serde_json::from_str::<T>(&json).unwrap(), value);
}

fn assert_named<T>(values: &[T])
where
    T: Display + FromStr<Err = Error> + Serialize + DeserializeOwned + PartialEq + Debug,
{
    for value in values {
        assert_eq!(&value.to_string().parse::<T>().unwrap(), value);
        assert_eq!(serde_json::to_value(value).unwrap(), value.to_string());
        assert_survives_json(value);
    }
    let error = "chess".parse::<T>().unwrap_err();
    assert_eq!(error.code(), Code::BadOption);
    for &lang in Lang::ALL {
        let message = error.message(lang);
        assert!(message.contains("chess") && message.contains(&values[0].to_string()), "{message}");
    }
}

#[test]
fn an_enum_has_one_name_for_display_parsing_and_serde() {
    assert_named(Code::ALL);
    assert_named(EndReason::ALL);
    assert_named(JanggiPreset::ALL);
    assert_named(Kind::ALL);
    assert_named(Lang::ALL);
    assert_named(MoveKind::ALL);
    assert_named(QuietRule::ALL);
    assert_named(Refusal::ALL);
    assert_named(Side::ALL);
    assert_named(Variant::ALL);
    #[cfg(feature = "records")]
    assert_named(hansu::record::Format::ALL);
    #[cfg(feature = "engine")]
    {
        assert_named(hansu::Colour::ALL);
        assert_named(hansu::Grade::ALL);
        assert_named(hansu::Theme::ALL);
    }
}

#[test]
fn a_displayed_move_can_be_played() {
    for &variant in Variant::ALL {
        let game = Game::new(variant);
        for mv in game.legal_moves() {
            assert_eq!(game.validate(&mv.to_string()).unwrap().mv, mv);
        }
    }
}

#[test]
fn plain_data_survives_json() {
    for &variant in Variant::ALL {
        let mut game = Game::new(variant);
        let mv = game.legal_moves().remove(0);
        assert_survives_json(&game.pieces());
        assert_survives_json(&game.routes(&mv.id).unwrap());
        assert_survives_json(&game.validate(&mv.id).unwrap());
        assert_survives_json(&game.validate("?").unwrap_err());
        game.resign(game.turn()).unwrap();
        assert_survives_json(&game.outcome());
    }
}

#[cfg(feature = "engine")]
#[test]
fn the_engines_answers_survive_json() {
    use hansu::{Engine, Limits};

    let limits = Limits::depth(3);
    assert_survives_json(&limits);
    let mut game = Game::new(Variant::Janggi);
    let mut suggestion = Engine::default().suggest(&game, &limits).unwrap();
    // serde_json may read the last digit of a fraction differently.
    suggestion.time_ms = suggestion.time_ms.round();
    assert_survives_json(&suggestion);
    for mv in suggestion.lines[0].to_string().split(' ') {
        game.play(mv).unwrap();
    }
    assert_eq!(game.history(), suggestion.lines[0].moves);
    assert_survives_json(&Engine::default().review(&game, &limits));
}
