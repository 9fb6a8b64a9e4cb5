//! Limits hold in any position, and an answer says what is certain.

use hansu::{Code, EndReason, Engine, Game, Limits, Proven, Side, Variant};

use crate::support::{at, cases, game_of, play_all};
use crate::think;

fn crowded() -> [Game; 2] {
    let chariots = "rrr1k1rrr/rr2a2rr/rr5rr/9/9/9/9/RR5RR/RR2A2RR/RRR1K1RRR w";
    [at(Variant::Janggi, chariots), at(Variant::International, "W:WK31-50:BK1-20")]
}

fn among(moves: &[&str], nodes: u64) -> Limits {
    let mut limits = Limits::nodes(nodes);
    limits.moves = moves.iter().map(|&mv| mv.to_owned()).collect();
    limits
}

#[test]
fn no_search_passes_its_nodes() {
    let starts = Variant::ALL.iter().map(|&variant| Game::new(variant));
    for game in starts.chain(crowded()) {
        for nodes in [1, 10, 1000, 20_000] {
            let found = think(&game, nodes);
            assert!(found.nodes <= nodes, "{}: {}", game.fen(), found.nodes);
            assert!(game.legal_moves().contains(found.best()));
        }
    }
}

#[test]
fn a_depth_or_a_level_alone_bounds_a_board_full_of_captures() {
    let mut beginner = Limits::default();
    beginner.level = 1;
    for game in crowded() {
        for limits in [&Limits::depth(1), &beginner] {
            let nodes = Engine::default().suggest(&game, limits).unwrap().nodes;
            assert!(nodes < 300_000, "{}: {nodes}", game.fen());
        }
    }
}

#[test]
fn one_node_is_enough_to_win_on_the_spot_and_not_to_lose_there() {
    let game = at(Variant::Janggi, "4k4/R8/9/9/9/8R/9/9/3K5/9 w - - 0 30");
    assert_eq!(think(&game, 1).lines[0].mate, Some(1));
    let mut game = at(Variant::Janggi, "R8/4k4/9/9/9/9/4P4/9/9/3K4R w - - 0 1");
    play_all(&mut game, "a10a9 e9e10 a9a10 e10e9 a10a9 e9e10 a9a10 e10e9");
    let found = Engine::default().suggest(&game, &among(&["a10a9", "i1i2"], 1)).unwrap();
    assert_eq!(found.best().id, "i1i2");
}

#[test]
fn a_loss_that_only_perpetual_check_puts_off_is_a_mate() {
    let mut game = at(Variant::Janggi, "9/3c1k3/3a1aN2/9/9/4R4/3r5/9/4CA3/3AK4 w - - 0 1");
    while !game.is_over() {
        let found = think(&game, 300_000);
        let expected = if game.turn() == Side::Han { Proven::Win } else { Proven::Loss };
        assert!(found.lines[0].mate.is_some(), "{}: {:?}", game.fen(), found.lines[0].score);
        assert_eq!(found.proven, Some(expected));
        game.play(&found.best().id).unwrap();
    }
    let outcome = game.outcome().unwrap();
    assert_eq!(outcome.winner, Some(Side::Han));
    assert!([EndReason::Checkmate, EndReason::PerpetualCheck].contains(&outcome.reason));
}

#[test]
fn only_the_given_moves_are_searched() {
    for &variant in Variant::ALL {
        let game = Game::new(variant);
        let legal = game.legal_moves();
        let mut wanted = [legal[0].id.as_str(), &legal[legal.len() - 1].id];
        let mut limits = among(&[wanted[0], wanted[1], wanted[0]], 3000);
        limits.lines = 5;
        let lines = Engine::default().suggest(&game, &limits).unwrap().lines;
        let mut found: Vec<_> = lines.iter().map(|line| line.moves[0].id.as_str()).collect();
        found.sort_unstable();
        wanted.sort_unstable();
        assert_eq!(found, wanted, "{variant}");
    }
    let refused = Engine::default().suggest(&Game::new(Variant::English), &among(&["1-5"], 10));
    assert_eq!(refused.unwrap_err().code(), Code::IllegalMove);
}

#[test]
fn a_bad_move_among_the_given_ones_proves_nothing_about_the_position() {
    let game = at(Variant::Turkish, "W:Wd4,a2:BKd8,h7");
    assert_eq!(think(&game, 1000).proven, None);
    let game = at(Variant::English, "W:W18:B9");
    let found = Engine::default().suggest(&game, &among(&["18-14"], 1000)).unwrap();
    assert_eq!((found.lines[0].proven, found.proven), (Some(Proven::Loss), None));
}

#[test]
fn forced_lines_prove_wins_and_draws_and_a_level_score_does_not() {
    assert_eq!(think(&game_of(&cases("janggi-mates")[0]), 50_000).proven, Some(Proven::Win));
    // White must capture, which leaves one piece each.
    let found = think(&at(Variant::Turkish, "W:Wd4:Bd5,h7"), 1000);
    assert_eq!((found.proven, found.lines[0].proven), (Some(Proven::Draw), Some(Proven::Draw)));
    for &variant in Variant::ALL {
        assert_eq!(think(&Game::new(variant), 3000).proven, None, "{variant}");
    }
}
