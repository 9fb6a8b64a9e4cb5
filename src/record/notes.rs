//! What an annotator adds to a move.

use serde::{Deserialize, Serialize};

use super::errors::bad;
use crate::core::error::Result;
use crate::core::message::{message, quoted};

/// What an annotator adds to a move, or to the start.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), doc = "@internal")]
#[serde(default)]
#[non_exhaustive]
pub struct Notes {
    /// Empty if there is none.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub comment: String,
    /// `!`, `?!` or `$7`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub marks: Vec<String>,
    /// The time spent on the move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seconds: Option<u32>,
}

impl Notes {
    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Refuses a mark that would not be read back as one.
    pub(super) fn check_marks(&self) -> Result<()> {
        match self.marks.iter().find(|mark| !is_strength(mark) && !is_numbered(mark)) {
            Some(mark) => Err(bad(message!("record-bad-mark", mark = quoted(mark)))),
            None => Ok(()),
        }
    }
}

/// `!`, `?!` and the like, which say how good a move is.
pub(super) fn is_strength(mark: &str) -> bool {
    !mark.is_empty() && mark.chars().all(|letter| matches!(letter, '!' | '?'))
}

/// `$7` and the like.
fn is_numbered(mark: &str) -> bool {
    let digits = mark.strip_prefix('$').unwrap_or_default();
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}
