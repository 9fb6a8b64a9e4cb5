//! What keeps the lower levels weak. It is set in work done, so every device plays alike.

use super::Limits;

#[derive(Clone, Copy, Debug)]
pub struct Level {
    pub depth: u32,
    pub nodes: u64,
    /// How far its judgement of a position may be off.
    pub blur: i32,
    /// In how many positions of a hundred it overlooks the captures at the end of a line.
    pub oversight: u32,
}

const fn level(depth: u32, nodes: u64, blur: i32, oversight: u32) -> Level {
    Level { depth, nodes, blur, oversight }
}

const DEEP: u32 = 100;

const LEVELS: [Level; 10] = [
    level(1, 1_000, 160, 45),
    level(1, 1_000, 130, 10),
    level(2, 2_000, 110, 4),
    level(3, 3_000, 95, 0),
    level(5, 3_000, 80, 0),
    level(DEEP, 4_000, 60, 0),
    level(DEEP, 12_000, 45, 0),
    level(DEEP, 30_000, 30, 0),
    level(DEEP, 80_000, 18, 0),
    level(DEEP, u64::MAX, 0, 0),
];

/// The limits and the level together.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    pub level: Level,
    pub time_ms: f64,
    pub lines: usize,
    pub seed: u64,
}

impl Budget {
    pub fn new(limits: &Limits) -> Self {
        let mut level = LEVELS[limits.level.clamp(1, 10) as usize - 1];
        level.depth = level.depth.min(limits.depth.unwrap_or(DEEP)).max(1);
        level.nodes = level.nodes.min(limits.nodes.unwrap_or(u64::MAX));
        let bounded = limits.repeatable() || limits.level < 10;
        let time_ms = limits.time_ms.unwrap_or(if bounded { f64::INFINITY } else { 1000.0 });
        Self { level, time_ms, lines: limits.lines.max(1), seed: limits.seed }
    }
}
