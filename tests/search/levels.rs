use hansu::{Engine, Game, Variant};

use crate::at_level;

const GAMES: u64 = 40;

/// The points, out of two a game, that a level takes from the one below it.
fn points_against_the_one_below(variant: Variant, level: u32) -> u64 {
    let mut engine = Engine::default();
    let play = |number: u64| {
        let mut game = Game::new(variant);
        let higher = game.sides()[number as usize % 2];
        while !game.is_over() {
            let seed = number * 1000 + game.plies() as u64;
            let limits = at_level(level - u32::from(game.turn() != higher), seed);
            game.play(&engine.suggest(&game, &limits).unwrap().best().id).unwrap();
        }
        game.outcome().unwrap().winner.map_or(1, |winner| 2 * u64::from(winner == higher))
    };
    (0..GAMES).map(play).sum()
}

#[test]
fn each_low_level_beats_the_one_below() {
    for variant in [Variant::International, Variant::Janggi] {
        for level in 2..=5 {
            let percent = points_against_the_one_below(variant, level) * 50 / GAMES;
            assert!(percent >= 65, "{variant}, level {level}: {percent}%");
        }
    }
}
