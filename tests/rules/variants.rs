//! What each variant says of itself, against what its rules do and against the other variants.

use std::collections::BTreeSet;

use hansu::core::info::{Format, VariantInfo};
use hansu::{DraughtsOptions, Game, JanggiOptions, JanggiPreset, Options, QuietRule, Variant};
use serde_json::json;

use crate::support::{rules, wander};

fn assert_unique<T: Ord>(what: &str, value: impl Fn(&VariantInfo) -> Option<T>) {
    let mut seen = BTreeSet::new();
    for variant in Variant::ALL {
        let is_new = value(variant.info()).is_none_or(|value| seen.insert(value));
        assert!(is_new, "{variant} has another variant's {what}");
    }
}

#[test]
fn no_two_variants_share_a_number_or_a_rank() {
    assert_unique("link number", |info| Some(info.link_number));
    assert_unique("game type", |info| Some(info.pdn?.game_type));
    assert_unique("rank", |info| info.detection.guess.map(|(style, rank)| (style as u8, rank)));
    for info in Variant::ALL.iter().map(|variant| variant.info()) {
        assert_eq!(info.pdn.is_some(), info.is_written_in(Format::Pdn));
    }
}

#[test]
fn each_listed_option_is_filled_in_and_takes_its_default() {
    for &variant in Variant::ALL {
        let usual = Game::new(variant).rules();
        let listed: BTreeSet<_> = variant.info().options.iter().map(|option| option.name).collect();
        assert_eq!(listed, usual.keys().map(String::as_str).collect(), "{variant}");
        let again = Game::with_options(variant, rules(usual.clone().into())).unwrap();
        assert_eq!(again.rules(), usual, "{variant}");
    }
}

#[test]
fn each_seating_is_played_on_the_listed_squares_with_the_listed_pieces() {
    for &variant in Variant::ALL {
        let info = variant.info();
        let squares: BTreeSet<_> =
            (info.board.squares)().into_iter().map(|square| square.name).collect();
        for &sides in info.seatings {
            let players = json!({ "players": sides.len() });
            let options = if info.seatings.len() > 1 { rules(players) } else { Options::default() };
            let mut game = Game::with_options(variant, options).unwrap();
            assert_eq!(game.sides(), sides, "{variant}");
            for side in sides {
                assert!(info.board.rotations.iter().any(|rotation| rotation.side == *side));
            }
            wander(&mut game, 1, 60, |game| {
                for piece in game.pieces() {
                    assert!(squares.contains(&piece.square), "{variant}: {piece:?}");
                    assert!(piece.kinds.iter().all(|kind| info.kinds.contains(kind)));
                    assert!(piece.kinds.len() == 1 || info.stacks);
                }
            });
        }
    }
}

#[test]
fn typed_options_set_only_what_they_hold() {
    let mut janggi = JanggiOptions::default();
    janggi.preset = Some(JanggiPreset::Casual);
    let options = Options::default().rule("repetitions", 5.0).rules(&janggi);
    let set = Game::with_options(Variant::Janggi, options).unwrap().rules();
    assert_eq!([&set["preset"], &set["repetitions"]], [&json!("casual"), &json!(5)]);

    let mut draughts = DraughtsOptions::default();
    draughts.quiet_rule = Some(QuietRule::CaptureOrManMove);
    let options = Options::default().rules(&draughts);
    assert!(Game::with_options(Variant::English, options.clone()).is_ok());
    let error = Game::with_options(Variant::Russian, options).unwrap_err();
    assert!(error.to_string().contains("rules.quietRule"), "{error}");
}
