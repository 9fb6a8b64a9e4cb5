#![allow(dead_code, unused_imports)]

mod scatter;

use hansu::core::Random;
use hansu::{Game, Options, Variant};
pub use scatter::scatter;
use serde_json::Value;

/// The cases in a file of `tests/data`.
pub fn cases(name: &str) -> Vec<Value> {
    let path = format!("{}/tests/data/{name}.json", env!("CARGO_MANIFEST_DIR"));
    serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap()
}

/// The game at a case's `variant`, `fen`, and `preset` or `rules`.
pub fn game_of(case: &Value) -> Game {
    let mut options = Options::default().fen(case["fen"].as_str().unwrap());
    if let Some(preset) = case.get("preset") {
        options = options.rule("preset", preset.clone());
    }
    for (name, value) in case["rules"].as_object().into_iter().flatten() {
        options = options.rule(name, value.clone());
    }
    let variant = case["variant"].as_str().unwrap_or("janggi").parse().unwrap();
    Game::with_options(variant, options).unwrap_or_else(|error| panic!("{case}: {error}"))
}

pub fn at(variant: Variant, fen: &str) -> Game {
    Game::with_options(variant, Options::default().fen(fen)).unwrap()
}

pub fn ids(game: &Game) -> Vec<String> {
    let mut ids: Vec<_> = game.legal_moves().into_iter().map(|mv| mv.id).collect();
    ids.sort();
    ids
}

pub fn play_all(game: &mut Game, moves: &str) {
    for mv in moves.split_whitespace() {
        game.play(mv).unwrap_or_else(|error| panic!("{mv} in {}: {error}", game.fen()));
    }
}

/// Plays random moves until the game ends or has `plies`, and shows `visit` each position.
pub fn wander(game: &mut Game, seed: u64, plies: usize, mut visit: impl FnMut(&mut Game)) {
    let mut random = Random::new(seed);
    loop {
        visit(game);
        let moves = game.legal_moves();
        if moves.is_empty() || game.plies() >= plies {
            return;
        }
        game.play(&moves[random.below(moves.len())].id).unwrap();
    }
}

/// The variants for two players.
pub fn two_players() -> impl Iterator<Item = Variant> {
    let is_for_two =
        |variant: &Variant| variant.info().seatings.iter().all(|sides| sides.len() == 2);
    Variant::ALL.iter().copied().filter(is_for_two)
}

/// Options with the rules in a JSON object.
pub fn rules(rules: Value) -> Options {
    let rules = rules.as_object().unwrap().iter();
    rules.fold(Options::default(), |options, (name, value)| options.rule(name, value.clone()))
}

/// The outcome in a few words, such as `han passes on points`, or `open`.
pub fn result(game: &Game) -> String {
    let Some(outcome) = game.outcome() else { return "open".to_owned() };
    let winner = outcome.winner.map_or("draw", |side| side.name());
    format!("{winner} {}{}", outcome.reason, if outcome.by_points { " on points" } else { "" })
}
