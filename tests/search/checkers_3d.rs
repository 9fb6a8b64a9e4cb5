//! The computer player of 3D checkers. `./build.sh match` measures its strength.

use hansu::{Engine, Game, Limits, Side, Variant};
use serde_json::json;

use crate::at_level;
use crate::support::{at, rules};

const GAME: Variant = Variant::Checkers3d;

fn play_out(mut game: Game, seed: u64, level_of: impl Fn(Side) -> u32) -> Game {
    let mut engine = Engine::default();
    while !game.is_over() {
        assert!(game.plies() < 5000, "{}", game.fen());
        let found = engine.suggest(&game, &at_level(level_of(game.turn()), seed)).unwrap();
        game.play(&found.best().id).unwrap();
    }
    game
}

#[test]
fn fifty_games_of_four_players_all_end() {
    for seed in 0..50 {
        let options = rules(json!({ "boards": 4, "teams": seed % 2 == 0 }));
        let game =
            play_out(Game::with_options(GAME, options).unwrap(), seed, |_| 1 + u32::from(seed < 4));
        assert!(game.plies() > 40);
    }
}

#[test]
fn a_higher_level_beats_a_lower_one() {
    for (higher, lower) in [(3, 1), (5, 3)] {
        let wins = (0..6).filter(|&seed| {
            let side = [Side::Black, Side::Red][seed as usize % 2];
            let game =
                play_out(Game::new(GAME), seed, |turn| if turn == side { higher } else { lower });
            game.outcome().unwrap().winner == Some(side)
        });
        assert!(wins.count() >= 5, "level {higher}");
    }
}

#[test]
fn it_takes_the_capture_that_wins() {
    let game = at(GAME, "black:black=A10:red=A14,B15,A23");
    let found = Engine::default().suggest(&game, &Limits::depth(4)).unwrap();
    assert_eq!(found.best().id, "A10xB19xA26");
    let game = at(GAME, "black:black=A10:red=B15,A23");
    assert_eq!(Engine::default().suggest(&game, &Limits::depth(4)).unwrap().lines[0].mate, Some(1));
}

#[test]
fn a_withdrawal_is_reviewed_without_blame() {
    let mut game = Game::with_options(GAME, rules(json!({ "players": 3 }))).unwrap();
    game.resign(Side::Blue).unwrap();
    let review = Engine::default().review(&game, &Limits::depth(2)).remove(0);
    assert_eq!((review.played.moves[0].id.as_str(), review.loss), ("blue-out", 0));
}
