use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::{Deserialize, Serialize};

use super::game_clock::GameClock;
use crate::core::error::{Error, Result};
use crate::core::message::message;
use crate::core::options::{self, Object, OptionInfo, SEED};

/// How much a search may do. With no clock and no limit of time, nodes or depth, it takes one second.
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
    /// The clock of the side to move. The search takes a share of its time.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock: Option<GameClock>,
    /// If there are any, a suggestion chooses only among these moves.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub moves: Vec<String>,
    /// Whether a suggestion comes from the opening book, while the position is in it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub book: bool,
    /// Lets another thread end the search early.
    #[serde(skip)]
    pub stop: Option<StopFlag>,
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
            clock: None,
            moves: Vec::new(),
            book: false,
            stop: None,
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

    /// Thinks for a share of the time on a clock.
    pub fn clock(clock: GameClock) -> Self {
        Self { clock: Some(clock), ..Self::default() }
    }

    /// Whether the search may use the tables of the last one, and leave its own for the next.
    /// Below level 10 the scores have noise in them, so they must not mix with exact ones.
    pub(crate) fn shares_tables(&self) -> bool {
        (self.remembers || !self.repeatable()) && self.level >= 10
    }

    /// Whether the answer must be the same on every run.
    pub(crate) fn repeatable(&self) -> bool {
        self.nodes.is_some() || self.depth.is_some()
    }

    /// Reads the limits as JavaScript gives them. `random_seed` is for a search that has no seed
    /// and need not be repeatable.
    pub(crate) fn read(given: &Object, known: &[OptionInfo], random_seed: u64) -> Result<Self> {
        let given: SearchOptions = options::read(given, known, "")?;
        if given.moves.as_ref().is_some_and(Vec::is_empty) {
            let expected = message!("expected-moves");
            return Err(Error::option(message!(
                "option-wrong",
                name = "moves",
                expected,
                given = "[]"
            )));
        }
        let usual = Self::default();
        let mut limits = Self {
            time_ms: given.time_ms,
            nodes: given.nodes,
            depth: given.depth,
            lines: given.lines.unwrap_or(usual.lines),
            level: given.level.unwrap_or(usual.level),
            clock: given.clock.map(GameClock::read).transpose()?,
            moves: given.moves.unwrap_or_default(),
            book: given.book.unwrap_or(usual.book),
            ..usual
        };
        let unseeded = if limits.repeatable() { 0 } else { random_seed };
        limits.seed = given.seed.map_or(unseeded, options::seed_bits);
        Ok(limits)
    }
}

/// Cancels searches from another thread. Its clones are all one flag, which stays set.
///
/// A search that is stopped gives the best move so far. It always has one.
///
/// ```
/// use hansu::{Engine, Game, Limits, StopFlag, Variant};
///
/// let stop = StopFlag::default();
/// let mut limits = Limits::time_ms(f64::INFINITY);
/// limits.stop = Some(stop.clone());
/// let game = Game::new(Variant::Janggi);
/// let search = std::thread::spawn(move || Engine::default().suggest(&game, &limits));
/// stop.set();
/// println!("{}", search.join().unwrap()?.best());
/// # Ok::<(), hansu::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct StopFlag(Arc<AtomicBool>);

impl StopFlag {
    /// Stops every search that has this flag in its limits, now or later.
    pub fn set(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether it has been set.
    pub fn is_set(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// A flag equals only its own clones.
impl PartialEq for StopFlag {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for StopFlag {}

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
    /// The clock of the side to move. The search takes a share of its time.
    #[cfg_attr(feature = "wasm", tsify(type = "GameClock"))]
    clock: Option<Object>,
    moves: Option<Vec<String>>,
    /// `true` plays from the opening book while the position is in it.
    book: Option<bool>,
}

impl Limits {
    pub(crate) const OF_SUGGEST: &[OptionInfo] = &SEARCH_OPTIONS;
    /// A review chooses no move, so it has none of the options after the seed.
    pub(crate) const OF_REVIEW: &[OptionInfo] = Self::OF_SUGGEST.split_at(6).0;
}

const SEARCH_OPTIONS: [OptionInfo; 9] = [
    OptionInfo::number("timeMs", 0, i32::MAX),
    OptionInfo::integer("nodes", 1, i32::MAX),
    OptionInfo::integer("depth", 1, 1000),
    OptionInfo::integer("lines", 1, 1000),
    OptionInfo::integer("level", 1, 10),
    SEED,
    OptionInfo::typed("clock", || message!("expected-object")),
    OptionInfo::typed("moves", || message!("expected-moves")),
    OptionInfo::boolean("book"),
];
