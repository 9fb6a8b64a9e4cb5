//! The errors that every part of a record's reading and writing shares.

use crate::core::error::{Code, Error};
use crate::core::message::{Message, message};

/// The most variations inside one another.
pub(crate) const MAX_NESTING: usize = 200;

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
