//! What the squares and colours of 3D checkers are called.

use crate::core::data::Side;
use crate::games::checkers_3d::rules::Square;
use crate::games::checkers_3d::rules::squares::level_of;

/// By colour.
pub const SIDES: [Side; 4] = [Side::Black, Side::Red, Side::Blue, Side::Green];
/// The sides of two, three and four players.
pub const SEATINGS: [&[Side]; 3] = [SIDES.split_at(2).0, SIDES.split_at(1).1, &SIDES];

pub fn level_letter(square: Square) -> char {
    char::from(b'A' + level_of(square) as u8)
}

pub fn name(square: Square) -> String {
    format!("{}{}", level_letter(square), u32::from(square % 32 + 1))
}

/// Reads a name such as `A11`, in either case, on one of this many boards.
pub fn read(boards: usize, text: &str) -> Option<Square> {
    let (letter, digits) = text.trim().as_bytes().split_first()?;
    let level = letter.to_ascii_lowercase().wrapping_sub(b'a');
    let is_number = (1..=2).contains(&digits.len()) && digits.iter().all(u8::is_ascii_digit);
    let number =
        is_number.then(|| digits.iter().fold(0, |sum, digit| sum * 10 + (digit - b'0')))?;
    (usize::from(level) < boards && (1..=32).contains(&number)).then(|| level * 32 + number - 1)
}
