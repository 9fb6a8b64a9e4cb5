//! A position as GIB's tag `판` gives it.

use super::names;
use crate::core::error::{Error, Result};
use crate::core::message::message;

/// Han's pieces in a `판`, in the order of `Piece::ALL`.
const HANJA: [char; 7] = ['車', '包', '馬', '象', '士', '兵', '將'];

/// The FEN of a `판`, which lists the ranks from Cho's side, with Cho's pieces in hangul and Han's
/// in hanja, and may leave out the empty points at the end of a rank.
pub fn to_fen(value: &str) -> Result<String> {
    let mut fields = value.split(' ').filter(|field| !field.is_empty());
    let mut rows = Vec::new();
    for rank in fields.next().unwrap_or_default().split('/') {
        let mut row = String::new();
        let mut width = 0;
        for letter in rank.chars() {
            width += letter.to_digit(10).unwrap_or(1);
            row.push(match names::piece_of_word(letter).map(names::letter) {
                Some(piece) if ('가'..='힣').contains(&letter) => piece.to_ascii_uppercase(),
                Some(piece) => piece,
                None if letter.is_ascii_digit() => letter,
                None => {
                    return Err(Error::position(message!("gib-board-letter", letter)));
                }
            });
        }
        row.extend(char::from_digit(9u32.saturating_sub(width), 10).filter(|&digit| digit != '0'));
        rows.push(row);
    }
    rows.reverse();
    let turn = if matches!(fields.next(), Some("한" | "漢")) { "b" } else { "w" };
    Ok(format!("{} {turn} - - 0 1", rows.join("/")))
}

/// The `판` of a FEN.
pub fn from_fen(fen: &str) -> String {
    let (board, rest) = fen.split_once(' ').unwrap_or_default();
    let in_korean = |letter: char| match names::piece_of_letter(letter) {
        Some(piece) if letter.is_ascii_uppercase() => names::hangul(piece, 0),
        Some(piece) => HANJA[piece as usize],
        None => letter,
    };
    let write_row = |rank: &str| {
        let pieces = rank.trim_end_matches(|letter: char| letter.is_ascii_digit());
        pieces.chars().map(in_korean).collect()
    };
    let rows: Vec<String> = board.rsplit('/').map(write_row).collect();
    let turn = if rest.starts_with('b') { "한" } else { "초" };
    format!("{} {turn}", rows.join("/"))
}
