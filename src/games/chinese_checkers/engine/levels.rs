//! What keeps the lower levels weak. It is set in work done, so every device plays alike.

#[derive(Clone, Copy)]
pub struct Level {
    /// How many of its own moves it looks at in a row. Building a chain of hops takes two.
    pub moves: usize,
    pub nodes: u64,
    /// By how much it may overrate a move that gains ground.
    pub noise: usize,
}

const fn level(moves: usize, nodes: u64, noise: usize) -> Level {
    Level { moves, nodes, noise }
}

pub const LEVELS: [Level; 10] = [
    level(1, 1_000, 1500),
    level(1, 1_000, 700),
    level(2, 3_000, 800),
    level(2, 3_000, 500),
    level(2, 3_000, 300),
    level(2, 3_000, 150),
    level(3, 5_000, 150),
    level(3, 10_000, 60),
    level(4, 30_000, 25),
    level(64, u64::MAX, 2),
];
