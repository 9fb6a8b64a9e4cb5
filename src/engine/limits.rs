use serde::{Deserialize, Serialize};

use crate::core::error::Result;
use crate::core::options::{self, Object, OptionInfo, SEED};

/// How much a search may do. With no limit of time, nodes or depth, it takes one second.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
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
    #[serde(skip)]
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

    /// Reads the limits as JavaScript gives them. `luck` seeds a search that need not repeat.
    pub(crate) fn read(given: &Object, luck: u64) -> Result<Self> {
        let given: SearchOptions = options::read(given, &SEARCH_OPTIONS, "")?;
        let usual = Self::default();
        let mut limits = Self {
            time_ms: given.time_ms,
            nodes: given.nodes,
            depth: given.depth,
            lines: given.lines.unwrap_or(usual.lines),
            level: given.level.unwrap_or(usual.level),
            ..usual
        };
        let unseeded = if limits.repeatable() { 0 } else { luck };
        limits.seed = given.seed.map_or(unseeded, options::seed_bits);
        Ok(limits)
    }
}

/// How much a search may do.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct SearchOptions {
    /// With no limit of time, nodes or depth, the search takes one second.
    time_ms: Option<f64>,
    nodes: Option<u64>,
    depth: Option<u32>,
    /// How many best lines to find.
    lines: Option<usize>,
    /// From 1, which a child beats, to 10, full strength and the default.
    level: Option<u32>,
    seed: Option<f64>,
}

const SEARCH_OPTIONS: [OptionInfo; 6] = [
    OptionInfo::number("timeMs", 0, i32::MAX),
    OptionInfo::integer("nodes", 1, i32::MAX),
    OptionInfo::integer("depth", 1, 1000),
    OptionInfo::integer("lines", 1, 1000),
    OptionInfo::integer("level", 1, 10),
    SEED,
];
