//! What keeps the lower levels weak. It is set in work done, so every device plays alike.

use super::limits::Limits;

#[derive(Clone, Copy, Debug)]
pub struct Level {
    pub depth: u32,
    pub nodes: u64,
    /// The most that is added to an evaluation, or taken from it, at random.
    pub noise: i32,
    /// In how many positions of a hundred it skips quiescence, and so overlooks captures.
    pub skips_quiescence: u32,
}

const fn level(depth: u32, nodes: u64, noise: i32, skips_quiescence: u32) -> Level {
    Level { depth, nodes, noise, skips_quiescence }
}

const DEEP: u32 = 100;

/// The noise stays well below a man's worth. A side with many moves is credited with the one whose
/// noise is highest, and a side with one move is not. So with more noise, any sacrifice that
/// forces the reply would look good.
const LEVELS: [Level; 10] = [
    level(1, 1_000, 70, 60),
    level(1, 1_000, 65, 25),
    level(1, 1_000, 60, 8),
    level(2, 2_000, 55, 0),
    level(3, 3_000, 65, 0),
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
    /// The caller's own limit. Unlike the level's, it also holds during the first ply.
    pub nodes: u64,
    pub time_ms: f64,
    /// On a clock, the time after which no new depth is begun.
    pub enough_ms: f64,
    pub lines: usize,
    pub seed: u64,
}

impl Budget {
    pub fn new(limits: &Limits) -> Self {
        Self::with_level_nodes(limits, 100)
    }

    /// The level has only `percent` of its nodes.
    pub fn with_level_nodes(limits: &Limits, percent: u64) -> Self {
        let mut level = LEVELS[limits.level.clamp(1, 10) as usize - 1];
        level.nodes = level.nodes / 100 * percent;
        level.depth = level.depth.min(limits.depth.unwrap_or(DEEP)).max(1);
        let nodes = limits.nodes.unwrap_or(u64::MAX);
        level.nodes = level.nodes.min(nodes);
        let share = limits.clock.map(|clock| clock.share());
        let bounded = limits.repeatable() || limits.level < 10 || share.is_some();
        let time_ms = limits.time_ms.unwrap_or(if bounded { f64::INFINITY } else { 1000.0 });
        Self {
            level,
            nodes,
            time_ms: share.map_or(time_ms, |share| share.most_ms.min(time_ms)),
            enough_ms: share.map_or(f64::INFINITY, |share| share.enough_ms),
            lines: limits.lines.max(1),
            seed: limits.seed,
        }
    }
}
