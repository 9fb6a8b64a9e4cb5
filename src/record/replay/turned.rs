//! Some sites let White open a game that Black opens. Turned by half a turn, and with the colours
//! changed, that is the same game.

use super::Attempt;
use crate::core::data::Side;
use crate::core::error::Result;
use crate::core::message::message;
use crate::core::work;
use crate::games::draughts::pdn;
use crate::record::budget;
use crate::record::builder::{RecordBuilder, start_game};
use crate::record::draft::{Defaults, Draft, Fault};
use crate::record::tree::{Record, Step};
use crate::variants::Variant;

/// Only a game whose tags name its variant may be. For any other, it would be a second guess.
pub(super) fn may_be_turned(draft: &Draft, variant: Variant) -> bool {
    let is_named = draft.tag("Variant").is_some() || draft.tag("GameType").is_some();
    is_named
        && variant.info().seatings[0][0] == Side::Black
        && pdn::alias_start(draft, variant).is_none()
}

/// A position is legal either way round, so only PlayStrategy's name for the variant shows it.
pub(super) fn has_turned_fen(draft: &Draft) -> bool {
    draft.tag("Variant").is_some_and(|tag| tag.value == "American/English")
        && draft.tag("FEN").is_some()
        && draft.tag("GameType").is_none()
}

pub(super) fn turn(
    draft: &Draft,
    (record, mut warnings): (Record, Vec<Fault>),
    defaults: &Defaults,
) -> Attempt {
    let record = turned(record, defaults).map_err(|error| Fault { at: draft.at, error })?;
    warnings.push(Fault::new(draft.at, message!("pdn-turned")));
    Ok((record, warnings))
}

fn turned(mut record: Record, defaults: &Defaults) -> Result<Record> {
    let variant = record.variant();
    let squares = (variant.info().board.squares)();
    let opposite = |name: &str| {
        let mut pairs = squares.iter().zip(squares.iter().rev());
        pairs.find(|(square, _)| square.name == name).map_or("", |(_, other)| &other.name)
    };
    let other = |side| if side == Side::White { Side::Black } else { Side::White };

    let mut diagram = record.start.timeline().diagram(0);
    diagram.turn = other(diagram.turn);
    for piece in &mut diagram.pieces {
        piece.square = opposite(&piece.square).to_owned();
        piece.side = other(piece.side);
    }
    let fen = record.start.timeline().write_diagram(&diagram)?;
    let mut builder = RecordBuilder::new(start_game(variant, defaults.options(false).fen(&fen))?);

    *builder.notes() = std::mem::take(&mut record.nodes[0].notes);
    for step in record.steps()? {
        match step {
            Step::Open => builder.open(),
            Step::Close(_) => builder.close(),
            Step::Move(index) => {
                let node = &mut record.nodes[index];
                let id = node.mv.as_ref().map_or("", |mv| &mv.id);
                work::add(budget::MOVE);
                builder.play(&id.split(['-', 'x']).map(opposite).collect::<Vec<_>>().join("-"))?;
                *builder.notes() = std::mem::take(&mut node.notes);
            }
        }
    }

    for (name, value) in &mut record.tags {
        if let Some(rest) = name.strip_prefix("White") {
            *name = format!("Black{rest}");
        } else if let Some(rest) = name.strip_prefix("Black") {
            *name = format!("White{rest}");
        } else if name == "FEN" {
            value.clone_from(&fen);
        }
    }
    // A result names first the side that opens, whatever its colour.
    builder.record.result = record.result;
    builder.record.tags = record.tags;
    Ok(builder.record)
}
