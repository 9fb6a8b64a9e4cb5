//! What a word of a record looks like, before any rules are asked.

use crate::core::text;
use crate::games::janggi::notation::names::piece_of_word;

/// The plain form of a character. Russian keyboards give Cyrillic twins of a, c, e and x.
#[inline(always)]
pub(crate) fn plain(letter: char) -> char {
    if matches!(letter, ' '..='~' | '가'..='힣') { letter } else { undressed(letter) }
}

fn undressed(letter: char) -> char {
    match letter {
        '\0'..=' ' | '\u{fffd}' => ' ',
        'а' => 'a',
        'с' => 'c',
        'е' => 'e',
        'х' => 'x',
        '…' => '.',
        '“' | '”' | '„' | '«' | '»' => '"',
        '‘' | '’' => '\'',
        _ => text::plain(letter),
    }
}

/// In plain characters, without spaces.
pub(crate) fn tight(text: &str) -> String {
    text.chars().map(plain).filter(|&letter| letter != ' ').collect()
}

/// The bytes at the front of `text` whose plain characters are `wanted`.
pub(crate) fn span(text: &str, wanted: impl Fn(char) -> bool) -> usize {
    text.char_indices().find(|&(_, letter)| !wanted(plain(letter))).map_or(text.len(), |(at, _)| at)
}

pub(crate) fn line_length(text: &str) -> usize {
    text.find('\n').unwrap_or(text.len())
}

/// The plain first character, or a space.
pub(crate) fn first(text: &str) -> char {
    text.chars().next().map_or(' ', plain)
}

pub(crate) fn without_spaces(text: &str) -> &str {
    &text[span(text, |letter| letter == ' ')..]
}

pub(crate) fn without_first(text: &str) -> &str {
    let mut letters = text.chars();
    letters.next();
    letters.as_str()
}

pub(crate) fn in_word(letter: char) -> bool {
    !matches!(
        letter,
        ' ' | '{' | '}' | '(' | ')' | '[' | '<' | '!' | '?' | '$' | ',' | ';' | '.' | '*'
    )
}

pub(crate) fn is_separator(letter: char) -> bool {
    matches!(letter, '-' | 'x' | 'X' | ':')
}

/// The bytes of the word at the front. A move may have spaces inside: `1- 7`, `32 x 21`.
pub(crate) fn word_length(text: &str) -> usize {
    let mut length = span(text, in_word);
    let mut dashed = false;
    let mut from = 0;
    loop {
        dashed |= text[from..length].chars().any(|letter| plain(letter) == '-');
        let mut back = text[..length].chars().rev().map(plain);
        let after = without_spaces(&text[length..]);
        let square = match (back.next(), back.next()) {
            (Some('0'..='9'), _) if !dashed && is_separator(first(after)) => {
                without_spaces(without_first(after))
            }
            (Some(last), Some('0'..='9')) if is_separator(last) => after,
            _ => return length,
        };
        let digits =
            if matches!(first(square), 'a'..='j') { without_first(square) } else { square };
        if !first(digits).is_ascii_digit() {
            return length;
        }
        (from, length) = (length, text.len() - square.len() + span(square, in_word));
    }
}

/// A word of digits alone.
pub(crate) fn number(word: &str) -> Option<u32> {
    let add = |sum: u32, letter| sum.checked_mul(10)?.checked_add(plain(letter).to_digit(10)?);
    word.chars().try_fold(0, add).filter(|_| !word.is_empty())
}

pub(crate) fn is_terminator(word: &str) -> bool {
    const RESULTS: [&str; 8] = ["1-0", "0-1", "2-0", "0-2", "1-1", "0-0", "1/2-1/2", "½-½"];
    // Most words are moves, and this spares them the copy.
    let digits_fit = !word.bytes().any(|byte| matches!(byte, b'3'..=b'9' | b'a'..=b'z'));
    digits_fit && RESULTS.contains(&tight(word).as_str())
}

/// The numbered mark for a sign that judges the position.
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

pub(crate) fn is_korean_move(word: &str) -> bool {
    word.chars().any(|letter| letter == '쉼' || piece_of_word(letter).is_some())
}

/// Whether a word has the shape of a move in any notation.
pub(crate) fn is_like_move(word: &str) -> bool {
    // The id of a move that unstacks ends in the letter of the piece that leaves.
    let word = word.strip_suffix(['r', 'n', 'p']).unwrap_or(word);
    let (mut numbers, mut digits) = (0, 0);
    let named = word.len() > 2 && "KARCHEPNB".contains(first(word));
    for letter in word.chars().map(plain).skip(usize::from(named)) {
        digits = if letter.is_ascii_digit() { digits + 1 } else { 0 };
        numbers += usize::from(digits == 1);
        let fits = matches!(letter.to_ascii_lowercase(), '0'..='9' | 'a'..='j' | 'x' | '-' | ':')
            || piece_of_word(letter).is_some()
            || "+# 초한楚漢타군업풀".contains(letter);
        if !fits || digits > 3 {
            return word == "한수쉼" || word == "pass";
        }
    }
    numbers >= 2 || named && numbers == 1
}
