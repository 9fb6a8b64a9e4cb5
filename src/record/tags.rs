//! The `[Name "value"]` lines that PDN, PGN and GIB share.

use super::draft::Tag;
use super::words::{first_char, plain, prefix_length, skip_char, skip_spaces};

/// Tags that are read in any letter case, and kept in this one.
const KNOWN: &str = "Event Site Date Round White Black Result GameType FEN SetUp Variant PlyCount \
    WhiteElo BlackElo TimeControl Time Termination Opening Annotator UTCDate UTCTime";

/// Reads the tag whose bracket is at byte `at`, and gives the byte after it.
pub(super) fn read(text: &str, at: usize) -> Option<(Tag, usize)> {
    let rest = skip_spaces(skip_char(&text[at..]));
    let (name, rest) = rest.split_at(prefix_length(rest, in_name));
    let rest = skip_spaces(rest);
    let opening = rest.chars().next()?;
    let quote = plain(opening);
    if name.is_empty() || !matches!(quote, '"' | '\'') {
        return None;
    }
    let mut value = String::new();
    let mut letters = skip_char(rest).chars();
    loop {
        let letter = letters.next().filter(|&letter| letter != '\n')?;
        let rest = letters.as_str();
        // A straight quotation mark is closed only by its like, so a value may hold curly ones.
        let closes = if opening.is_ascii() { letter == opening } else { plain(letter) == quote };
        if closes && first_char(skip_spaces(rest)) == ']' {
            let end = text.len() - skip_char(skip_spaces(rest)).len();
            let known = KNOWN.split(' ').find(|known| known.eq_ignore_ascii_case(name));
            return Some((Tag { at, name: known.unwrap_or(name).to_owned(), value }, end));
        }
        // Programs that know no escapes may end a value with a backslash.
        let escapes = letter == '\\'
            && matches!(rest.as_bytes(), [b'\\' | b'"', ..])
            && !matches!(rest.as_bytes(), b"\"]" | [b'"', b']', b'\n', ..]);
        value.push(match letter {
            _ if escapes => letters.next()?,
            '\u{a0}' => ' ',
            _ => letter,
        });
    }
}

pub(super) fn write(text: &mut String, name: &str, value: &str) {
    let name = if name.is_empty() { "_" } else { name };
    let name = name.replace(|letter| !in_name(plain(letter)), "_");
    let value =
        value.replace('\\', "\\\\").replace('"', "\\\"").replace(|letter| letter < ' ', " ");
    *text += &format!("[{name} \"{value}\"]\n");
}

fn in_name(letter: char) -> bool {
    !" \"'[]{}".contains(letter)
}
