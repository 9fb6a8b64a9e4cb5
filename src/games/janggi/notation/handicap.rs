//! A handicap game (접장기): Han gives up some pieces, and moves first.

use super::fen;
use super::names::KINDS;
use crate::core::data::Kind;
use crate::core::error::{Error, Result};
use crate::core::message::message;
use crate::games::janggi::rules::board::HAN;
use crate::games::janggi::rules::{Piece, Unit};

/// The kinds that Han may give up. It starts with two of each.
pub const KINDS_GIVEN: &[Kind] =
    &[Kind::Chariot, Kind::Cannon, Kind::Horse, Kind::Elephant, Kind::Guard];

/// A start without these pieces of Han's. Of a pair, the one on Han's right goes first.
pub fn apply(start: String, handicap: &[Kind], eopgi: bool) -> Result<String> {
    if handicap.is_empty() {
        return Ok(start);
    }
    let mut setup = fen::read(&start, eopgi)?;
    for kind in handicap {
        let index =
            KINDS.iter().position(|known| known == kind).filter(|_| KINDS_GIVEN.contains(kind));
        let wanted = index.map(|index| (HAN, Unit::single(Piece::ALL[index])));
        let cell = setup.cells.iter_mut().find(|cell| cell.is_some() && **cell == wanted);
        let too_many = || Error::option(message!("handicap-too-many", kind = *kind));
        cell.ok_or_else(too_many)?.take();
    }
    setup.ply = 1;
    Ok(fen::write(&setup))
}
