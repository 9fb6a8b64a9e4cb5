use super::grid::{BLACK, WHITE, squares};
use crate::core::mix;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// Men and kings, by colour.
    pub pieces: [u64; 2],
    pub kings: u64,
    pub hash: u64,
    pub black_to_move: bool,
}

/// Routes with the same ends, victims and resulting piece are one move, so no route is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub captured: u64,
    pub from: u8,
    pub to: u8,
    pub crowns: bool,
}

const TURN_KEY: u64 = mix(256);

#[inline(always)]
fn key(colour: usize, king: bool, square: u8) -> u64 {
    static KEYS: [u64; 256] = {
        let (mut keys, mut index) = ([0; 256], 0);
        while index < 256 {
            keys[index] = mix(index as u64);
            index += 1;
        }
        keys
    };
    KEYS[(colour << 7 | usize::from(king) << 6 | usize::from(square)) & 255]
}

impl Position {
    pub fn new(pieces: [u64; 2], kings: u64, mover: usize) -> Self {
        let mut hash = if mover == BLACK { TURN_KEY } else { 0 };
        for colour in [WHITE, BLACK] {
            for square in squares(pieces[colour]) {
                hash ^= key(colour, kings >> square & 1 != 0, square);
            }
        }
        Self { pieces, kings, hash, black_to_move: mover == BLACK }
    }

    /// The colour to move.
    #[inline(always)]
    pub fn mover(&self) -> usize {
        usize::from(self.black_to_move)
    }

    #[inline(always)]
    pub fn occupied(&self) -> u64 {
        self.pieces[WHITE] | self.pieces[BLACK]
    }

    #[inline(always)]
    pub fn is_king(&self, square: u8) -> bool {
        self.kings >> square & 1 != 0
    }

    #[inline(always)]
    pub fn play(&self, mv: Move) -> Self {
        let mover = self.mover();
        let was_king = self.is_king(mv.from);
        let is_king = was_king | mv.crowns;
        let mut hash = self.hash ^ TURN_KEY;
        hash ^= key(mover, was_king, mv.from) ^ key(mover, is_king, mv.to);
        for square in squares(mv.captured) {
            hash ^= key(mover ^ 1, self.is_king(square), square);
        }
        let travel = (1 << mv.from) ^ (1 << mv.to);
        let (white, black) =
            if self.black_to_move { (mv.captured, travel) } else { (travel, mv.captured) };
        Self {
            pieces: [self.pieces[WHITE] ^ white, self.pieces[BLACK] ^ black],
            kings: self.kings & !(mv.captured | 1 << mv.from) | u64::from(is_king) << mv.to,
            hash,
            black_to_move: !self.black_to_move,
        }
    }
}
