//! The computer player of the two-player games. Every search here has a fixed amount of work.

#[path = "../support/mod.rs"]
mod support;

mod books;
mod checkers_3d;
mod endgames;
mod evaluation;
mod fingerprints;
mod levels;
mod limits;
mod move_classes;
mod play;
mod results;
mod stopping;

use hansu::{Engine, Game, Limits, Suggestion};

fn think(game: &Game, nodes: u64) -> Suggestion {
    Engine::default().suggest(game, &Limits::nodes(nodes)).unwrap()
}

fn at_level(level: u32, seed: u64) -> Limits {
    let mut limits = Limits::nodes(5000);
    (limits.level, limits.seed) = (level, seed);
    limits
}
