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

pub const fn level(depth: u32, nodes: u64, noise: i32, skips_quiescence: u32) -> Level {
    Level { depth, nodes, noise, skips_quiescence }
}

/// The depth of a level that only its nodes hold back.
pub const DEEP: u32 = 100;

/// Level 10.
const FULL_STRENGTH: Level = level(DEEP, u64::MAX, 0, 0);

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
    /// The limits alone, whatever their level.
    pub fn new(limits: &Limits) -> Self {
        Self::within(limits, FULL_STRENGTH)
    }

    /// `levels` has levels 1 to 9.
    pub fn with_levels(limits: &Limits, levels: &[Level; 9]) -> Self {
        let level = levels.get(limits.level.saturating_sub(1) as usize);
        Self::within(limits, *level.unwrap_or(&FULL_STRENGTH))
    }

    fn within(limits: &Limits, mut level: Level) -> Self {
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
