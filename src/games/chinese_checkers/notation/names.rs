//! The names of holes and camps.

use crate::core::data::Side;
use crate::core::error::{Code, Result};
use crate::core::text;
use crate::games::chinese_checkers::rules::Hole;
use crate::games::chinese_checkers::rules::star::HOLES;

/// By camp.
pub const SIDES: [Side; 6] = [Side::A, Side::B, Side::C, Side::D, Side::E, Side::F];

/// The sides of each of `SEATINGS`.
pub const SEATED_SIDES: [&[Side]; 4] = [
    &[Side::A, Side::D],
    &[Side::A, Side::C, Side::E],
    &[Side::A, Side::B, Side::D, Side::E],
    &SIDES,
];

pub fn name(hole: Hole) -> String {
    (u32::from(hole) + 1).to_string()
}

pub fn read(text: &str) -> Option<Hole> {
    let letters = text::move_letters(text);
    let mut digits = letters.iter().skip_while(|&&letter| letter == ' ');
    let number = digits.try_fold(0, |number, letter| {
        Some(number * 10 + letter.to_digit(10)?).filter(|&number| number <= HOLES as u32)
    })?;
    (number as Hole).checked_sub(1)
}

/// `read`, for a hole in a position.
pub fn read_placed(text: &str) -> Result<Hole> {
    read(text).ok_or_else(|| text::no_square(Code::BadPosition, text))
}
