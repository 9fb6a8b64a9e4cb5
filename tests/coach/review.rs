//! Whole games, reviewed.

use hansu::{Engine, Game, Grade, Lang, Limits, Theme, Variant};

use crate::support::{at, play_all, wander};

#[test]
fn every_review_of_random_games_is_consistent() {
    for (seed, &variant) in Variant::ALL.iter().enumerate() {
        let mut game = Game::new(variant);
        wander(&mut game, seed as u64, 80, |_| {});
        let reviews = Engine::default().review(&game, &Limits::nodes(600));
        assert_eq!(reviews.len(), game.plies());
        let mut before = Game::new(variant);
        for (review, mv) in reviews.iter().zip(game.history()) {
            let about = format!("{variant} {}: {review:?}", before.fen());
            assert_eq!((review.ply, &review.played.moves[0]), (before.plies(), &mv), "{about}");
            assert_eq!(review.forced, before.legal_moves().len() == 1, "{about}");
            assert_eq!(review.grade == Grade::Best, review.best.moves[0] == mv, "{about}");
            assert_eq!(review.grade == Grade::Best, review.loss == 0, "{about}");
            assert!(!review.forced || review.grade == Grade::Best, "{about}");
            assert!((0.0..=1.0).contains(&review.chances), "{about}");
            assert!((0.0..=100.0).contains(&review.accuracy), "{about}");

            let [en, ko] = [Lang::En, Lang::Ko].map(|lang| review.reasons.message(lang));
            assert!(en.is_ascii() && !ko.is_ascii() && !ko.contains(['(', '{']), "{about}");
            let has_line = en.contains("Expected line") || review.played.moves.len() == 1;
            assert!(!review.reasons.themes.is_empty() || has_line, "{about}");
            assert!(
                !en.contains(&format!("line: {}.", mv.id)) && !en.contains("coach-"),
                "{about}"
            );
            assert!(variant != Variant::ChineseCheckers || review.reasons.themes.is_empty());
            before.play(&mv.id).unwrap();
        }
    }
}

#[test]
fn walking_into_a_shot_is_a_blunder_and_the_forced_capture_is_not() {
    let mut game = at(Variant::English, "B:W23,27,31,32:B1,2,12,15");
    play_all(&mut game, "12-16 23-19 15x24 27x20x11");
    game.resign(game.turn()).unwrap();
    let reviews = Engine::default().review(&game, &Limits::depth(8));
    assert_eq!((reviews[0].grade, reviews[0].reasons.themes[0]), (Grade::Blunder, Theme::Shot));
    assert_eq!((reviews[3].grade, reviews[3].forced), (Grade::Best, true));
}

#[test]
fn a_review_by_nodes_repeats() {
    let mut game = Game::new(Variant::Eopgi2);
    wander(&mut game, 5, 12, |_| {});
    let mut engine = Engine::default();
    let first = engine.review(&game, &Limits::nodes(3000));
    engine.suggest(&game, &Limits::time_ms(5.0)).unwrap();
    assert_eq!(engine.review(&game, &Limits::nodes(3000)), first);
}
