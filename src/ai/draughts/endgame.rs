//! Perfect play in English draughts with four pieces or fewer.
//!
//! The table has a byte for each position with Black to move; for White, the board is turned
//! round. 0 is a draw. Anything else is one more than the plies until the end, which the side to
//! move wins if they are odd. Where a capture is due the byte means nothing, so it deflates well.

use crate::rules::draughts::{BLACK, Grid, Position, WHITE, squares};

pub const PIECES: u32 = 4;
/// The search uses the table from this many pieces down. `www/lib/assets.ts` has the same number.
pub const NEAR: u32 = 7;
/// The winner needs no more plies than this for a capture or a crowning, whatever the defence.
/// The generator checks it.
pub const LONGEST_QUIET: u16 = 76;

/// For Black's men and kings, then White's: the first square that they may stand on, and how many.
const SPANS: [(u32, u32); 4] = [(0, 28), (0, 32), (4, 28), (0, 32)];

/// The ways to choose up to three of `n` things.
#[inline(always)]
const fn choose(n: u32, k: u32) -> usize {
    let n = n as usize;
    match k {
        0 => 1,
        1 => n,
        2 => n * n.saturating_sub(1) / 2,
        _ => n * n.saturating_sub(1) * n.saturating_sub(2) / 6,
    }
}

/// Where each material's positions start, by its counts as digits in base 4; then the length.
const STARTS: [usize; 257] = {
    let (mut starts, mut code) = ([0; 257], 0);
    while code < 256 {
        let counts = [code >> 6, code >> 4 & 3, code >> 2 & 3, code & 3];
        let (black, white) = (counts[0] + counts[1], counts[2] + counts[3]);
        let (mut size, mut kind) =
            ((black > 0 && white > 0 && black + white <= PIECES) as usize, 0);
        while kind < 4 {
            size *= choose(SPANS[kind].1, counts[kind]);
            kind += 1;
        }
        starts[code as usize + 1] = starts[code as usize] + size;
        code += 1;
    }
    starts
};

pub const LENGTH: usize = STARTS[256];

/// The place of a position in which both sides have pieces, and four at most between them.
pub fn index(position: &Position) -> usize {
    let (own, other) = (position.pieces[position.mover()], position.pieces[position.mover() ^ 1]);
    let kings = position.kings;
    let (mut code, mut place) = (0, 0);
    for (pieces, (first, span)) in
        [own & !kings, own & kings, other & !kings, other & kings].into_iter().zip(SPANS)
    {
        let numbers =
            squares(pieces).fold(0u32, |all, square| all | 1 << Grid::DARK_8.index(square));
        let numbers = if position.mover() == WHITE { numbers.reverse_bits() } else { numbers };
        let ranks =
            (1..).zip(squares(numbers.into())).map(|(nth, at)| choose(u32::from(at) - first, nth));
        place = place * choose(span, pieces.count_ones()) + ranks.sum::<usize>();
        code = code * 4 + pieces.count_ones() as usize;
    }
    STARTS[code] + place
}

pub fn covers(position: &Position) -> bool {
    position.occupied().count_ones() <= PIECES
        && position.pieces[WHITE] != 0
        && position.pieces[BLACK] != 0
}
