//! Tells the words that people put around a game from its moves. Every length is in bytes.

use super::result::{self, Score};
use super::tags;
use super::words::{self, first_char, skip_char, skip_spaces};

/// How many words of a line are looked at to tell a title from moves.
const TITLE_WORDS: usize = 40;
/// A result in words is shorter than this.
const RESULT_LENGTH: usize = 40;
/// The ranks of a FEN are shorter than this.
const BOARD_LENGTH: usize = 300;

/// Words above a game, or before it on the same line.
pub(super) struct Title {
    /// The end of its line, or where the game starts on that line.
    pub end: usize,
    /// Whether a word in it looks like a move, so that skipping it may lose a part of the game.
    pub holds_move: bool,
}

/// The title that starts at byte `start`. There is none if the game's moves start there.
pub(super) fn title(text: &str, start: usize) -> Option<Title> {
    let mut rest = &text[start..];
    let mut has_prose = false;
    let mut holds_move = false;
    let mut starts_with_move_number = false;
    // Where `1.` stands, if no prose has come since.
    let mut move_one = None;
    for index in 0..TITLE_WORDS {
        let at = text.len() - rest.len();
        if is_line_end(rest) {
            break;
        }
        if first_char(rest) == '[' && has_prose && !holds_move && tags::read(text, at).is_some() {
            return Some(Title { end: at, holds_move });
        }
        let word = &rest[..words::word_length(rest)];
        rest = if word.is_empty() { skip_char(rest) } else { &rest[word.len()..] };
        let is_move = if starts_with_move_number {
            words::may_be_move(word)
        } else {
            words::looks_like_move(word)
        };
        if is_move && !words::is_terminator(word) {
            // A heading may begin with what looks like a move: "10-10 draughts".
            if index == 0 && is_prose_above_tag(rest) {
                has_prose = true;
            } else if !has_prose || starts_with_move_number {
                return None;
            } else if let Some(end) = move_one {
                return Some(Title { end, holds_move: false });
            } else {
                holds_move = true;
            }
        } else if let Some(number) = words::number(word) {
            let has_dot = first_char(rest) == '.';
            // A numbered heading has one number. These are moves, in whatever notation.
            if starts_with_move_number && has_dot && number == 2 && has_prose {
                return None;
            }
            // A larger number is a year.
            starts_with_move_number |= index == 0 && has_dot && number < 1000;
            move_one = (number == 1 && has_dot).then_some(at);
        } else if !word.is_empty() {
            has_prose = true;
            move_one = None;
        }
    }
    while has_prose && !is_line_end(rest) {
        rest = skip_char(rest);
    }
    has_prose.then(|| Title { end: text.len() - rest.len(), holds_move })
}

/// A line end may be spelt out, as `\n`.
fn is_line_end(rest: &str) -> bool {
    matches!(rest.as_bytes(), [] | [b'\n', ..] | [b'\\', b'n', ..])
}

fn is_prose_above_tag(text: &str) -> bool {
    let text = skip_spaces(text);
    prose_length(text).is_some_and(|length| first_char(skip_spaces(&text[length..])) == '[')
}

/// The length of the first line, if it is prose: it starts with a letter, and holds no move, tag
/// or comment.
pub(super) fn prose_length(text: &str) -> Option<usize> {
    if !matches!(first_char(text), 'A'..='Z' | 'a'..='z' | '\u{c0}'..) {
        return None;
    }
    let mut rest = text;
    while !is_line_end(rest) {
        let (word, after) = rest.split_at(words::prefix_length(rest, words::is_word_char));
        if words::looks_like_move(word) || word.is_empty() && "[{}".contains(first_char(rest)) {
            return None;
        }
        rest = if word.is_empty() { skip_char(rest) } else { after };
    }
    Some(text.len() - rest.len())
}

/// The length of the first line, if it is a result of several words, such as `초 완승` or `1+ - 1-`.
pub(super) fn result_length(text: &str) -> Option<usize> {
    let is_korean = matches!(first_char(text), '초' | '한' | '무');
    if !is_korean && !text.starts_with(['0', '1']) {
        return None;
    }
    // A file may be one long line, so the search for the line's end is bounded.
    let most = if is_korean { RESULT_LENGTH } else { result::WEIGHTED_DRAW_LENGTH };
    let line_end = text.bytes().take(most).position(|byte| byte == b'\n');
    let line = &text[..line_end.unwrap_or(text.len())];
    if line.len() >= most {
        None
    } else if is_korean {
        prose_length(line).filter(|_| Score::read(line) != Score::Unknown || result::is_void(line))
    } else {
        result::is_weighted_draw(line).then_some(line.len())
    }
}

/// The length of the FEN with which a text starts, with any `FEN` before it. Only its beginning is
/// checked: `W:W…:`, or ten ranks.
pub(super) fn fen_length(text: &str) -> Option<usize> {
    let body = text.strip_prefix("FEN").map_or(text, |it| it.trim_start_matches([' ', ':', '"']));
    let lists_squares = matches!(
        body.as_bytes(),
        [b'A'..=b'F' | b'W' | b'?', b':', b'A'..=b'F' | b'W', ..] | [b'w' | b'b', b':', b'w', ..]
    );
    let first_word = || {
        let bytes = body.bytes().take(BOARD_LENGTH);
        bytes.take_while(|byte| {
            byte.is_ascii_alphanumeric() || !byte.is_ascii() || b"/()".contains(byte)
        })
    };
    if !lists_squares && first_word().filter(|&byte| byte == b'/').count() != 9 {
        return None;
    }
    let line = &body[..body.find(['\n', '{', ';', '[', '*', '\\']).unwrap_or(body.len())];
    // Moves may follow on the same line.
    let mut length = 0;
    for word in line.split_inclusive(' ') {
        let is_in_list = length == 0 || line[..length].ends_with(", ");
        let start = &word[..words::prefix_length(word, words::is_word_char)];
        let is_numbered = words::number(start).is_some() && word[start.len()..].starts_with('.');
        if !is_in_list && (is_numbered || words::looks_like_move(start)) {
            break;
        }
        length += word.len();
    }
    Some(text.len() - body.len() + length)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_ends_with_its_line_or_where_the_game_starts() {
        for (text, expected) in [
            ("Final round\n1. 32-28", Some(("Final round", false))),
            ("Final round 1. 32-28", Some(("Final round ", false))),
            ("Final [Event \"A\"]", Some(("Final ", false))),
            ("10-10 draughts\n[Event \"A\"]", Some(("10-10 draughts", false))),
            ("He opened 32-28\n19-23", Some(("He opened 32-28", true))),
            ("1. 32-28 and so on", None),
            ("32-28 19-23", None),
        ] {
            let found = title(text, 0).map(|title| (&text[..title.end], title.holds_move));
            assert_eq!(found, expected, "{text}");
        }
    }

    #[test]
    fn a_korean_result_is_a_short_line_without_moves() {
        assert_eq!(result_length("초 완승\n[대회명"), Some("초 완승".len()));
        assert_eq!(result_length("한수쉼 3. 79졸78"), None);
        assert_eq!(result_length(&format!("초 완승{}", " ".repeat(RESULT_LENGTH))), None);
    }
}
