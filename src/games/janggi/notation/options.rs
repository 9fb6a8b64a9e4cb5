//! The options of Janggi and Eopgi.

use serde::{Deserialize, Serialize};

use crate::core::error::Result;
use crate::core::history::MAX_PLIES;
use crate::core::named::named;
use crate::core::options::{self, Object, OptionInfo, OptionValues, RuleOptions};
use crate::games::janggi::rules::{Book, Janggi, JanggiPreset, Layer, Stacking};

/// The rule options of Janggi and Eopgi.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[non_exhaustive]
pub struct JanggiOptions {
    /// Janggi and Eopgi: the rule book, which the options below override.
    pub preset: Option<JanggiPreset>,
    /// `false` leaves only mate and having no move as automatic endings, and lifts bikjang.
    pub adjudicate: Option<bool>,
    /// Whether generals that face each other can stop the game.
    pub bikjang: Option<bool>,
    /// Whether a game that stops without mate is decided on points, or drawn.
    pub count_points: Option<bool>,
    /// The game stops when a position arises for this many times.
    pub repetitions: Option<u32>,
    /// The game stops after this many plies without a capture.
    pub quiet_plies: Option<u32>,
    /// Whether a side loses by moving one piece to and fro.
    pub shuttling: Option<bool>,
    /// Han's extra points.
    pub komi: Option<f64>,
    /// The game stops after this many plies.
    #[cfg_attr(feature = "wasm", tsify(type = "number | null"))]
    pub max_plies: Option<u32>,
    /// Bikjang applies only while both sides have fewer points than this.
    #[cfg_attr(feature = "wasm", tsify(type = "number | null"))]
    pub bikjang_under: Option<f64>,
    /// Eopgi: guards may stack.
    pub guard_stacking: Option<bool>,
    /// Eopgi: a soldier+soldier stack may step backward.
    pub soldier_retreat: Option<bool>,
    /// Eopgi: a member that leaves a stack may land on a friendly single.
    pub restack: Option<bool>,
    /// Eopgi 1: a soldier may come up to the general, although that is no check.
    pub soldier_approach: Option<bool>,
}

impl RuleOptions for JanggiOptions {}

/// The options of Eopgi. Where soldiers give check, they may always approach.
pub const fn of_eopgi(stacking: &Stacking) -> [OptionInfo; 14] {
    const LONGEST: i32 = MAX_PLIES as i32;
    [
        OptionInfo::choice("preset", JanggiPreset::NAMES),
        OptionInfo::boolean("adjudicate"),
        OptionInfo::boolean("bikjang"),
        OptionInfo::boolean("countPoints"),
        OptionInfo::integer("repetitions", 2, LONGEST),
        OptionInfo::integer("quietPlies", 1, LONGEST),
        OptionInfo::boolean("shuttling"),
        OptionInfo::number("komi", -100, 100),
        OptionInfo::new("maxPlies", OptionValues::Integer { min: 1, max: LONGEST, nullable: true }),
        OptionInfo::new("bikjangUnder", OptionValues::Number { min: 0, max: 1000, nullable: true }),
        OptionInfo::boolean("guardStacking"),
        OptionInfo::boolean("soldierRetreat"),
        OptionInfo::boolean("restack"),
        OptionInfo { ignored: stacking.soldiers_check, ..OptionInfo::boolean("soldierApproach") },
    ]
}

/// Plain Janggi has all but the last four, which are about stacks.
pub const OF_JANGGI: &[OptionInfo] = of_eopgi(&Stacking::NEVER).split_at(10).0;

impl JanggiOptions {
    /// `usual` is the variant's own way of stacking.
    pub(crate) fn rules<L: Layer>(self, usual: Stacking) -> Janggi<L> {
        let stacking = Stacking {
            guards: self.guard_stacking.unwrap_or(usual.guards),
            soldier_retreat: self.soldier_retreat.unwrap_or(usual.soldier_retreat),
            restack: self.restack.unwrap_or(usual.restack),
            soldier_approach: self.soldier_approach.unwrap_or(usual.soldier_approach),
            ..usual
        };
        Janggi::new(self.book(), stacking)
    }

    fn book(self) -> Book {
        let usual = Book::new(self.preset.unwrap_or(JanggiPreset::Modern));
        Book {
            preset: usual.preset,
            adjudicate: self.adjudicate.unwrap_or(usual.adjudicate),
            bikjang: self.bikjang.unwrap_or(usual.bikjang),
            count_points: self.count_points.unwrap_or(usual.count_points),
            repetitions: self.repetitions.unwrap_or(usual.repetitions),
            quiet_plies: self.quiet_plies.unwrap_or(usual.quiet_plies),
            shuttling: self.shuttling.unwrap_or(usual.shuttling),
            komi: self.komi.unwrap_or(usual.komi),
            max_plies: self.max_plies,
            bikjang_under: self.bikjang_under,
        }
    }

    pub(crate) fn of(book: &Book, stacking: &Stacking) -> Self {
        Self {
            preset: Some(book.preset),
            adjudicate: Some(book.adjudicate),
            bikjang: Some(book.bikjang),
            count_points: Some(book.count_points),
            repetitions: Some(book.repetitions),
            quiet_plies: Some(book.quiet_plies),
            shuttling: Some(book.shuttling),
            komi: Some(book.komi),
            max_plies: book.max_plies,
            bikjang_under: book.bikjang_under,
            guard_stacking: Some(stacking.guards),
            soldier_retreat: Some(stacking.soldier_retreat),
            restack: Some(stacking.restack),
            soldier_approach: Some(stacking.soldier_approach),
        }
    }
}

named! {
    /// Where a side's elephants stand, as seen from its own seat.
    #[derive(Default)]
    pub enum JanggiSetup {
        #[default]
        Inner = "inner",
        Outer = "outer",
        Left = "left",
        Right = "right",
    }
}

/// The order of each side's horses and elephants.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
pub struct JanggiSetups {
    pub cho: JanggiSetup,
    pub han: JanggiSetup,
}

impl JanggiSetups {
    pub fn read(given: &Object) -> Result<Self> {
        let known = ["cho", "han"].map(|side| OptionInfo::choice(side, JanggiSetup::NAMES));
        options::read(given, &known, "setup.")
    }
}
