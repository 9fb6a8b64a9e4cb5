use hansu::{Code, EndReason, Engine, Game, Limits, MoveKind, Options, Side, Variant};

use crate::support::{at, cases, game_of, play_all, two_players, wander};
use crate::{at_level, think};

#[test]
fn finds_the_shortest_mate() {
    for case in cases("janggi-mates") {
        let found = think(&game_of(&case), 400_000);
        assert_eq!(case["mateIn"], found.lines[0].mate.unwrap_or(0), "{case}");
        assert!(case["best"].as_array().unwrap().iter().any(|id| *id == found.best().id), "{case}");
    }
}

#[test]
fn the_loser_counts_its_moves_too() {
    let mut game = game_of(&cases("janggi-mates")[0]);
    game.play(&think(&game, 10_000).best().id).unwrap();
    assert_eq!(think(&game, 10_000).lines[0].mate, Some(-1));
}

#[test]
fn lines_are_legal_distinct_and_sorted() {
    let mut engine = Engine::default();
    for variant in two_players() {
        wander(&mut Game::new(variant), 3, 120, |game| {
            if game.is_over() {
                let error = engine.suggest(game, &Limits::depth(1)).unwrap_err();
                return assert_eq!(error.code(), Code::GameOver);
            }
            let mut limits = Limits::nodes(1 + game.plies() as u64 * 23);
            limits.lines = 3;
            let lines = engine.suggest(game, &limits).unwrap().lines;
            assert_eq!(lines.len(), game.legal_moves().len().min(3));
            for (index, line) in lines.iter().enumerate() {
                let follows = |better: &hansu::Line| {
                    better.score >= line.score && better.moves[0] != line.moves[0]
                };
                assert!(lines[..index].iter().all(follows), "{}: {lines:?}", game.fen());
                let mut copy = game.clone();
                for mv in &line.moves {
                    assert_eq!(copy.play(&mv.id).as_ref(), Ok(mv), "{}", game.fen());
                }
            }
        });
    }
}

#[test]
fn no_level_loses_by_shuttling() {
    let mut game = at(Variant::Janggi, "R8/4k4/9/9/9/9/4P4/9/9/3K4R w - - 0 1");
    play_all(&mut game, "a10a9 e9e10 a9a10 e10e9 a10a9 e9e10 a9a10 e10e9");
    for (level, seed) in (1..=10).flat_map(|level| (0..10).map(move |seed| (level, seed))) {
        let found = Engine::default().suggest(&game, &at_level(level, seed)).unwrap();
        assert_ne!(found.best().id, "a10a9");
    }
}

#[test]
fn a_lost_side_takes_the_repetition_that_the_history_offers() {
    let mut game = at(Variant::English, "W:WK18,K19,K20,K30:BK1");
    play_all(&mut game, "30-25 1-5 25-30 5-1 30-25 1-5 25-30");
    let found = think(&game, 20_000);
    assert_eq!((found.best().id.as_str(), found.lines[0].score), ("5-1", 0));
}

#[test]
fn passes_out_a_game_only_when_the_points_win_it() {
    for (preset, wins) in [("modern", true), ("casual", false)] {
        let options = Options::default().rule("preset", preset);
        let mut game = Game::with_options(Variant::Janggi, options).unwrap();
        game.play("pass").unwrap();
        let found = think(&game, 5000);
        assert_eq!(found.lines[0].mate, wins.then_some(1));
        if wins {
            game.play(&found.best().id).unwrap();
            let outcome = game.outcome().unwrap();
            assert_eq!((outcome.winner, outcome.reason), (Some(Side::Han), EndReason::Passes));
        }
    }
}

#[test]
fn stacks_and_unstacks_in_its_own_games() {
    let mut kinds = Vec::new();
    for variant in [Variant::Eopgi1, Variant::Eopgi2] {
        let mut game = Game::new(variant);
        while !game.is_over() && game.plies() < 100 {
            kinds.push(game.play(&think(&game, 2000).best().id).unwrap().kind);
        }
    }
    assert!(
        [MoveKind::Stack, MoveKind::Carry, MoveKind::Unstack]
            .iter()
            .all(|kind| kinds.contains(kind))
    );
}

#[test]
fn low_levels_vary_with_the_seed_and_repeat_with_it() {
    for variant in two_players() {
        let first_move = |seed| {
            let found = Engine::default().suggest(&Game::new(variant), &at_level(3, seed));
            found.unwrap().best().id.clone()
        };
        let moves: Vec<_> = (0..12).map(first_move).collect();
        assert!(moves.iter().any(|id| *id != moves[0]), "{variant}");
        assert_eq!(first_move(5), moves[5]);
    }
}
