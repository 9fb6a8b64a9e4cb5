use std::thread;

use hansu::core::Random;
use hansu::{Engine, Game, Limits, Options, Side, Variant};

use crate::support::{at, cases, game_of};
use crate::think;

/// An English position with two to four pieces that is not over.
fn ending(random: &mut Random) -> Game {
    loop {
        let mut sides = [Vec::new(), Vec::new()];
        for piece in 0..2 + random.below(5).min(2) {
            let side = if piece < 2 { piece } else { random.below(2) };
            sides[side].push(format!("{}{}", ["", "K"][random.below(2)], 1 + random.below(32)));
        }
        let fen = format!(
            "{}:W{}:B{}",
            ["W", "B"][random.below(2)],
            sides[0].join(","),
            sides[1].join(",")
        );
        match Game::with_options(Variant::English, Options::default().fen(&fen)) {
            Ok(game) if !game.is_over() => return game,
            _ => {}
        }
    }
}

#[test]
fn english_endings_end_exactly_as_foretold() {
    let (mut random, mut longest, mut draws) = (Random::new(1), 0, 0);
    for _ in 0..80 {
        let mut game = ending(&mut random);
        let (mover, mate) = (game.turn(), think(&game, 2000).lines[0].mate);
        while !game.is_over() {
            game.play(&think(&game, 500).best().id).unwrap();
        }
        let plies = game.plies() as i32;
        let winner = game.outcome().unwrap().winner;
        let played = winner.map(|side| if side == mover { (plies + 1) / 2 } else { -plies / 2 });
        assert_eq!(mate, played, "{}", game.start_fen());
        longest = longest.max(mate.unwrap_or(0).abs());
        draws += usize::from(mate.is_none());
    }
    assert!(longest > 15 && draws > 5, "{longest} {draws}");
}

#[test]
fn no_win_is_claimed_that_the_count_would_cut_short() {
    let mut game = at(Variant::English, "B:WK32:BK1,K5");
    assert_eq!(think(&game, 2000).lines[0].mate, Some(16));
    // The kings wander along their own back rows, never three times in one position.
    let mut random = Random::new(1);
    while game.plies() < 72 {
        let moves = game.legal_moves();
        let mv = game.play(&moves[random.below(moves.len())].id).unwrap();
        let to: u32 = mv.to.parse().unwrap();
        if game.is_over() || (to > 12) == (game.plies() % 2 == 1) || (13..25).contains(&to) {
            game.undo();
            game.undo();
        }
    }
    assert_eq!(think(&game, 20_000).lines[0].mate, None);
}

/// Each side keeps its own tables, as in timed play. Until White sees the win, it has about the
/// default second for a move.
fn assert_white_wins(mut game: Game) {
    let mut engines = [Engine::default(), Engine::default()];
    while !game.is_over() && game.plies() < 150 {
        let mut think = |nodes| {
            let mut limits = Limits::nodes(nodes);
            limits.remembers = true;
            engines[game.plies() % 2].suggest(&game, &limits).unwrap()
        };
        let mut found = think(100_000);
        if game.turn() == Side::White && found.proven.is_none() {
            found = think(2_000_000);
        }
        game.play(&found.best().id).unwrap();
    }
    let winner = game.outcome().and_then(|outcome| outcome.winner);
    assert_eq!(winner, Some(Side::White), "{} {}", game.variant(), game.start_fen());
}

#[test]
fn converts_the_suite_of_won_endings() {
    let suite = cases("won-endings");
    assert_eq!(suite.len(), 200);
    thread::scope(|scope| {
        for part in suite.chunks(50) {
            scope.spawn(|| part.iter().map(game_of).for_each(assert_white_wins));
        }
    });
}

#[test]
fn kings_catch_a_lone_king() {
    assert_white_wins(at(Variant::Russian, "W:WKa1,Kc1,Ke1:BKb8"));
    assert_white_wins(at(Variant::Brazilian, "W:WKa1,Kc1,Ke1:BKd8"));
    assert_white_wins(at(Variant::Turkish, "W:WKa1,Kb1,Kc1:BKh8"));
    assert_white_wins(at(Variant::International, "W:WK46,K47,K49,K50:BK1"));
}
