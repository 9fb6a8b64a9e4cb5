//! The opening books.

use std::collections::HashSet;

use hansu::engine::book;
use hansu::{Engine, Game, Limits, Options, Suggestion, Variant};

use crate::support::play_all;

fn by_book(seed: u64) -> Limits {
    let mut limits = Limits::nodes(100);
    (limits.book, limits.seed) = (true, seed);
    limits
}

fn suggest(game: &Game, limits: &Limits) -> Suggestion {
    Engine::default().suggest(game, limits).unwrap()
}

fn text_of(variant: Variant) -> Option<String> {
    let path = format!("{}/weights/{}.txt", env!("CARGO_MANIFEST_DIR"), book::name(variant));
    std::fs::read_to_string(path).ok()
}

#[test]
fn every_row_of_a_book_is_a_position_with_legal_moves() {
    for &variant in Variant::ALL {
        let Some(text) = text_of(variant) else { continue };
        for row in text.lines().skip(1) {
            let (key, entry) = row.split_once('\t').unwrap();
            // Late enough for every move to be allowed.
            let fen = if key.contains(' ') { format!("{key} - 0 20") } else { key.to_owned() };
            let game = Game::with_options(variant, Options::default().fen(&fen)).unwrap();
            assert_eq!(game.key(), key);
            for (id, _) in book::Entry::read(entry).unwrap().moves {
                assert_eq!(game.clone().play(&id).map(|mv| mv.id), Ok(id), "{variant} {key}");
            }
        }
    }
}

#[test]
fn games_from_a_book_vary_and_a_variant_without_one_searches() {
    let mut engine = Engine::default();
    for &variant in Variant::ALL {
        let mut ends = HashSet::new();
        for seed in 0..30 {
            let mut game = Game::new(variant);
            loop {
                let found = engine.suggest(&game, &by_book(seed)).unwrap();
                assert_eq!(found.book, found.nodes == 0);
                if !found.book {
                    break;
                }
                game.play(&found.best().id).unwrap();
            }
            ends.insert(game.key());
        }
        let least = if text_of(variant).is_some() { 8 } else { 1 };
        assert!(ends.len() >= least, "{variant}: {}", ends.len());
    }
    assert!(!suggest(&Game::new(Variant::ChineseCheckers), &by_book(0)).book);
}

#[test]
fn the_book_is_used_only_when_asked_for_under_its_own_rules_and_not_in_a_repetition() {
    let mut game = Game::new(Variant::Janggi);
    assert!(suggest(&game, &by_book(0)).book);
    assert!(!suggest(&game, &Limits::nodes(100)).book);
    let options = Options::default().rule("preset", "traditional");
    assert!(!suggest(&Game::with_options(Variant::Janggi, options).unwrap(), &by_book(0)).book);
    play_all(&mut game, "a1a2 a10a9 a2a1 a9a10");
    assert!(!suggest(&game, &by_book(0)).book);
}

#[test]
fn the_book_keeps_to_the_given_moves() {
    let game = Game::new(Variant::Janggi);
    let in_book = suggest(&game, &by_book(0)).best().clone();
    for (text, is_in_book) in [(in_book.notation.as_str(), true), ("pass", false)] {
        for seed in 0..5 {
            let mut limits = by_book(seed);
            limits.moves = vec![text.to_owned()];
            let found = suggest(&game, &limits);
            assert_eq!((found.book, found.best()), (is_in_book, &game.clone().play(text).unwrap()));
        }
    }
}
