//! The endgame tables of wins, draws and losses.

use hansu::core::Random;
use hansu::{Engine, Game, Limits, Options, Proven, Variant};

use crate::support::at;
use crate::think;

fn with_tables() -> impl Iterator<Item = Variant> {
    Variant::ALL.iter().copied().filter(|variant| variant.info().endgame.is_some())
}

/// A position that is not over, with as many pieces as the variant's table holds.
fn ending(variant: Variant, random: &mut Random) -> Game {
    let squares = (variant.info().board.squares)();
    let splits: &[[usize; 2]] =
        if variant == Variant::English { &[[3, 2], [2, 3]] } else { &[[3, 1], [2, 2], [1, 3]] };
    loop {
        let counts = splits[random.below(splits.len())];
        let turn = ["W", "B"][random.below(2)];
        let [white, black] = counts.map(|count| {
            let piece = |_| {
                let square = &squares[random.below(squares.len())].name;
                format!("{}{square}", ["", "K"][random.below(2)])
            };
            (0..count).map(piece).collect::<Vec<_>>().join(",")
        });
        let fen = format!("{turn}:W{white}:B{black}");
        match Game::with_options(variant, Options::default().fen(&fen)) {
            Ok(game) if !game.is_over() => return game,
            _ => {}
        }
    }
}

fn setting(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |value| value.parse().unwrap())
}

#[test]
fn a_variant_has_only_a_table_that_was_made_under_its_own_rules() {
    for variant in with_tables() {
        let tables = variant.info().endgame.unwrap();
        assert_eq!(tables.results, format!("{variant}-results-endgame"));
    }
    assert!(with_tables().count() >= 4);
}

/// `ENDINGS=1000 NODES=100000 cargo test --test search played_out -- --nocapture` is a longer trial.
#[test]
fn endings_that_are_played_out_end_as_proven() {
    let (endings, nodes) = (setting("ENDINGS", 10), setting("NODES", 8000));
    let mut faults = Vec::new();
    for variant in with_tables() {
        let (mut random, mut engine) = (Random::new(7), Engine::default());
        let (mut wins, mut draws) = (0, 0);
        for _ in 0..endings {
            let mut game = ending(variant, &mut random);
            let mover = game.turn();
            let Some(proven) = think(&game, 5000).proven else { continue };
            while !game.is_over() {
                let found = engine.suggest(&game, &Limits::nodes(nodes)).unwrap();
                game.play(&found.best().id).unwrap();
            }
            let played = match game.outcome().unwrap().winner {
                None => Proven::Draw,
                Some(side) if side == mover => Proven::Win,
                Some(_) => Proven::Loss,
            };
            if played != proven {
                faults.push(format!("{variant} {}: {proven}, but {played}", game.start_fen()));
            }
            *(if proven == Proven::Draw { &mut draws } else { &mut wins }) += 1;
        }
        println!("{variant}: {wins} wins and {draws} draws were proven, of {endings}");
        assert!(wins > 0 && wins + draws >= endings * 9 / 10, "{variant}");
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn a_search_without_the_tables_finds_no_mate_that_they_deny() {
    let mut blind = Limits::nodes(10_000);
    blind.level = 9;
    let mut mates = 0;
    for variant in with_tables() {
        let mut random = Random::new(3);
        for _ in 0..100 {
            let game = ending(variant, &mut random);
            let searched = Engine::default().suggest(&game, &blind).unwrap();
            if searched.lines[0].mate.is_some() {
                assert_eq!(think(&game, 3000).proven, searched.proven, "{variant} {}", game.fen());
                mates += 1;
            }
        }
    }
    assert!(mates > 40, "{mates}");
}

#[test]
fn a_short_win_in_the_tables_still_has_its_length() {
    let found = think(&at(Variant::International, "W:WK46,K47,K48:B26"), 200_000);
    assert_eq!(found.proven, Some(Proven::Win));
    assert!(found.lines[0].mate.is_some());
}

#[test]
fn known_endings_have_their_known_results() {
    for (variant, fen, result) in [
        (Variant::English, "B:WK28,K32:BK1,K2,K3", Proven::Win),
        (Variant::International, "W:WK47,K48,K49:BK5", Proven::Draw),
        // Three kings win only if the lone one is off the long diagonal.
        (Variant::Russian, "W:WKa1,Kc1,Ke1:BKb8", Proven::Win),
        (Variant::Russian, "W:WKc1,Ke1,Ka3:BKh8", Proven::Draw),
    ] {
        assert_eq!(think(&at(variant, fen), 2000).proven, Some(result), "{variant} {fen}");
    }
}

#[test]
fn no_win_is_proven_that_the_count_would_cut_short() {
    let mut game = at(Variant::English, "B:WK28,K32:BK1,K2,K3");
    // Each side wanders on its own rows, never three times in one position.
    let mut random = Random::new(1);
    while game.plies() < 76 {
        let moves = game.legal_moves();
        let mv = game.play(&moves[random.below(moves.len())].id).unwrap();
        let to: u32 = mv.to.parse().unwrap();
        if game.is_over() || (13..25).contains(&to) {
            game.undo();
        }
    }
    assert_eq!(think(&at(Variant::English, &game.fen()), 2000).proven, Some(Proven::Win));
    assert_ne!(think(&game, 20_000).proven, Some(Proven::Win));
}
