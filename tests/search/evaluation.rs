use std::collections::BTreeSet;

use hansu::engine::assets::find;
use hansu::engine::eval::{Evaluator, Features, Network, Weights};
use hansu::variants::with_tactics;
use hansu::{Game, History, Variant};

use crate::support::{at, two_players, wander};
use crate::think;

fn check_updates<R: Features>(variant: Variant, history: &History<R>) {
    let handed = Default::default();
    let bytes = find(&handed, variant.info().network.unwrap()).unwrap();
    let weights = Weights::from_bytes::<R>(bytes).unwrap();
    assert_eq!(weights.to_bytes(), bytes);
    assert_eq!(Weights::from_bytes::<R>(&bytes[2..]), None);

    let network = Network::new::<R>(&weights);
    let mut running = Evaluator::new(Some(&network));
    for frame in history.frames.iter().chain(history.frames.iter().rev().step_by(17)) {
        let fresh = Evaluator::new(Some(&network)).evaluate(&history.rules, &frame.position);
        assert_eq!(running.evaluate(&history.rules, &frame.position), fresh, "{variant}");
    }
}

#[test]
fn every_variant_has_a_network_whose_updates_equal_a_fresh_start() {
    for variant in two_players() {
        let mut game = Game::new(variant);
        wander(&mut game, 1, 200, |_| {});
        with_tactics!(game.any_history(), history => check_updates(variant, history));
    }
}

/// The features of the present position, as the first seat sees them and as the second does.
fn features<R: Features>(history: &History<R>) -> [BTreeSet<usize>; 2] {
    let (inputs, _) = history.rules.describe(&history.now().position);
    let mut features = BTreeSet::new();
    R::changes(&R::blank(), &inputs, |feature, added| assert!(added && features.insert(feature)));
    let flipped = features.iter().map(|&feature| R::flip(feature)).collect();
    [features, flipped]
}

#[test]
fn janggi_has_a_feature_for_each_attack_and_both_seats_see_them_alike() {
    let seen = |fen: &str| {
        let game = at(Variant::Janggi, fen);
        with_tactics!(game.any_history(), history => features(history))
    };
    for (board, threats) in [
        // Nothing is attacked.
        ("9/4k4/9/1n7/9/9/9/9/3K5/R8", 0),
        // The chariot attacks the horse, which is undefended.
        ("9/4k4/9/n8/9/9/9/9/3K5/R8", 2),
        // A soldier defends it.
        ("9/4k4/9/np7/9/9/9/9/3K5/R8", 1),
        // The cannon attacks it over a screen, and not without one.
        ("9/4k4/9/np7/9/9/P8/9/3K5/C8", 1),
        ("9/4k4/9/np7/9/9/9/9/3K5/C8", 0),
    ] {
        let [own, flipped] = seen(&format!("{board} w"));
        assert_eq!(own.len(), board.matches(char::is_alphabetic).count() + threats, "{board}");

        let other_side = |letter: char| match letter.is_uppercase() {
            true => letter.to_ascii_lowercase(),
            false => letter.to_ascii_uppercase(),
        };
        let turned: String = board.chars().rev().map(other_side).collect();
        assert_eq!(seen(&format!("{turned} b"))[0], flipped, "{board}");
    }
}

#[test]
fn a_man_or_a_soldier_is_worth_about_100() {
    let janggi =
        |soldiers| format!("rnba1abnr/4k4/1c5c1/{soldiers}/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w");
    for (variant, fen) in [
        (Variant::English, "B:W22-32:B1-12".to_owned()),
        (Variant::International, "W:W31-50:B1-19".to_owned()),
        (Variant::Russian, "W:W21-32:B1-11".to_owned()),
        (Variant::Janggi, janggi("p1p3p1p")),
    ] {
        let gain = think(&at(variant, &fen), 20_000).lines[0].score
            - think(&Game::new(variant), 20_000).lines[0].score;
        assert!((50..=200).contains(&gain), "{variant}: {gain}");
    }
}
