//! The last field of a Frisian FEN, as lidraughts has it. For Black and then for White, it gives a
//! plus sign, the steps that one king has made in a row, and that king's square: `+0+246`.

use super::names;
use crate::core::error::{Error, Result};
use crate::core::message::{message, quoted};
use crate::games::draughts::rules::{BLACK, KingRun, Position, Spec, WHITE};

/// With `is_edited`, pieces may have been moved since the field was written, and a run whose king
/// has gone is dropped. Otherwise it is an error.
pub fn read(spec: &Spec, position: Position, field: &str, is_edited: bool) -> Result<Position> {
    let mut parts = field.split('+').skip(1);
    let mut next = |colour| read_run(spec, &position, colour, parts.next()?, is_edited);
    match (next(BLACK), next(WHITE), parts.next()) {
        (Some(black), Some(white), None) => Ok(position.with_king_runs([white, black])),
        _ => Err(Error::position(message!("draughts-fen-king-steps", field = quoted(field)))),
    }
}

fn read_run(
    spec: &Spec,
    position: &Position,
    colour: usize,
    text: &str,
    is_edited: bool,
) -> Option<KingRun> {
    let (digit, name) = text.split_at_checked(1)?;
    let steps = digit.chars().next()?.to_digit(10)? as u8;
    if steps == 0 || position.men(colour) == 0 {
        return Some(KingRun::default());
    }
    // The square may be left out if there is only one king.
    let named = if name.is_empty() { u64::MAX } else { 1 << names::read(spec, name)? };
    let king = position.pieces[colour] & position.kings & named;
    if king == 0 && is_edited {
        return Some(KingRun::default());
    }
    (king.is_power_of_two() && steps <= spec.king_steps_in_a_row?)
        .then(|| KingRun { square: king.trailing_zeros() as u8, steps })
}

/// The field with its colon, or nothing if no king is on a run.
pub fn write(spec: &Spec, position: &Position) -> String {
    if position.king_runs.iter().all(|run| run.steps == 0) {
        return String::new();
    }
    let [white, black] = position.king_runs.map(|run| match u32::from(run.steps) {
        0 => "0".to_owned(),
        steps => format!("{steps}{:0>2}", names::name(spec, run.square)),
    });
    format!(":+{black}+{white}")
}
