//! The ways of naming points that one move does not show, but only its file.

use crate::games::janggi::notation::names;
use crate::games::janggi::rules::board::point;
use crate::record::words;

/// How a file names the points.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Coordinates {
    /// Korean notation's row and file, or `a1` to `i10`.
    Usual,
    /// GIB's `구좌표`: ten times the file, plus the rank.
    Old,
    /// WinBoard counts the ranks of `a3b3` from 0.
    RanksFromZero,
}

impl Coordinates {
    /// A move's text in the usual coordinates. Nothing if it needs no change.
    pub fn to_usual(self, text: &str) -> Option<String> {
        let is_lettered = words::first_char(text).is_ascii_alphabetic();
        let usual: fn(u32) -> Option<String> = match self {
            Self::Old if !is_lettered && words::is_korean_move(text) => |old| {
                let index = u8::try_from(old).ok()?.checked_sub(1).filter(|&index| index < 90)?;
                Some(String::from_iter(names::korean(point(index / 10, index % 10))))
            },
            // `Z0` is a pass.
            Self::RanksFromZero if is_lettered && !words::is_korean_move(text) && text != "Z0" => {
                |rank| (rank < 10).then(|| (rank + 1).to_string())
            }
            _ => return None,
        };
        let mut changed = String::new();
        let mut rest = text;
        while !rest.is_empty() {
            let digits = words::prefix_length(rest, |letter| letter.is_ascii_digit());
            let (number, after) = rest.split_at(digits);
            if !number.is_empty() {
                changed += &usual(words::number(number)?)?;
            }
            let others = words::prefix_length(after, |letter| !letter.is_ascii_digit());
            changed += &after[..others];
            rest = &after[others..];
        }
        Some(changed)
    }
}
