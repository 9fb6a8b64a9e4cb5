//! The computer at Chinese Checkers: it keeps to its limits, and always brings its marbles home.

mod support;

use hansu::{Engine, Game, Limits, Options, Side, Suggestion, Variant};
use support::{at, play_all, wander};

const STAR: Variant = Variant::ChineseCheckers;

fn game(options: Options) -> Game {
    Game::with_options(STAR, options).unwrap()
}

fn limits(level: u32, nodes: u64, seed: u64) -> Limits {
    let mut limits = Limits::nodes(nodes);
    (limits.level, limits.seed) = (level, seed);
    limits
}

fn suggest(game: &Game, limits: &Limits) -> Suggestion {
    Engine::default().suggest(game, limits).unwrap()
}

/// Plays to the end, which must come within `most` plies.
fn play_out(mut game: Game, most: usize, mut choose: impl FnMut(&Game) -> String) -> Game {
    let last = game.plies() + most;
    while !game.is_over() {
        assert!(game.plies() < last, "no end from {}: {}", game.start_fen(), game.fen());
        game.play(&choose(&game)).unwrap();
    }
    game
}

fn computer(level: u32, seed: u64) -> impl Fn(&Game) -> String {
    move |game| suggest(game, &limits(level, 600, seed)).best().id.clone()
}

#[test]
fn every_level_finishes_at_every_table() {
    for level in 1..=10 {
        for (players, teams) in
            [(2, false), (3, false), (4, false), (4, true), (6, false), (6, true)]
        {
            let rules = Options::default().rule("players", players).rule("teams", teams);
            let start = game(rules.rule("playOn", true));
            let end = play_out(start, 150 * players, computer(level, level.into()));
            assert_eq!(end.outcome().unwrap().places.len(), players);
        }
    }
}

#[test]
fn it_finishes_after_any_start() {
    for seed in 0..12 {
        let rules = Options::default().rule("players", 4 + seed % 2 * 2).rule("playOn", true);
        let mut start = game(rules.rule("teams", seed % 4 < 2));
        wander(&mut start, seed, 300, |_| {});
        play_out(start, 900, computer([1, 4, 10][seed as usize % 3], seed));
    }
}

/// The other sides only move their marble nearest to the middle there and back.
fn alone(level: u32, sides: &[Side]) -> impl Fn(&Game) -> String {
    move |game| {
        if sides.contains(&game.turn()) {
            return computer(level, 1)(game);
        }
        let off = |hole: &str| hole.parse::<i32>().unwrap().abs_diff(61);
        let moves = game.legal_moves().into_iter();
        moves.min_by_key(|mv| off(&mv.from) + off(&mv.to)).unwrap().id
    }
}

#[test]
fn it_fills_a_goal_around_parked_marbles() {
    for parked in ["1,57-65", "2,3,57-64", "4-6,57-63", "7-10,57-62", "2,3,5,8,9,59-63"] {
        for level in [1, 3, 6, 10] {
            let start = at(STAR, &format!("A:A112-121:D{parked}"));
            let end = play_out(start, 300, alone(level, &[Side::A]));
            assert_eq!(end.outcome().unwrap().winners, [Side::A]);
        }
    }
}

#[test]
fn it_lets_out_a_partner_that_it_has_shut_in() {
    for level in [1, 5, 10] {
        let fen = "A:A2-10,17:B47-55,42:D1,113-121:E57-65,70";
        let start = game(Options::default().fen(fen).rule("teams", true));
        let end = play_out(start, 400, alone(level, &[Side::A, Side::D]));
        assert_eq!(end.outcome().unwrap().winners, [Side::A, Side::D]);
    }
}

#[test]
fn it_gives_up_a_wall_that_would_block_for_ever() {
    for level in [1, 10] {
        let start = at(STAR, "A:A5,7-10,15-19:D2-4,6,116-121");
        play_out(start, 200, computer(level, 1));
    }
}

#[test]
fn it_builds_a_ladder_and_climbs_it() {
    // The ladder 113-93-72-52-29 lacks only its second rung, on 82.
    let game = at(STAR, "A:A113,105,83,62,41,1-5:D99-102,87-89,76,77,66");
    let line = &suggest(&game, &Limits::depth(3)).lines[0].moves;
    assert_eq!((&*line[0].id, &*line[2].from), ("83-82", "113"));
    assert!(line[2].path.len() >= 4);
}

#[test]
fn a_higher_level_beats_a_lower_one() {
    for (low, high) in [(1, 4), (4, 7), (7, 10)] {
        let wins = (0..10).filter(|&seed| {
            let side = [Side::A, Side::D][seed as usize % 2];
            let end = play_out(Game::new(STAR), 400, |game| {
                let level = if game.turn() == side { high } else { low };
                suggest(game, &limits(level, 5000, seed)).best().id.clone()
            });
            end.outcome().unwrap().winner == Some(side)
        });
        assert!(wins.count() >= 7, "level {high} against {low}");
    }
}

#[test]
fn a_win_is_taken_at_once() {
    for level in 1..=10 {
        let found = suggest(&at(STAR, "A:A1-8,19,121:D9,57-65"), &limits(level, 5000, 0));
        assert_eq!((&*found.best().to, found.lines[0].mate), ("10", Some(1)));
    }
}

#[test]
fn limits_are_kept_and_lines_are_legal() {
    for players in [2, 3, 6] {
        let mut game = game(Options::default().rule("players", players));
        wander(&mut game, 1, 30, |_| {});
        let mut limits = limits(10, 4000, 7);
        assert_eq!(suggest(&game, &limits).nodes, 4000);
        assert_eq!(suggest(&game, &limits).lines, suggest(&game, &limits).lines);
        assert_eq!(suggest(&game, &Limits::depth(5)).depth, 5);
        assert_eq!(suggest(&game, &Limits::time_ms(0.0)).lines.len(), 1);
        for (lines, expected) in [(3, 3), (1000, game.legal_moves().len())] {
            limits.lines = lines;
            let found = suggest(&game, &limits).lines;
            assert_eq!(found.len(), expected);
            assert!(found.is_sorted_by(|one, next| one.score >= next.score));
            for line in found {
                let ids: Vec<_> = line.moves.into_iter().map(|mv| mv.id).collect();
                play_all(&mut game.clone(), &ids.join(" "));
            }
        }
    }
}

#[test]
fn the_seed_chooses_among_equal_moves() {
    let first = |seed| suggest(&Game::new(STAR), &limits(10, 2000, seed)).best().id.clone();
    assert!((1..10).any(|seed| first(seed) != first(0)));
}

#[test]
fn an_even_game_scores_about_level_at_every_depth() {
    let (duel, crowd) = (Game::new(STAR), game(Options::default().rule("players", 6)));
    for (game, depth) in [(&duel, 6), (&duel, 7), (&duel, 8), (&duel, 9), (&crowd, 13)] {
        let score = suggest(game, &Limits::depth(depth)).lines[0].score;
        assert!(score.abs() < 350, "{score} at depth {depth}");
    }
}
