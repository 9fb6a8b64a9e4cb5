//! What a word of a record looks like, before any rules are asked. Every length is in bytes.

use crate::core::text;
use crate::games::janggi::notation::names::piece_of_word;

/// The ASCII character that a typographic or full-width one stands for, or else the same one.
#[inline(always)]
pub(crate) fn plain(letter: char) -> char {
    if matches!(letter, ' '..='~' | '가'..='힣') { letter } else { plain_if_unusual(letter) }
}

fn plain_if_unusual(letter: char) -> char {
    match letter {
        '\0'..=' ' | '\u{fffd}' => ' ',
        _ => text::plain(letter),
    }
}

/// The text in plain characters, with every space removed.
pub(crate) fn compact(text: &str) -> String {
    text.chars().map(plain).filter(|&letter| letter != ' ').collect()
}

/// The length of the longest prefix whose plain characters are all `wanted`.
pub(crate) fn prefix_length(text: &str, wanted: impl Fn(char) -> bool) -> usize {
    text.char_indices().find(|&(_, letter)| !wanted(plain(letter))).map_or(text.len(), |(at, _)| at)
}

/// The length of the first line, without its line break.
pub(crate) fn line_length(text: &str) -> usize {
    text.find('\n').unwrap_or(text.len())
}

/// The first character in its plain form. An empty text gives a space.
pub(crate) fn first_char(text: &str) -> char {
    text.chars().next().map_or(' ', plain)
}

/// The text after any spaces and line breaks at its start.
pub(crate) fn skip_spaces(text: &str) -> &str {
    &text[prefix_length(text, |letter| letter == ' ')..]
}

/// The text after its first character.
pub(crate) fn skip_char(text: &str) -> &str {
    let mut letters = text.chars();
    letters.next();
    letters.as_str()
}

pub(crate) fn is_word_char(letter: char) -> bool {
    !matches!(
        letter,
        ' ' | '{' | '}' | '(' | ')' | '[' | '<' | '!' | '?' | '$' | ',' | ';' | '.' | '*' | '\\'
    )
}

/// Whether a character may stand between the squares of a move.
pub(crate) fn is_square_separator(letter: char) -> bool {
    matches!(letter, '-' | 'x' | 'X' | ':')
}

/// The length of the first word. A move is one word even with spaces inside: `1- 7`, `32 x 21`.
pub(crate) fn word_length(text: &str) -> usize {
    let mut length = prefix_length(text, is_word_char);
    // Where the part that was last added to the word begins.
    let mut part = 0;
    // A step has only two squares, so a later separator is the start of something else.
    let mut is_step = false;
    loop {
        is_step |= text[part..length].chars().any(|letter| plain(letter) == '-');
        let mut backwards = text[..length].chars().rev().map(plain);
        let after = skip_spaces(&text[length..]);
        let next_square = match (backwards.next(), backwards.next()) {
            // `32 x 21`
            (Some('0'..='9'), _) if !is_step && is_square_separator(first_char(after)) => {
                skip_spaces(skip_char(after))
            }
            // `1- 7`
            (Some(last), Some('0'..='9')) if is_square_separator(last) => after,
            _ => return length,
        };
        if !starts_with_square(next_square) {
            return length;
        }
        part = length;
        length = text.len() - next_square.len() + prefix_length(next_square, is_word_char);
    }
}

/// Whether a text begins like `21` or `c3`.
fn starts_with_square(text: &str) -> bool {
    let digits = if matches!(first_char(text), 'a'..='j') { skip_char(text) } else { text };
    first_char(digits).is_ascii_digit()
}

/// The value of a word that has only digits.
pub(crate) fn number(word: &str) -> Option<u32> {
    let add = |sum: u32, letter| sum.checked_mul(10)?.checked_add(plain(letter).to_digit(10)?);
    word.chars().try_fold(0, add).filter(|_| !word.is_empty())
}

/// Whether a word is one of the results that end a game's moves.
pub(crate) fn is_terminator(word: &str) -> bool {
    const RESULTS: [&str; 8] = ["1-0", "0-1", "2-0", "0-2", "1-1", "0-0", "1/2-1/2", "½-½"];
    // Most words are moves. This test rules them out without the allocation in `compact`.
    let may_be_result = !word.bytes().any(|byte| matches!(byte, b'3'..=b'9' | b'a'..=b'z'));
    may_be_result && RESULTS.contains(&compact(word).as_str())
}

/// The numeric annotation glyph (NAG) for a sign that says who stands better.
pub(crate) fn evaluation_mark(word: &str) -> Option<&'static str> {
    Some(match word {
        "=" => "$10",
        "+=" | "+/=" => "$14",
        "=+" | "=/+" => "$15",
        "±" | "+/-" => "$16",
        "∓" | "-/+" => "$17",
        "+-" => "$18",
        "-+" => "$19",
        _ => return None,
    })
}

/// Whether a word names a Janggi piece in hangul or hanja, or a pass (쉼).
pub(crate) fn is_korean_move(word: &str) -> bool {
    word.chars().any(|letter| letter == '쉼' || piece_of_word(letter).is_some())
}

/// Whether a word has the shape of a move in any notation: two squares, or a piece and a square.
pub(crate) fn looks_like_move(word: &str) -> bool {
    // The id of a move that unstacks ends in the letter of the piece that leaves.
    let word = word.strip_suffix(['r', 'n', 'p']).unwrap_or(word);
    let names_piece = word.len() > 2 && "KARCHEPNB".contains(first_char(word));
    // Short notation gives only the file of the start: `cd4`, `d:f6`.
    let after_file =
        skip_char(word).trim_start_matches(|letter| is_square_separator(plain(letter)));
    let names_file = [word, after_file].iter().all(|text| matches!(first_char(text), 'a'..='j'));
    // Each square has one run of up to three digits.
    let mut squares = 0;
    let mut digits_in_run = 0;
    for letter in word.chars().map(plain).skip(usize::from(names_piece)) {
        digits_in_run = if letter.is_ascii_digit() { digits_in_run + 1 } else { 0 };
        squares += usize::from(digits_in_run == 1);
        if !is_move_char(letter) || digits_in_run > 3 {
            return matches!(word, "한수쉼" | "pass" | "@@@@");
        }
    }
    squares >= 2 || (names_piece || names_file) && squares == 1
}

/// Like `looks_like_move`, but a lone square counts too: it is a soldier's move in Janggi's PGN.
pub(crate) fn may_be_move(word: &str) -> bool {
    looks_like_move(word)
        || matches!(first_char(word), 'a'..='j') && number(skip_char(word)).is_some()
}

/// Squares, separators and pieces, or a sign for check, a side, a capture or stacking.
fn is_move_char(letter: char) -> bool {
    matches!(letter.to_ascii_lowercase(), '0'..='9' | 'a'..='j' | 'x' | '-' | ':')
        || piece_of_word(letter).is_some()
        || "+# 초한楚漢타군업풀".contains(letter)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_with_spaces_inside_is_one_word() {
        for (text, word) in [
            ("32-28 19-23", "32-28"),
            ("1- 7 2-8", "1- 7"),
            ("32 x 21 x 12 16x27", "32 x 21 x 12"),
            ("c3 - d4!", "c3 - d4"),
            ("32-28 - 19", "32-28"),
            ("32 - and", "32"),
            ("３２－２８{", "３２－２８"),
        ] {
            assert_eq!(&text[..word_length(text)], word);
        }
    }

    #[test]
    fn moves_are_told_from_other_words() {
        for word in ["11-15", "c3:e5", "79졸78", "Hc3", "b1c3n", "한수쉼", "с3-d4", "cd4", "d:f6"]
        {
            assert!(looks_like_move(word), "{word}");
        }
        for word in ["", "12", "2024-01-31", "Round", "e4", "장기"] {
            assert!(!looks_like_move(word), "{word}");
        }
    }

    #[test]
    fn a_number_has_only_digits_and_does_not_overflow() {
        let numbers = ["07", "１２", "", "1a", "-1", "4294967296"].map(number);
        assert_eq!(numbers, [Some(7), Some(12), None, None, None, None]);
    }
}
