//! What is particular to PDN: game types, set-up positions and shortened captures.

use crate::core::data::Move;
use crate::core::error::{Code, Error};
use crate::core::info::PdnAlias;
use crate::core::message::message;
use crate::core::text;
use crate::game::{Game, Options};
use crate::record::builder::start_game;
use crate::record::draft::{Defaults, Draft, Fault};
use crate::record::result::{self, Score};
use crate::record::tree::Record;
use crate::record::words;
use crate::variants::Variant;

/// The tags that are written from the record itself.
pub(crate) const OWN_TAGS: &[&str] = &["Result", "GameType", "SetUp", "FEN", "PlyCount"];

/// The variant of a `GameType`, such as `20` or `20,W,10,10,N2,0`. Files often get the other
/// fields wrong, so only the number and the board's width and height must fit.
pub(crate) fn variant_of(value: &str) -> Option<Variant> {
    let value = words::compact(value);
    let mut fields = value.split(',');
    let number = fields.next()?;
    let has_number = |variant: &Variant| {
        variant.info().pdn.is_some_and(|pdn| pdn.game_type == number)
            || alias(*variant, number).is_some()
    };
    let variant = Variant::ALL.iter().copied().find(has_number)?;
    let mut sizes = fields.skip(1).take(2);
    let columns = variant.info().board.columns.into();
    sizes.all(|size| words::number(size) == Some(columns)).then_some(variant)
}

fn alias(variant: Variant, value: &str) -> Option<&'static PdnAlias> {
    variant.info().pdn?.aliases.iter().find(|alias| {
        value.split_at_checked(alias.value.len()).is_some_and(|(head, rest)| {
            head.eq_ignore_ascii_case(alias.value) && (rest.is_empty() || rest.starts_with(','))
        })
    })
}

/// The usual start of the form of the variant that a draft's tags name, if it has its own.
pub(crate) fn alias_start(draft: &Draft, variant: Variant) -> Option<&'static str> {
    let start = |name| alias(variant, &words::compact(&draft.tag(name)?.value))?.start;
    ["GameType", "Variant"].into_iter().find_map(start)
}

/// A result names first the side that opens the game, and an alias may let the other side open.
pub(crate) fn result_in_variant(draft: &Draft, variant: Variant, result: Score) -> Score {
    let opens_otherwise = |start: &str| !Game::new(variant).fen().starts_with(&start[..1]);
    match (result, alias_start(draft, variant).is_some_and(opens_otherwise)) {
        (Score::FirstWins, true) => Score::SecondWins,
        (Score::SecondWins, true) => Score::FirstWins,
        _ => result,
    }
}

/// The game before a draft's first move. A man that is set up on its crowning row is made a king,
/// with a warning. `other_side_opens` gives the move to the side that would not have it.
pub(crate) fn start(
    draft: &Draft,
    variant: Variant,
    defaults: &Defaults,
    other_side_opens: bool,
    warnings: &mut Vec<Fault>,
) -> Result<Game, Fault> {
    let tag = draft.fen(defaults);
    let at = tag.as_ref().map_or(draft.at, |tag| tag.at);
    let start = |fen: Option<&str>| {
        let options = fen.into_iter().fold(defaults.options(false), Options::fen);
        start_game(variant, options).map_err(|error| Fault { at, error })
    };
    if draft.tag("FEN").is_none() {
        warnings.extend(draft.unknown_start(&|_| false, &|_| false));
    }
    let game = match &tag {
        None => start(alias_start(draft, variant))?,
        Some(tag) => {
            if leaves_turn_open(&tag.value) && draft.moves().next().is_none() {
                warnings.push(Fault::new(at, message!("pdn-turn-assumed")));
            }
            start(Some(&tag.value)).or_else(|fault| {
                let given = text::plain_fen(&tag.value).unwrap_or_default();
                let crowned = variant.info().pdn.and_then(|pdn| (pdn.crown)(&given));
                let crowned = crowned.ok_or(fault)?;
                warnings.push(Fault::new(at, message!("pdn-crowned")));
                start(Some(&crowned))
            })?
        }
    };
    if !other_side_opens {
        return Ok(game);
    }
    let fen = game.fen();
    let turn = if fen.starts_with('W') { 'B' } else { 'W' };
    start(Some(&format!("{turn}{}", &fen[1..])))
}

/// Whether a FEN has `?` for the side to move.
pub(crate) fn leaves_turn_open(fen: &str) -> bool {
    fen.trim_start().starts_with('?')
}

/// A setup with no squares, `/FEN "B::"/`, keeps those of `last_fen` and sets only the turn.
pub(crate) fn complete_null_move(draft: &mut Draft, last_fen: &str) {
    for tag in draft.tags.iter_mut().filter(|tag| tag.name == "FEN") {
        if let Some(turn @ ("W" | "B")) = tag.value.strip_suffix("::") {
            tag.value = format!("{turn}{}", words::skip_char(last_fen));
        }
    }
}

/// The captures that a refused text fits, if it leaves out landing squares.
pub(crate) fn fitting_captures(game: &Game, text: &str, refusal: &Error) -> Vec<Move> {
    if refusal.code() == Code::AmbiguousMove {
        return refusal.candidates().to_vec();
    }
    if refusal.code() != Code::IllegalMove {
        return Vec::new();
    }
    let square = |name| game.timeline().square(name).unwrap_or_default();
    let squares: Vec<String> = text.split(words::is_square_separator).map(square).collect();
    let [from, between @ .., to] = squares.as_slice() else { return Vec::new() };
    let mut moves = game.legal_moves();
    moves.retain(|mv| {
        let mut landings = mv.path[..mv.path.len() - 1].iter();
        (&mv.from, &mv.to) == (from, to)
            && between.iter().all(|square| landings.any(|landing| landing == square))
    });
    moves
}

pub(crate) fn write_tags(record: &Record, result: Score, tag: &mut dyn FnMut(&str, &str)) {
    let variant = record.variant();
    // A result in another system, such as `1+ - 1-`, says more than ours, so it is kept.
    let own = record.tags.iter().find(|(name, value)| {
        name == "Result"
            && value.starts_with(|first: char| first.is_ascii_digit())
            && !result::is_spelling(&words::compact(value))
            && Score::read(value) == result
    });
    tag("Result", own.map_or(result.text(variant), |(_, value)| value));
    tag("GameType", variant.info().pdn.map_or("", |pdn| pdn.game_type));
    let fen = record.start.fen();
    if fen != Game::new(variant).fen() {
        tag("SetUp", "1");
        tag("FEN", &fen);
    }
    if record.tags.iter().any(|(name, _)| name == "PlyCount") {
        tag("PlyCount", &record.main_line().count().to_string());
    }
}

pub(crate) fn write_move(variant: Variant, mv: &Move) -> String {
    mv.notation.replace('x', variant.info().pdn.map_or("x", |pdn| pdn.capture_mark))
}
