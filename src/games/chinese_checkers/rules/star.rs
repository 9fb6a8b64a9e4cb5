//! The star: its holes, their neighbours and the six camps.

use super::holes::{Hole, Holes};

/// From 0 for camp A, at the bottom, clockwise.
pub type Camp = usize;

pub const HOLES: usize = 121;
pub const BOARD: Holes = Holes([u64::MAX, (1 << (HOLES - 64)) - 1]);
/// Where every line leaves the board.
const EDGE: Hole = 127;

/// Each hole's row, and its half steps to the right, from the centre.
pub static PLACES: [[i8; 2]; HOLES] = {
    const ROWS: [i8; 17] = [1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1];
    let (mut places, mut hole, mut row, mut place) = ([[0; 2]; HOLES], 0, 0, 0);
    while hole < HOLES {
        places[hole] = [row as i8 - 8, 2 * place + 1 - ROWS[row]];
        (hole, place) = (hole + 1, place + 1);
        if place == ROWS[row] {
            (row, place) = (row + 1, 0);
        }
    }
    places
};

/// Directions are in the order of the holes that they lead to.
static NEIGHBOURS: [[Hole; 6]; 128] = {
    let (mut neighbours, mut pair) = ([[EDGE; 6]; 128], 0);
    while pair < HOLES * HOLES {
        let (from, to) = (pair / HOLES, pair % HOLES);
        pair += 1;
        let direction = match [PLACES[to][0] - PLACES[from][0], PLACES[to][1] - PLACES[from][1]] {
            [-1, -1] => 0,
            [-1, 1] => 1,
            [0, -2] => 2,
            [0, 2] => 3,
            [1, -1] => 4,
            [1, 1] => 5,
            _ => continue,
        };
        neighbours[from][direction] = to as Hole;
    }
    neighbours
};

pub static CAMPS: [Holes; 6] = {
    let (mut camps, mut index) = ([Holes::NONE; 6], 0);
    while index < 6 * HOLES {
        let (hole, camp) = ((index / 6) as Hole, index % 6);
        if height(hole, camp) > 4 {
            camps[camp].toggle(hole);
        }
        index += 1;
    }
    camps
};

/// The next hole in one of six directions. Past the edge it is one that is not in `BOARD`.
#[inline(always)]
pub fn next(hole: Hole, direction: usize) -> Hole {
    NEIGHBOURS[usize::from(hole & 127)][direction]
}

/// How many rows a hole lies from the centre towards a camp: 8 at that camp's tip.
pub const fn height(hole: Hole, camp: Camp) -> i32 {
    let [row, across] = PLACES[hole as usize];
    let (row, across) = (row as i32, across as i32);
    let height = match camp % 3 {
        0 => row,
        1 => (row - across) / 2,
        _ => (-row - across) / 2,
    };
    if camp % 6 < 3 { height } else { -height }
}

/// The single steps from a hole to a camp's tip.
pub const fn steps_to_tip(hole: Hole, camp: Camp) -> i32 {
    let (left, right) = (4 - height(hole, camp + 1), 4 - height(hole, camp + 5));
    (left.abs() + right.abs() + 8 - height(hole, camp)) / 2
}
