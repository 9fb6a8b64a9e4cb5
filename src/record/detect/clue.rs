//! What one game shows of its variant, before any of its moves is played.

use crate::core::info::{Format, MoveStyle, VariantInfo};
use crate::core::message::{message, quoted};
use crate::games::draughts::pdn;
use crate::record::draft::{Defaults, Draft, Fault};
use crate::record::words;
use crate::variants::Variant;

/// The tags that may name a variant. The first one that does decides.
const VARIANT_TAGS: [&str; 3] = ["GameType", "장기종류", "Variant"];
/// Values of those tags that are about the start, and name no variant.
const NO_VARIANT: [&str; 2] = ["standard", "fromposition"];
/// The `GameType` that lidraughts gives a game from a set position, and the one that it stands for.
const SET_POSITION: (&str, &str) = ("99", "20");
/// How the names of Antidraughts, Breakthrough, Frisian and Frysk begin. Their files may give the
/// `GameType` of the variant whose board they share, so the name decides.
const DECISIVE_PREFIXES: [&str; 4] = ["anti", "break", "fris", "frys"];

pub(super) enum Clue {
    Variant(Variant),
    /// It is one of the variants that write their moves in this style.
    Style(MoveStyle),
    /// The game has no move and no position.
    None,
}

impl Clue {
    /// The tags come first, then the caller's choice, then the look of the moves. It is an error
    /// if a tag names a game that we do not play.
    pub fn of(draft: &Draft, defaults: &Defaults) -> Result<Self, Fault> {
        if let Some(variant) = tagged_variant(draft)? {
            return Ok(Self::Variant(variant));
        }
        let fen = draft.fen(defaults).map(|tag| tag.value).unwrap_or_default();
        let first_move =
            draft.moves().map(|token| token.text).find(|text| words::looks_like_move(text));
        let is_janggi = looks_like_janggi(draft, first_move, &fen);
        let is_possible =
            |variant: &Variant| !is_janggi || variant.info().is_written_in(Format::Gib);
        Ok(match defaults.variant.filter(is_possible) {
            Some(chosen) => Self::Variant(chosen),
            None if is_janggi => Self::of_janggi(draft, &fen),
            None => Self::of_squares(first_move, &fen),
        })
    }

    fn of_janggi(draft: &Draft, fen: &str) -> Self {
        // 업 marks a move that makes a stack, and a FEN has stacks in parentheses.
        if fen.contains('(') || draft.moves().any(|token| token.text.contains('업')) {
            return Self::Style(MoveStyle::Stacking);
        }
        let fits = |info: &VariantInfo| info.is_written_in(Format::Gib) && !info.stacks;
        let variant = Variant::ALL.iter().copied().find(|variant| fits(variant.info()));
        variant.map_or(Self::None, Self::Variant)
    }

    /// Whether the first move, or else the FEN, names squares by letters or by numbers.
    fn of_squares(first_move: Option<&str>, fen: &str) -> Self {
        let is_lettered = match first_move {
            Some(text) => words::first_char(text).is_ascii_alphabetic(),
            None if fen.is_empty() => return Self::None,
            None => {
                // Each list starts with the letter of its colour.
                let mut lists = fen.split(':').map(|list| words::skip_char(list.trim()));
                lists.any(|list| list.contains(|letter| matches!(letter, 'a'..='h')))
            }
        };
        Self::Style(if is_lettered { MoveStyle::Lettered } else { MoveStyle::Numbered })
    }
}

fn tagged_variant(draft: &Draft) -> Result<Option<Variant>, Fault> {
    let name_decides = draft.tag("Variant").is_some_and(|tag| is_decisive_name(&tag.value));
    let names: &[&str] = if name_decides { &["Variant"] } else { &VARIANT_TAGS };
    for tag in names.iter().filter_map(|name| draft.tag(name)) {
        if names_no_variant(&tag.value) {
            continue;
        }
        let is_number = words::first_char(tag.value.trim()).is_ascii_digit();
        let variant =
            if is_number { pdn::variant_of(&tag.value) } else { variant_named(&tag.value) };
        return variant.map(Some).ok_or_else(|| {
            let value = quoted(&tag.value);
            Fault::new(tag.at, message!("record-foreign-game", tag = &tag.name, value))
        });
    }
    let is_set_position = draft.tag("GameType").is_some_and(|tag| is_set_position(&tag.value));
    Ok(is_set_position.then(|| pdn::variant_of(SET_POSITION.1)).flatten())
}

fn is_set_position(value: &str) -> bool {
    value.split(',').next().map(str::trim) == Some(SET_POSITION.0)
}

fn names_no_variant(value: &str) -> bool {
    is_set_position(value)
        || NO_VARIANT.contains(&words::compact(value).to_ascii_lowercase().as_str())
}

/// Whether a game of this variant may have this in its tag `Variant`.
pub(in crate::record) fn fits_name(variant: Variant, value: &str) -> bool {
    names_no_variant(value) || variant_named(value) == Some(variant)
}

fn is_decisive_name(value: &str) -> bool {
    let name = value.to_ascii_lowercase();
    DECISIVE_PREFIXES.iter().any(|prefix| name.starts_with(prefix))
}

/// A name may go on after the variant's id, as in `janggimodern`. So where one id begins with
/// another, the longer is meant.
fn variant_named(value: &str) -> Option<Variant> {
    let name = words::compact(value).to_ascii_lowercase();
    // `American/English` gives two names, and `American Checkers` says twice what game it is.
    let first = name.split(['/', '(']).next().unwrap_or_default();
    let short = ["checkers", "draughts"].iter().find_map(|game| first.strip_suffix(game));
    let is_named = |variant: &Variant| {
        let mut aliases = variant.info().detection.names.iter().map(|alias| words::compact(alias));
        name.starts_with(variant.name())
            || aliases.any(|alias| alias == first || Some(alias.as_str()) == short)
    };
    Variant::ALL.iter().copied().filter(is_named).max_by_key(|variant| variant.name().len())
}

/// Janggi's moves name a piece, its FEN has ranks, and GIB's own tags begin with 초, 한 or 판.
fn looks_like_janggi(draft: &Draft, first_move: Option<&str>, fen: &str) -> bool {
    // The other pieces' letters are also files of a draughts board.
    let names_piece =
        |text: &str| words::is_korean_move(text) || "KRPN".contains(words::first_char(text));
    first_move.is_some_and(names_piece)
        || fen.contains('/')
        || draft.tags.iter().any(|tag| {
            "초한판".contains(words::first_char(&tag.name)) || matches!(&*tag.name, "Cho" | "Han")
        })
}
