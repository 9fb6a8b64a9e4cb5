//! Forced mates, found with a fixed amount of work.

mod support;

use hansu::{Engine, Limits};
use support::{cases, game_of};

#[test]
fn finds_the_shortest_mate() {
    let mut missed = Vec::new();
    for case in cases("janggi-mates") {
        let found = Engine::default().suggest(&game_of(&case), &Limits::nodes(500_000)).unwrap();
        let best = case["best"].as_array().unwrap().iter().any(|id| *id == found.best().id);
        if !best || case["mateIn"] != found.lines[0].mate.unwrap_or(0) {
            missed.push(format!("{case}: {} {:?}", found.best().id, found.lines[0].mate));
        }
    }
    assert!(missed.is_empty(), "{missed:#?}");
}
