//! What is particular to PDN: game types, set-up positions and shortened captures.

use crate::core::data::Move;
use crate::core::error::{Code, Error};
use crate::core::message::message;
use crate::core::text;
use crate::game::Game;
use crate::record::draft::{Defaults, Draft, Fault};
use crate::record::result::Score;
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
    let has_number =
        |variant: &Variant| variant.info().pdn.is_some_and(|pdn| pdn.game_type == number);
    let variant = Variant::ALL.iter().copied().find(has_number)?;
    let mut sizes = fields.skip(1).take(2);
    let columns = variant.info().board.columns.into();
    sizes.all(|size| words::number(size) == Some(columns)).then_some(variant)
}

/// The game before a draft's first move. A man that is set up on its crowning row is made a king,
/// with a warning.
pub(crate) fn start(
    draft: &Draft,
    variant: Variant,
    defaults: &Defaults,
    warnings: &mut Vec<Fault>,
) -> Result<Game, Fault> {
    let mut options = defaults.options(false);
    let mut at = draft.at;
    if let Some(tag) = draft.fen(defaults) {
        let mut given = text::plain_fen(&tag.value).map_err(|error| tag.blame(error))?;
        if let Some(crowned) = variant.info().pdn.and_then(|pdn| (pdn.crown)(&given)) {
            let message = message!("pdn-crowned");
            warnings.push(Fault::new(tag.at, message));
            given = crowned;
        }
        options = options.fen(&given);
        at = tag.at;
    }
    Game::with_options(variant, options).map_err(|error| Fault { at, error })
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
    tag("Result", result.text(variant));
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
