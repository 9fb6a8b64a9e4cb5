//! The errors that every part of a record's reading and writing shares.

use crate::core::error::{Code, Error, Result};
use crate::core::message::{Message, message};

/// The most variations inside one another.
pub(crate) const MAX_NESTING: usize = 200;
/// The most tags in a game, besides those that are written from the record itself.
pub(crate) const MAX_TAGS: usize = 1000;
pub(crate) const MAX_GAMES: usize = 500_000;
const MAX_GAME_MB: usize = 8;
pub(crate) const MAX_GAME_BYTES: usize = MAX_GAME_MB << 20;

pub(crate) fn too_many_tags() -> Error {
    Error::new(Code::TooLarge, message!("record-too-many-tags", most = MAX_TAGS))
}

pub(crate) fn too_many_games() -> Error {
    Error::new(Code::TooLarge, message!("record-too-many-games", most = MAX_GAMES))
}

pub(crate) fn game_too_long() -> Error {
    Error::new(Code::TooLarge, message!("record-game-too-long", most = MAX_GAME_MB))
}

/// Refuses the text of a game that is too long to be read.
pub(crate) fn check_game_length(text: &str) -> Result<()> {
    if text.len() <= MAX_GAME_BYTES { Ok(()) } else { Err(game_too_long()) }
}

pub(crate) fn bad(message: Message) -> Error {
    Error::new(Code::BadRecord, message)
}

pub(crate) fn too_deep() -> Error {
    let message = message!("record-too-deep", most = MAX_NESTING);
    Error::new(Code::TooLarge, message)
}

/// A field of JSON or of a link is missing, or has the wrong type.
pub(crate) fn damaged(field: &str) -> Error {
    bad(message!("record-damaged", field))
}
