use std::collections::BTreeSet;

use hansu::{Code, Game, Options, Side, Variant};

use crate::support::cases;

fn opening(tournament: bool, seed: u32) -> String {
    let options = Options::default().ballot(tournament, seed);
    let game = Game::with_options(Variant::English, options).unwrap();
    assert_eq!(game.turn(), Side::White);
    assert_eq!(game.start_fen(), Game::new(Variant::English).fen());
    game.history().into_iter().map(|mv| mv.id).collect::<Vec<_>>().join(" ")
}

#[test]
fn every_opening_of_the_deck_is_drawn_and_no_other() {
    let cases = cases("english-ballot");
    let in_deck = cases.iter().filter(|case| case["deck"] == true);
    let mut deck: BTreeSet<_> =
        in_deck.map(|case| case["moves"].as_str().unwrap().to_owned()).collect();
    let drawn =
        |tournament| (0..3000).map(|seed| opening(tournament, seed)).collect::<BTreeSet<_>>();
    assert_eq!(drawn(true), deck);
    let whole = deck.len();
    deck.retain(|moves| !moves.contains('x'));
    assert_eq!((drawn(false), whole - 8), (deck.clone(), deck.len()));
}

#[test]
fn a_seed_draws_the_same_opening_in_every_release() {
    assert_eq!([opening(true, 1), opening(false, 2024)], ["10-14 24-20 14-18", "9-14 24-20 5-9"]);
}

#[test]
fn it_is_only_for_english_from_the_usual_start() {
    let options = || Options::default().ballot(true, 1);
    let code = |variant, options| Game::with_options(variant, options).unwrap_err().code();
    assert_eq!(code(Variant::Russian, options()), Code::BadOption);
    assert_eq!(code(Variant::English, options().fen("B:W21:B1")), Code::BadOption);
}
