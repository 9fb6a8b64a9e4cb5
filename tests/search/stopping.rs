//! Cancelling a search.

use std::thread;

use hansu::{Engine, Game, Limits, StopFlag, Variant};

use crate::support::wander;

fn endless(stop: &StopFlag) -> Limits {
    let mut limits = Limits::time_ms(f64::INFINITY);
    limits.stop = Some(stop.clone());
    limits
}

#[test]
fn another_thread_stops_a_search_which_then_gives_a_legal_move() {
    for &variant in Variant::ALL {
        let game = Game::new(variant);
        let stop = StopFlag::default();
        let found = thread::scope(|scope| {
            let search = scope.spawn(|| Engine::default().suggest(&game, &endless(&stop)));
            stop.set();
            search.join().unwrap().unwrap()
        });
        assert!(game.legal_moves().contains(found.best()), "{variant}");
    }
}

#[test]
fn a_flag_that_is_set_is_seen_within_a_thousand_nodes() {
    let stop = StopFlag::default();
    stop.set();
    for &variant in Variant::ALL {
        let found = Engine::default().suggest(&Game::new(variant), &endless(&stop)).unwrap();
        assert!(found.depth >= 1 && found.nodes < 1000, "{variant}: {}", found.nodes);
    }
}

#[test]
fn a_flag_that_is_not_set_changes_nothing() {
    let game = Game::new(Variant::Janggi);
    let mut limits = Limits::depth(6);
    let usual = Engine::default().suggest(&game, &limits).unwrap();
    limits.stop = Some(StopFlag::default());
    let flagged = Engine::default().suggest(&game, &limits).unwrap();
    assert_eq!((flagged.nodes, flagged.lines), (usual.nodes, usual.lines));
}

#[test]
fn a_stopped_review_leaves_out_the_moves_that_it_has_not_judged_in_full() {
    let mut game = Game::new(Variant::Russian);
    wander(&mut game, 1, 6, |_| {});
    let stop = StopFlag::default();
    stop.set();
    assert_eq!(Engine::default().review(&game, &endless(&stop)), []);
}
