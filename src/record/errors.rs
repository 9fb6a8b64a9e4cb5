//! The errors that every part of a record's reading and writing shares.

use crate::core::error::{Code, Error};
use crate::core::phrase::{Phrase, say};

/// The most variations inside one another.
pub(crate) const MAX_NESTING: usize = 200;

pub(crate) fn bad(phrase: Phrase) -> Error {
    Error::new(Code::BadRecord, phrase)
}

pub(crate) fn too_deep() -> Error {
    let phrase = say!(
        "Variations may be nested at most {0} deep.",
        "변화수는 {0}겹까지만 넣을 수 있습니다.",
        MAX_NESTING
    );
    Error::new(Code::TooLarge, phrase)
}
