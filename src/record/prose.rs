//! Tells the words that people put around a game from its moves.

use super::result::Score;
use super::tags;
use super::words::{self, first, line_length, without_first, without_spaces};

/// How many words of a line are looked at to tell a title from moves.
const TITLE_WORDS: usize = 40;

pub(super) struct Title {
    /// The end of its line, or where the game starts on that line.
    pub end: usize,
    /// Whether a word in it looks like a move.
    pub holds_move: bool,
}

/// The title that starts at byte `start`, above a game.
pub(super) fn title(text: &str, start: usize) -> Option<Title> {
    let mut rest = &text[start..];
    let (mut prose, mut holds_move, mut numbered, mut first_number) = (false, false, false, None);
    for index in 0..TITLE_WORDS {
        let at = text.len() - rest.len();
        if rest.is_empty() || rest.starts_with('\n') {
            break;
        }
        if first(rest) == '[' && prose && !holds_move && tags::read(text, at).is_some() {
            return Some(Title { end: at, holds_move });
        }
        let word = &rest[..words::word_length(rest)];
        rest = if word.is_empty() { without_first(rest) } else { &rest[word.len()..] };
        if words::is_like_move(word) && !words::is_terminator(word) {
            if index == 0 && is_heading(rest) {
                prose = true;
            } else if !prose || numbered {
                return None;
            } else if let Some(end) = first_number {
                return Some(Title { end, holds_move: false });
            } else {
                holds_move = true;
            }
        } else if let Some(number) = words::number(word) {
            numbered |= index == 0 && first(rest) == '.' && number < 1000;
            first_number = (number == 1 && first(rest) == '.').then_some(at);
        } else if !word.is_empty() {
            (prose, first_number) = (true, None);
        }
    }
    prose.then(|| Title { end: start + line_length(&text[start..]), holds_move })
}

/// Words right above a tag, after a start that looks like a move: "10-10 draughts".
fn is_heading(rest: &str) -> bool {
    let rest = without_spaces(rest);
    line(rest).is_some_and(|length| first(without_spaces(&rest[length..])) == '[')
}

/// The bytes of the line at the front, if it starts with a letter and holds no move or bracket.
pub(super) fn line(text: &str) -> Option<usize> {
    if !matches!(first(text), 'A'..='Z' | 'a'..='z' | '\u{c0}'..) {
        return None;
    }
    let mut rest = text;
    while !rest.is_empty() && !rest.starts_with('\n') {
        let (word, after) = rest.split_at(words::span(rest, words::in_word));
        if words::is_like_move(word) || word.is_empty() && "[{}".contains(first(rest)) {
            return None;
        }
        rest = if word.is_empty() { without_first(rest) } else { after };
    }
    Some(text.len() - rest.len())
}

/// The bytes of a result in Korean words that ends a line: `초 완승`.
pub(super) fn result(text: &str) -> Option<usize> {
    if !matches!(first(text), '초' | '한' | '무') {
        return None;
    }
    let short = text.bytes().take(40).position(|byte| byte == b'\n').unwrap_or(text.len());
    let words = text.get(..short).filter(|_| short < 40)?;
    line(words).filter(|_| Score::read(words) != Score::Unknown)
}
