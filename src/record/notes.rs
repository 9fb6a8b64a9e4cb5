//! What an annotator adds to a move.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::errors::bad;
use super::words;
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

    /// Takes the time spent from the comment's `[%emt 0:01:05]`, unless it is known.
    pub(super) fn read_elapsed_time(&mut self, comment: &str) {
        self.seconds = self.seconds.or_else(|| Some(elapsed_time(comment)?.1));
    }

    /// The comment, with an `[%emt]` that agrees with `seconds`. `is_needed` adds one if it has none.
    pub(super) fn comment_with_elapsed_time(&self, is_needed: bool) -> String {
        let mut comment = self.comment.clone();
        let Some(seconds) = self.seconds else { return comment };
        let command =
            format!("[%emt {}:{:02}:{:02}]", seconds / 3600, seconds / 60 % 60, seconds % 60);
        match elapsed_time(&comment) {
            Some((place, old)) if old != seconds => comment.replace_range(place, &command),
            None if is_needed && comment.is_empty() => comment = command,
            None if is_needed => comment = format!("{command} {comment}"),
            _ => {}
        }
        comment
    }

    /// Refuses a mark that would not be read back as one.
    pub(super) fn check_marks(&self) -> Result<()> {
        match self.marks.iter().find(|mark| !is_strength(mark) && !is_numbered(mark)) {
            Some(mark) => Err(bad(message!("record-bad-mark", mark = quoted(mark)))),
            None => Ok(()),
        }
    }
}

/// Where a comment has its `[%emt]`, and the whole seconds in that.
fn elapsed_time(comment: &str) -> Option<(Range<usize>, u32)> {
    let (before, rest) = comment.split_once("[%emt")?;
    let (time, after) = rest.split_once(']')?;
    let (whole, _fraction) = time.trim().split_once('.').unwrap_or((time.trim(), ""));
    let add = |sum: u32, part| sum.checked_mul(60)?.checked_add(words::number(part)?);
    Some((before.len()..comment.len() - after.len(), whole.split(':').try_fold(0, add)?))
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
