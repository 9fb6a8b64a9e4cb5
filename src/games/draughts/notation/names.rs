//! What the squares and colours of a draughts board are called.

use crate::core::data::Side;
use crate::games::draughts::rules::{Spec, SquareNames, WHITE, squares};

pub const COLOURS: [Side; 2] = [Side::White, Side::Black];

/// The sides in the order of their turns.
pub const fn sides(spec: &Spec) -> &'static [Side] {
    if spec.first == WHITE { &[Side::White, Side::Black] } else { &[Side::Black, Side::White] }
}

fn numbered(spec: &Spec) -> bool {
    spec.names == SquareNames::Numbers
}

pub fn name(spec: &Spec, square: u8) -> String {
    if numbered(spec) {
        return (u32::from(spec.grid.index(square)) + 1).to_string();
    }
    let (row, column) = spec.grid.place(square);
    String::from_iter([char::from(b'a' + column), char::from(b'8' - row)])
}

/// Sorts squares by number, or by name where they are lettered.
pub fn order(spec: &Spec, square: u8) -> u8 {
    let (row, column) = spec.grid.place(square);
    if numbered(spec) { square } else { column * 8 + 7 - row }
}

/// A set's squares as a FEN lists them: by number, or rank by rank from `a1`.
pub fn listed(spec: &Spec, bits: u64) -> Vec<u8> {
    if numbered(spec) {
        return squares(bits).collect();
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
            Some(file) => grid.at(grid.size.checked_sub(number)?, file),
            None => (grid.diagonal && (1..=grid.size * grid.per_row()).contains(&number))
                .then(|| grid.square(number - 1)),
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
