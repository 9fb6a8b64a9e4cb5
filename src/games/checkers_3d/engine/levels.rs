//! What keeps the lower levels weak. It is set in work done, so every device plays alike.

#[derive(Clone, Copy)]
pub struct Level {
    /// In plies between two players. With more, it looks as many rounds ahead.
    pub depth: usize,
    /// How many compulsory captures it follows beyond that.
    pub captures: i32,
    pub nodes: u64,
    /// It may overrate a move by less than this.
    pub noise: usize,
}

const fn level(depth: usize, captures: i32, nodes: u64, noise: usize) -> Level {
    Level { depth, captures, nodes, noise }
}

pub const LEVELS: [Level; 10] = [
    level(0, 0, 1_000, 200),
    level(1, 1, 1_000, 330),
    level(1, 2, 2_000, 170),
    level(1, 4, 3_000, 60),
    level(2, 4, 4_000, 30),
    level(3, 4, 6_000, 20),
    level(3, 6, 15_000, 8),
    level(4, 6, 40_000, 5),
    level(6, 6, 100_000, 3),
    level(64, 6, u64::MAX, 2),
];
