//! What holds in every position of every variant for two.

use hansu::core::Rules;
use hansu::variants::with_history;
use hansu::{Game, Options, Variant};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

use crate::support::{at, ids, scatter, two_players, wander};

/// Runs a check on random values, which are the same on every run.
fn for_all<S: Strategy>(cases: u32, values: S, check: impl Fn(Variant, S::Value)) {
    for variant in two_players() {
        let config = Config { cases, failure_persistence: None, ..Config::default() };
        let random = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
        let outcome = TestRunner::new_with_rng(config, random).run(&values, |value| {
            check(variant, value);
            Ok(())
        });
        outcome.unwrap_or_else(|failure| panic!("{variant}: {failure}"));
    }
}

/// Checks each position of random games, from the usual start and from random set-ups.
fn in_every_position(check: impl Fn(&mut Game)) {
    for_all(16, (any::<u64>(), any::<bool>(), 0..120usize), |variant, (seed, usual, plies)| {
        let mut game =
            if usual { Game::new(variant) } else { scatter(variant, &Options::default(), seed) };
        wander(&mut game, seed, plies, &check);
    });
}

/// Everything that a game keeps, its counts for the ending rules included.
fn state(game: &Game) -> String {
    let now = with_history!(game.any_history(), history => format!("{:?}", history.now()));
    format!("{now} {} {:?}", game.plies(), game.outcome())
}

#[test]
fn a_move_reads_back_from_its_id_and_its_notation() {
    in_every_position(|game| {
        for mv in game.legal_moves() {
            for text in [&mv.id, &mv.notation, &format!(" {} ", mv.id.to_uppercase())] {
                assert_eq!(game.play(text).as_ref(), Ok(&mv));
                assert_eq!(game.undo().as_ref(), Some(&mv));
            }
        }
    });
}

#[test]
fn undo_restores_everything() {
    in_every_position(|game| {
        let before = state(game);
        for id in ids(game) {
            game.play(&id).unwrap();
            if let Some(reply) = game.legal_moves().pop().filter(|_| id.len() % 2 == 1) {
                game.play(&reply.id).unwrap();
                game.undo();
            }
            game.undo();
        }
        if game.resign(game.turn()).is_ok() {
            assert_eq!(game.undo(), None);
        }
        assert_eq!(state(game), before);
    });
}

#[test]
fn a_fen_loads_as_the_same_position_with_the_same_hash() {
    let hash = |game: &Game| with_history!(game.any_history(), history => history.rules.hash(&history.now().position));
    in_every_position(|game| {
        let fresh = at(game.variant(), &game.fen());
        assert_eq!(fresh.fen(), game.fen());
        assert_eq!(hash(&fresh), hash(game));
        assert_eq!((fresh.pieces(), fresh.points()), (game.pieces(), game.points()));
        assert_eq!((fresh.turn(), fresh.in_check()), (game.turn(), game.in_check()));
        if !game.is_over() {
            assert_eq!(fresh.legal_moves(), game.legal_moves());
        }
    });
}

#[test]
fn counting_the_moves_agrees_with_listing_them() {
    in_every_position(|game| {
        if !game.is_over() {
            let counted = with_history!(game.any_history(), history => {
                history.rules.count_moves(&history.now().position)
            });
            assert_eq!([counted, game.perft(1) as usize], [game.legal_moves().len(); 2]);
        }
    });
}

#[test]
fn any_text_is_a_legal_move_or_changes_nothing() {
    let letters: Vec<_> = "abeix-: 001123459np차마졸업풀한장군é×".chars().collect();
    let text = prop::collection::vec(prop::sample::select(letters), 0..9);
    for_all(3000, text, |variant, letters| {
        let mut game = Game::new(variant);
        let before = game.clone();
        match game.play(&String::from_iter(letters)) {
            Ok(mv) => assert!(before.legal_moves().contains(&mv)),
            Err(error) => assert!(error.reason().is_some() && state(&game) == state(&before)),
        }
    });
}

#[test]
fn a_damaged_fen_is_refused_or_plays() {
    let letters: Vec<_> = "WBKkRcp()/:,- .019aiAé초".chars().collect();
    let edit = (any::<prop::sample::Index>(), prop::option::of(prop::sample::select(letters)));
    for_all(1500, prop::collection::vec(edit, 1..4), |variant, edits| {
        let mut fen: Vec<_> = Game::new(variant).fen().chars().collect();
        for (place, letter) in edits {
            let place = place.index(fen.len());
            fen.splice(place..=place, letter);
        }
        match Game::with_options(variant, Options::default().fen(&String::from_iter(fen))) {
            Ok(mut game) => wander(&mut game, 0, 2, |game| drop(at(variant, &game.fen()))),
            Err(error) => assert_eq!(error.code(), hansu::Code::BadPosition),
        }
    });
}
