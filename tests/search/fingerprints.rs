//! Shows any change in what the search does. `tests/node/search.test.js` checks the same answers,
//! so the wasm's SIMD code must agree with the scalar code here.
//!
//! After a deliberate change: `UPDATE=1 cargo test --test search fingerprints`.

use hansu::{Engine, Game, Limits};
use serde_json::json;

use crate::support::{cases, two_players, wander};

#[test]
fn fixed_depth_searches_give_the_recorded_answers() {
    let found = two_players().map(|variant| {
        let mut game = Game::new(variant);
        wander(&mut game, 2, 10, |_| {});
        let found = Engine::default().suggest(&game, &Limits::depth(9)).unwrap();
        let ids = |moves: &[hansu::Move]| moves.iter().map(|mv| mv.id.clone()).collect::<Vec<_>>();
        json!({
            "variant": variant.name(),
            "moves": ids(&game.history()),
            "nodes": found.nodes,
            "score": found.lines[0].score,
            "line": ids(&found.lines[0].moves),
        })
    });
    let found: Vec<_> = found.collect();
    if std::env::var_os("UPDATE").is_some() {
        let rows = found.iter().map(ToString::to_string).collect::<Vec<_>>().join(",\n");
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/search-fingerprints.json");
        std::fs::write(path, format!("[\n{rows}\n]\n")).unwrap();
    }
    assert_eq!(found, cases("search-fingerprints"));
}
