//! The shipped puzzles, checked by the rules alone.

use hansu::core::info::Family;
use hansu::core::{Moves, Rules};
use hansu::variants::with_history;
use hansu::{EndReason, Game, Side, Variant};
use serde_json::Value;

use crate::support::at;

fn puzzles(variant: Variant) -> Vec<(Game, Vec<String>)> {
    let path = format!("{}/www/puzzles/{variant}.json", env!("CARGO_MANIFEST_DIR"));
    let file: Value = serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap();
    let read = |puzzle: &Value| {
        let solution = serde_json::from_value(puzzle["solution"].clone()).unwrap();
        (at(variant, puzzle["fen"].as_str().unwrap()), solution)
    };
    let puzzles: Vec<_> = file["puzzles"].as_array().unwrap().iter().map(read).collect();
    assert!(puzzles.len() >= 100, "{variant}");
    puzzles
}

fn moves<R: Rules>(rules: &R, position: &R::Position) -> Moves<R::Move> {
    let mut moves = Moves::new();
    rules.legal_moves(position, &mut moves);
    moves
}

/// Whether the side to move is mated now, or within `turns` more moves of the other.
fn is_lost<R: Rules>(rules: &R, position: &R::Position, turns: usize) -> bool {
    if !rules.has_moves(position) {
        return rules.stuck(position).reason == EndReason::Checkmate;
    }
    turns > 0
        && moves(rules, position).into_iter().all(|reply| {
            let next = rules.play(position, reply);
            moves(rules, &next)
                .into_iter()
                .any(|mv| is_lost(rules, &rules.play(&next, mv), turns - 1))
        })
}

fn with_puzzles(family: Family) -> impl Iterator<Item = Variant> {
    let fits =
        move |variant: &Variant| variant.info().family == family && variant.info().has_puzzles;
    Variant::ALL.iter().copied().filter(fits)
}

fn mating_moves(game: &Game, turns: usize) -> Vec<String> {
    let mates = |id: &String| {
        let mut after = game.clone();
        after.play(id).unwrap();
        with_history!(after.any_history(), history => {
            is_lost(&history.rules, &history.now().position, turns - 1)
        })
    };
    game.legal_moves().into_iter().map(|mv| mv.id).filter(mates).collect()
}

#[test]
fn within_three_moves_of_each_mate_no_other_move_mates_as_soon() {
    for (mut game, solution) in with_puzzles(Family::Janggi).flat_map(puzzles) {
        for (ply, id) in solution.iter().enumerate() {
            let turns = (solution.len() - ply).div_ceil(2);
            if ply % 2 == 0 && turns <= 3 {
                assert_eq!(mating_moves(&game, turns), [id.as_str()], "{}", game.fen());
            }
            game.play(id).unwrap();
        }
        assert_eq!(game.outcome().map(|outcome| outcome.reason), Some(EndReason::Checkmate));
    }
}

#[test]
fn each_shot_forces_every_reply_and_wins_pieces() {
    for (mut game, solution) in with_puzzles(Family::Draughts).flat_map(puzzles) {
        let (solver, fen): (Side, _) = (game.turn(), game.fen());
        let mut gain = 0;
        for id in &solution {
            let mv = game.play(id).unwrap();
            assert!(mv.side == solver || !mv.captures.is_empty(), "{fen}");
            gain += mv.captures.len() as i32 * if mv.side == solver { 1 } else { -1 };
        }
        assert!(gain > 0 && game.turn() != solver, "{fen}");
        assert!(game.legal_moves().iter().all(|mv| mv.captures.is_empty()), "{fen}");
    }
}
