//! All that is data about a variant. Each variant's own file gives it, and nothing else does.

use serde::{Serialize, Serializer};

use super::board::Board;
use super::data::{Kind, Side};
use super::error::Result;
use super::named::named;
use super::notation::Notation;
use super::options::OptionInfo;

/// A variant, as a type.
pub trait Definition {
    type Rules: Notation;
    const INFO: VariantInfo;

    /// The rules under some options, each of which is one of `INFO.options` and within its range.
    fn rules(options: <Self::Rules as Notation>::Options) -> Result<Self::Rules>;
}

named! {
    /// Variants of one family share pieces, rule options and a record format.
    pub enum Family {
        Draughts = "draughts",
        Janggi = "janggi",
        ChineseCheckers = "chinese-checkers",
        Checkers3d = "checkers-3d",
    }
}

named! {
    /// PDN 3.0 holds draughts, GIB Janggi and Eopgi, PGN Janggi, and JSON every variant.
    #[non_exhaustive]
    pub enum Format {
        Pdn = "pdn",
        Gib = "gib",
        Json = "json",
        Pgn = "pgn",
    }
}

named! {
    /// Whether a move's number counts the rounds, in which each side moves once, or every ply.
    pub enum Numbering {
        Rounds = "rounds",
        Plies = "plies",
    }
}

named! {
    /// What the usual board is like: `wood`, the `vinyl` of English tournaments, or `plain` wood
    /// whose light and dark cells are nearly alike.
    pub enum Surface {
        Wood = "wood",
        Vinyl = "vinyl",
        Plain = "plain",
    }
}

/// The data about a variant.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct VariantInfo {
    /// Variants of one family share pieces, rule options and a record format.
    pub family: Family,
    /// For each number of players, fewest first, the sides that play in the order of their turns.
    pub seatings: &'static [&'static [Side]],
    /// The kinds of piece in the set.
    pub kinds: &'static [Kind],
    pub board: Board,
    pub look: Look,
    /// The rule options that it takes.
    pub options: &'static [OptionInfo],
    /// What each side may choose in the option `setup`. Empty if there is no such option.
    #[cfg_attr(feature = "wasm", tsify(type = "JanggiSetup[]"))]
    pub setups: &'static [&'static str],
    /// The kinds that the option `handicap` can take off the board. Empty if there is no such option.
    pub handicaps: &'static [Kind],
    /// Whether the option `ballot` can draw an opening.
    #[serde(rename = "hasBallot", serialize_with = "is_some")]
    #[cfg_attr(feature = "wasm", tsify(type = "boolean"))]
    pub ballot: Option<DrawOpening>,
    #[serde(skip)]
    pub openings: Option<&'static OpeningLines>,
    /// Other starts that have a name of their own, such as that of Frysk!.
    pub named_starts: &'static [NamedStart],
    /// Whether two pieces may share a square.
    pub stacks: bool,
    /// Whether a side may pass although it has a move.
    pub passes: bool,
    /// Whether it is the custom to offer a draw.
    pub draw_offers: bool,
    /// The record formats that can hold it, besides JSON, which holds every variant.
    pub formats: &'static [Format],
    pub results: ResultSpellings,
    pub numbering: Numbering,
    /// The score at which the coach puts a side's chances at 0.85.
    pub clear_lead: i32,
    /// Whether `loadPuzzles` has any for it.
    pub has_puzzles: bool,
    /// @internal Its number in links. Saved links depend on it.
    pub link_number: u8,
    /// @internal The file in `weights/` with its network.
    pub network: Option<&'static str>,
    /// @internal
    pub endgame: Option<Endgame>,
    #[serde(skip)]
    pub pdn: Option<Pdn>,
    #[serde(skip)]
    pub detection: Detection,
}

impl VariantInfo {
    pub fn is_written_in(&self, format: Format) -> bool {
        format == Format::Json || self.formats.contains(&format)
    }
}

/// The moves of the opening that a seed draws, from the tournament deck or from the usual one.
pub type DrawOpening = fn(tournament: bool, seed: u64) -> Vec<String>;

/// The openings that are named by the position at the end of a line.
#[derive(Clone, Copy, Debug)]
pub struct OpeningLines {
    /// The message that names a line, given its number from 1. Hosts' catalogues depend on the
    /// numbers, so a new line goes at the end.
    pub message: &'static str,
    /// Each line is its moves from the usual start, and then a comma. One text is a smaller
    /// download than a list.
    pub lines: &'static str,
}

/// A start other than the usual one.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct NamedStart {
    pub id: &'static str,
    /// For the option `fen`.
    pub fen: &'static str,
}

/// How a variant's set looks by custom.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Look {
    pub surface: Surface,
    /// A side whose pieces are red whatever its name, as Black's are in English draughts.
    pub red_side: Option<Side>,
}

impl Look {
    pub const WOOD: Self = Self { surface: Surface::Wood, red_side: None };
}

/// How a record writes its result. The first side is the one that opens the variant.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ResultSpellings {
    pub first_wins: &'static str,
    pub second_wins: &'static str,
    pub draw: &'static str,
    /// Whether a win is written as the winning sides instead: `A`, `A+D`.
    pub names_winners: bool,
}

impl ResultSpellings {
    pub const ONE_POINT: Self =
        Self { first_wins: "1-0", second_wins: "0-1", draw: "1/2-1/2", names_winners: false };
    pub const TWO_POINTS: Self =
        Self { first_wins: "2-0", second_wins: "0-2", draw: "1-1", names_winners: false };
}

/// @internal A variant's endgame tables.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Endgame {
    /// The file in `weights/` with the wins, draws and losses.
    pub results: &'static str,
    /// The file with the plies until the end, for some of those positions.
    pub distances: Option<&'static str>,
    /// The search uses them from this many pieces down.
    pub used_from: u32,
}

/// What PDN needs to know.
#[derive(Clone, Copy, Debug)]
pub struct Pdn {
    /// The number in the tag `GameType`.
    pub game_type: &'static str,
    pub aliases: &'static [PdnAlias],
    /// What stands between the squares of a capture.
    pub capture_mark: &'static str,
    /// A FEN with kings for the men on their crowning row, if it has any.
    pub crown: fn(&str) -> Option<String>,
}

/// Another form of a variant, which is read and never written.
#[derive(Clone, Copy, Debug)]
pub struct PdnAlias {
    /// The first fields of its tag `GameType`, or its tag `Variant`.
    pub value: &'static str,
    /// The start of a game that gives none, if it is not the variant's own.
    pub start: Option<&'static str>,
}

/// How a record is known to be of this variant.
#[derive(Clone, Copy, Debug)]
pub struct Detection {
    /// What a tag may call it, besides its id. GIB writes the first.
    pub names: &'static [&'static str],
    /// For a record whose tags name no variant: how its moves would look, and the variant's rank
    /// among those that look so, from 1 for the likeliest. With none, only a tag can name it.
    pub guess: Option<(MoveStyle, u8)>,
    /// Whether it is guessed only for a file that the other variants read less of.
    pub is_rare_guess: bool,
}

/// What the moves of a record look like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveStyle {
    /// `11-15`
    Numbered,
    /// `c3-d4`
    Lettered,
    /// `01차02업`
    Stacking,
}

fn is_some<S: Serializer>(
    ballot: &Option<DrawOpening>,
    to: S,
) -> std::result::Result<S::Ok, S::Error> {
    to.serialize_bool(ballot.is_some())
}
