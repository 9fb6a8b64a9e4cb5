//! What the squares and colours of a draughts board are called.

use crate::core::data::Side;
use crate::games::draughts::rules::{Spec, SquareNames, WHITE, squares};

/// By the players' colour, which is the order of a FEN.
pub const SIDES: [Side; 2] = [Side::White, Side::Black];

/// Turns a colour on the grid into the players' colour, and back.
pub const fn viewed(spec: &Spec, colour: usize) -> usize {
    colour ^ spec.view.swaps_colours as usize
}

/// The side that has this colour on the grid.
pub const fn side(spec: &Spec, colour: usize) -> Side {
    SIDES[viewed(spec, colour)]
}

/// The sides in the order of their turns.
pub const fn sides(spec: &Spec) -> &'static [Side] {
    if viewed(spec, spec.first) == WHITE { &SIDES } else { &[Side::Black, Side::White] }
}

/// Turns a row and a column of the grid into those of the players' board, and back.
fn viewed_place(spec: &Spec, (row, column): (u8, u8)) -> (u8, u8) {
    let mirror = |line, mirrors| if mirrors { spec.grid.size - 1 - line } else { line };
    let view = spec.view;
    (mirror(row, view.swaps_colours), mirror(column, view.swaps_colours != view.light_corner))
}

/// A square's row from the top and column from the left, with White at the bottom.
pub fn place(spec: &Spec, square: u8) -> (u8, u8) {
    viewed_place(spec, spec.grid.place(square))
}

/// Turns a square's index on the grid into one less than its number, and back. Only boards of 32
/// squares are renumbered: there, three bits of an index are the row and two the place in it.
fn renumbered(spec: &Spec, index: u8) -> u8 {
    let from_white = spec.names == SquareNames::NumbersFromWhite;
    let reverses_rows = spec.view.swaps_colours != from_white;
    let reverses_columns = reverses_rows != spec.view.light_corner;
    index ^ (0b11100 * u8::from(reverses_rows)) ^ (0b11 * u8::from(reverses_columns))
}

pub fn number(spec: &Spec, square: u8) -> u8 {
    renumbered(spec, spec.grid.index(square)) + 1
}

/// The inverse of `number`.
pub fn with_number(spec: &Spec, number: u8) -> u8 {
    spec.grid.square(renumbered(spec, number - 1))
}

pub fn name(spec: &Spec, square: u8) -> String {
    if spec.names != SquareNames::Letters {
        return u32::from(number(spec, square)).to_string();
    }
    let (row, column) = place(spec, square);
    String::from_iter([char::from(b'a' + column), char::from(b'8' - row)])
}

/// Sorts squares by number, or by name where they are lettered.
pub fn order(spec: &Spec, square: u8) -> u8 {
    if spec.names != SquareNames::Letters {
        return number(spec, square);
    }
    let (row, column) = place(spec, square);
    column * 8 + 7 - row
}

/// A set's squares as a FEN lists them: by number, or rank by rank from `a1`.
pub fn listed(spec: &Spec, bits: u64) -> Vec<u8> {
    if spec.names != SquareNames::Letters {
        let numbers = squares(bits).fold(0, |all, square| all | 1 << number(spec, square));
        return squares(numbers).map(|number| with_number(spec, number)).collect();
    }
    (0..8).rev().flat_map(|row| squares(bits & spec.grid.rows(row, row + 1))).collect()
}

/// A square as it was written, which need not be on the board.
#[derive(Clone, Copy)]
pub struct Written {
    file: Option<u8>,
    number: u32,
}

impl Written {
    /// Takes a square off the front of lower-case text.
    pub fn take(letters: &mut &[char]) -> Option<Self> {
        let file = letters.first().filter(|letter| ('a'..='j').contains(letter));
        let rest = &letters[usize::from(file.is_some())..];
        let digits = rest.iter().map_while(|letter| letter.to_digit(10)).take(4);
        let (count, number) =
            digits.fold((0, 0), |(count, sum), digit| (count + 1, sum * 10 + digit));
        *letters = &rest[count..];
        (count > 0).then(|| Self { file: file.map(|&file| file as u8 - b'a'), number })
    }

    /// The boards of dark squares take both numbers and letters, whichever they write.
    pub fn square(self, spec: &Spec) -> Option<u8> {
        let (grid, number) = (&spec.grid, u8::try_from(self.number).ok()?);
        match self.file {
            Some(file) if file >= grid.size || !(1..=grid.size).contains(&number) => None,
            Some(file) => {
                let (row, column) = viewed_place(spec, (grid.size - number, file));
                grid.at(row, column)
            }
            None => (grid.diagonal && (1..=grid.size * grid.per_row()).contains(&number))
                .then(|| with_number(spec, number)),
        }
    }

    pub fn text(self) -> String {
        let file = self.file.map(|file| char::from(b'a' + file));
        String::from_iter(file) + &self.number.to_string()
    }
}

/// Reads a text that is one square's name.
pub fn read(spec: &Spec, text: &str) -> Option<u8> {
    let letters: Vec<char> =
        text.trim().chars().map(|letter| letter.to_ascii_lowercase()).collect();
    let mut rest = letters.as_slice();
    Written::take(&mut rest).filter(|_| rest.is_empty())?.square(spec)
}
