//! Text as people type and paste it, and the errors that every game's readers share.

use serde_json::Value;

use super::data::{Diagram, Kind, Side};
use super::error::{Code, Error, Refusal, Result};
use super::message::{Argument, Message, message, quoted};

/// The most characters in a FEN or in a move.
const MAX_CHARS: usize = 1000;

pub(crate) fn check_length(text: &str) -> Result<()> {
    if text.len() <= MAX_CHARS || text.chars().nth(MAX_CHARS).is_none() {
        return Ok(());
    }
    let message = message!("text-too-long", most = MAX_CHARS);
    Err(Error::new(Code::TooLarge, message))
}

/// The plain form of a character that a web page or a keyboard has dressed up.
pub(crate) fn plain(letter: char) -> char {
    match letter {
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '×' | '\u{2715}' => 'x',
        // The Cyrillic letters that look like these, which Russian keyboards give.
        'а' => 'a',
        'с' => 'c',
        'е' => 'e',
        'х' => 'x',
        '…' => '.',
        '“' | '”' | '„' | '«' | '»' => '"',
        '‘' | '’' => '\'',
        '\u{ff01}'..='\u{ff5e}' => char::from((letter as u32 - 0xfee0) as u8),
        '\u{200b}' | '\u{feff}' => ' ',
        _ if letter.is_whitespace() => ' ',
        _ => letter,
    }
}

/// A move's text in plain lower case, without the marks that may follow it.
pub(crate) fn move_letters(text: &str) -> smallvec::SmallVec<[char; 32]> {
    let mut letters: smallvec::SmallVec<_> =
        text.chars().map(|letter| plain(letter).to_ascii_lowercase()).collect();
    while let Some(' ' | '!' | '?' | '+' | '#') = letters.last() {
        letters.pop();
    }
    letters
}

/// A FEN in plain characters, without what a record puts round it: `[FEN "…"]`, `/FEN "…"/`, `FEN:`.
pub(crate) fn plain_fen(fen: &str) -> Result<String> {
    check_length(fen)?;
    let fen: String = fen.chars().map(plain).collect();
    let inner = fen.trim_start_matches([' ', '[', '/']);
    let name_length = match inner.get(..3) {
        Some(name) if name.eq_ignore_ascii_case("FEN") || name == "판" => name.len(),
        _ if inner.starts_with('"') => 0,
        _ => return Ok(fen),
    };
    let value = inner[name_length..].trim_start_matches([' ', ':', '"', '\'']);
    let value = value.trim_end_matches([' ', ']', '/']).trim_end_matches(['"', '\'']);
    // A tag with more after it is a record, and no FEN.
    Ok(if value.contains(['"', ']']) { &fen } else { value }.to_owned())
}

pub(crate) fn unreadable(text: &str, examples: &str) -> Error {
    let message = message!("move-unreadable", text = quoted(text), examples);
    Error::refusal(Refusal::Unreadable, message)
}

pub(crate) fn no_piece(square: impl Into<Argument>) -> Error {
    let message = message!("no-piece", square);
    Error::refusal(Refusal::NoPiece, message)
}

pub(crate) fn not_your_piece(square: impl Into<Argument>, turn: Side) -> Error {
    let message = message!("not-your-piece", square, side = turn);
    Error::refusal(Refusal::NotYourPiece, message)
}

pub(crate) fn own_piece(square: impl Into<Argument>) -> (Refusal, Message) {
    let message = message!("own-piece", square);
    (Refusal::Blocked, message)
}

pub(crate) fn no_square(code: Code, text: &str) -> Error {
    let message = message!("no-square", text = quoted(text));
    Error::new(code, message)
}

pub(crate) fn square_twice(square: impl Into<Argument>) -> Error {
    Error::position(message!("square-twice", square))
}

pub(crate) fn too_many_pieces(side: Side, count: u32, most: u32) -> Error {
    Error::position(message!("too-many-pieces", side, count, most))
}

pub(crate) fn not_playing(side: Side) -> Error {
    Error::position(message!("not-playing", side))
}

/// Reads a diagram that a caller has made.
pub(crate) fn read_diagram(value: &Value) -> Result<Diagram> {
    let bad_count = |name| Error::position(message!("diagram-count", name));
    let diagram: Diagram = serde_path_to_error::deserialize(value).map_err(|error| {
        let counts = ["moveNumber", "quietPlies"];
        let count = counts.into_iter().find(|name| error.path().to_string() == *name);
        count.map_or_else(|| Error::position(message!("diagram-incomplete")), bad_count)
    })?;
    for (name, count) in [("moveNumber", diagram.move_number), ("quietPlies", diagram.quiet_plies)]
    {
        if count.is_some_and(|count| count >= 1_000_000) {
            return Err(bad_count(name));
        }
    }
    Ok(diagram)
}

/// Refuses a diagram with sides or pieces from another game. `height` is how many may share a square.
pub(crate) fn check_set(
    diagram: &Diagram,
    sides: &[Side],
    kinds: &[Kind],
    height: usize,
) -> Result<()> {
    let mut named = diagram.pieces.iter().map(|piece| piece.side).chain([diagram.turn]);
    if let Some(side) = named.find(|side| !sides.contains(side)) {
        return Err(not_playing(side));
    }
    for piece in &diagram.pieces {
        let known = piece.kinds.iter().all(|kind| kinds.contains(kind));
        if !known || !(1..=height).contains(&piece.kinds.len()) {
            return Err(Error::position(message!("foreign-piece", square = quoted(&piece.square))));
        }
    }
    Ok(())
}
