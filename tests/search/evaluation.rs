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
