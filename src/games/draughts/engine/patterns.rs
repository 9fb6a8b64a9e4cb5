//! The evaluation's patterns: every square part of the board that has eight or nine playing squares.

use crate::games::draughts::rules::Grid;

/// The rows of a pattern, and its columns.
const fn side(grid: &Grid) -> u8 {
    if grid.diagonal { 4 } else { 3 }
}

/// How many patterns lie side by side, each one column further.
const fn across(grid: &Grid) -> usize {
    (grid.size - side(grid) + 1) as usize
}

pub const fn count(grid: &Grid) -> usize {
    across(grid).pow(2)
}

/// An arrangement is a number in base 3, with a digit for each square.
pub const fn arrangements(grid: &Grid) -> usize {
    3usize.pow(if grid.diagonal { 8 } else { 9 })
}

/// What a digit counts on a square; 0 outside the pattern.
pub fn place_value(grid: &Grid, pattern: usize, square: u8) -> i16 {
    let (top, left) = ((pattern / across(grid)) as u8, (pattern % across(grid)) as u8);
    let (row, column) = grid.place(square);
    let (row, column, side) = (row.wrapping_sub(top), column.wrapping_sub(left), side(grid));
    if row >= side || column >= side {
        return 0;
    }
    // On dark squares, every second pattern is a mirror image of the first. It is read from the
    // right, so that a number means the same formation in all patterns, and training can share it.
    let nth = match grid.diagonal {
        false => row * side + column,
        true if (top + left).is_multiple_of(2) => (row * side + column) / 2,
        true => (row * side + side - 1 - column) / 2,
    };
    3i16.pow(nth.into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::draughts::rules::squares;

    #[test]
    fn each_square_of_a_pattern_has_its_own_digit() {
        for (grid, patterns, digits) in
            [(Grid::DARK_8, 25, 8), (Grid::DARK_10, 49, 8), (Grid::FULL_8, 36, 9)]
        {
            assert_eq!(count(&grid), patterns);
            let powers: Vec<_> = (0..digits).map(|digit| 3i16.pow(digit)).collect();
            for pattern in 0..patterns {
                let mut values: Vec<_> = squares(grid.rows(0, grid.size))
                    .map(|square| place_value(&grid, pattern, square))
                    .filter(|&value| value != 0)
                    .collect();
                values.sort_unstable();
                assert_eq!(values, powers, "pattern {pattern}");
            }
        }
    }
}
