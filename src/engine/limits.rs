use crate::core::error::Result;
use crate::core::fields::Fields;

/// How much a search may do. With no limit of time, nodes or depth, it takes one second.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Limits {
    /// Milliseconds to think for.
    pub time_ms: Option<f64>,
    /// Positions to visit. With this or `depth`, the answer is the same on every run.
    pub nodes: Option<u64>,
    /// Plies to look ahead.
    pub depth: Option<u32>,
    /// How many best lines to find.
    pub lines: usize,
    /// From 1, which a child beats, to 10, full strength.
    pub level: u32,
    /// Chooses among equal moves, and where the lower levels err.
    pub seed: u64,
    /// Lets a search by nodes keep its tables as a timed one does, for tests of whole games.
    #[doc(hidden)]
    pub remembers: bool,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            time_ms: None,
            nodes: None,
            depth: None,
            lines: 1,
            level: 10,
            seed: 0,
            remembers: false,
        }
    }
}

impl Limits {
    /// Thinks for this many milliseconds.
    pub fn time_ms(time_ms: f64) -> Self {
        Self { time_ms: Some(time_ms), ..Self::default() }
    }

    /// Visits this many positions.
    pub fn nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..Self::default() }
    }

    /// Looks this many plies ahead.
    pub fn depth(depth: u32) -> Self {
        Self { depth: Some(depth), ..Self::default() }
    }

    /// Whether the answer must be the same on every run.
    pub(crate) fn repeatable(&self) -> bool {
        self.nodes.is_some() || self.depth.is_some()
    }

    /// Takes the limits out of `fields`. `luck` is the seed of a search that need not repeat.
    pub(crate) fn read(fields: &mut Fields, luck: u64) -> Result<Self> {
        let mut limits = Self {
            time_ms: fields.number("timeMs", 0..=i32::MAX)?,
            nodes: fields.whole("nodes", 1..=i32::MAX)?.map(u64::from),
            depth: fields.whole("depth", 1..=1000)?,
            lines: fields.whole("lines", 1..=1000)?.unwrap_or(1) as usize,
            level: fields.whole("level", 1..=10)?.unwrap_or(10),
            ..Self::default()
        };
        limits.seed = fields.seed()?.unwrap_or(if limits.repeatable() { 0 } else { luck });
        Ok(limits)
    }
}
