//! The `[Name "value"]` lines that PDN, PGN and GIB share.

use super::draft::Tag;
use super::words::{first_char, plain, prefix_length, skip_char, skip_spaces};

/// Tags that are read in any letter case, and kept in this one.
#[rustfmt::skip]
const KNOWN: &[&str] = &[
    "Event", "Site", "Date", "Round", "White", "Black", "Result", "GameType", "FEN", "SetUp",
    "Variant", "PlyCount", "WhiteElo", "BlackElo", "TimeControl", "Time", "Termination", "Opening",
    "Annotator", "UTCDate", "UTCTime",
];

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
    // Where the value has a bracket that no quotation mark has followed yet.
    let mut bracket = None;
    loop {
        let letter = letters.next().filter(|&letter| letter != '\n')?;
        let rest = letters.as_str();
        // A straight quotation mark is closed only by its like, so a value may hold curly ones.
        let closes = if opening.is_ascii() { letter == opening } else { plain(letter) == quote };
        if closes && first_char(skip_spaces(rest)) == ']' {
            let end = text.len() - skip_char(skip_spaces(rest)).len();
            return Some((Tag { at, name: kept_name(name).to_owned(), value }, end));
        }
        if plain(letter) == '[' {
            bracket = Some(value.len());
        } else if closes && bracket.take().is_some_and(|start| is_tag_opening(&value[start..])) {
            // This mark belongs to the next tag, so this tag was never closed.
            return None;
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

/// Whether a text is all of a tag that comes before its value: `[Name `.
fn is_tag_opening(text: &str) -> bool {
    let name = skip_spaces(skip_char(text));
    skip_spaces(&name[prefix_length(name, in_name)..]).is_empty()
}

/// A name as it is kept: a known one in its usual letter case, and none with `=` or `:` after it.
pub(super) fn kept_name(name: &str) -> &str {
    let name = Some(name.trim_end_matches(['=', ':'])).filter(|it| !it.is_empty()).unwrap_or(name);
    known(name).unwrap_or(name)
}

fn known(name: &str) -> Option<&'static str> {
    KNOWN.iter().copied().find(|known| known.eq_ignore_ascii_case(name))
}

/// Reads a tag that has a bracket or a quotation mark too many or too few, as `read` does a whole
/// one. With no quotation mark at all, it must have a known name.
pub(super) fn mend(text: &str, at: usize) -> Option<(Tag, usize)> {
    let rest = text[at..].trim_start_matches(['[', ' ']);
    let last_bracket = text[at..text.len() - rest.len()].rfind('[');
    if let Some((tag, end)) = last_bracket.and_then(|offset| read(text, at + offset)) {
        return Some((Tag { at, ..tag }, end));
    }
    let is_quote = |letter| plain(letter) == '"';
    let (inside, after) = rest.split_at(rest.find(['[', ']', '\n']).unwrap_or(rest.len()));
    let is_closed = after.starts_with(']');
    let (name, value) = inside.split_at(prefix_length(inside, in_name));
    let name = kept_name(name);
    let value = value.trim_start_matches([' ', '=', ':', '\\']);
    let is_tag = match last_bracket {
        Some(_) => value.contains(is_quote) || is_closed && known(name).is_some(),
        None => is_closed && value.starts_with(is_quote),
    };
    if !is_tag || name.is_empty() {
        return None;
    }
    let value = value.strip_prefix(is_quote).unwrap_or(value);
    let (value, beyond) = value.rsplit_once(is_quote).unwrap_or((value, ""));
    // Without its closing bracket, the tag ends at its quotation mark. Moves may follow.
    let end = text.len() - after.len() - if is_closed { 0 } else { beyond.len() };
    let value = value.trim_end_matches([' ', '\\']).to_owned();
    Some((Tag { at, name: name.to_owned(), value }, end + usize::from(is_closed)))
}

/// `name` must have only characters that `in_name` takes.
pub(super) fn write(text: &mut String, name: &str, value: &str) {
    let value =
        value.replace('\\', "\\\\").replace('"', "\\\"").replace(|letter| letter < ' ', " ");
    *text += &format!("[{name} \"{value}\"]\n");
}

pub(super) fn in_name(letter: char) -> bool {
    !" \"'[]{}\\".contains(letter)
}
