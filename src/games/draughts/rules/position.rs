use super::Spec;
use super::grid::{BLACK, WHITE, squares};
use crate::core::mix;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// Men and kings, by colour.
    pub pieces: [u64; 2],
    pub kings: u64,
    pub hash: u64,
    pub black_to_move: bool,
    /// By colour. They are counted only where the rules limit them.
    pub king_runs: [KingRun; 2],
}

/// The steps that one king has made in a row, while its side has a man. The default is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct KingRun {
    pub square: u8,
    pub steps: u8,
}

impl KingRun {
    #[inline(always)]
    fn key(self) -> u64 {
        let number = u64::from(self.steps) << 16 | u64::from(self.square);
        if self.steps == 0 { 0 } else { mix(number) }
    }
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
        Self { pieces, kings, hash, black_to_move: mover == BLACK, king_runs: Default::default() }
    }

    #[inline(always)]
    pub fn with_king_runs(self, king_runs: [KingRun; 2]) -> Self {
        let key = |runs: [KingRun; 2]| runs[WHITE].key() ^ runs[BLACK].key();
        Self { hash: self.hash ^ key(self.king_runs) ^ key(king_runs), king_runs, ..self }
    }

    #[inline(always)]
    pub fn men(&self, colour: usize) -> u64 {
        self.pieces[colour] & !self.kings
    }

    /// The king, if there is one, that has made as many steps in a row as the rules allow.
    #[inline(always)]
    pub fn resting_king(&self, spec: &Spec, colour: usize) -> u64 {
        let run = self.king_runs[colour];
        u64::from(spec.king_steps_in_a_row == Some(run.steps)) << run.square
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

    /// The position after a move, with the kings' runs counted if these rules limit them.
    #[inline(always)]
    pub fn play_under(&self, spec: &Spec, mv: Move) -> Self {
        let next = self.play(mv);
        if spec.king_steps_in_a_row.is_none() || self.kings == 0 {
            return next;
        }
        let (mover, mut runs) = (self.mover(), self.king_runs);
        let is_counted = mv.captured == 0 && self.is_king(mv.from) && self.men(mover) != 0;
        let earlier = if runs[mover].square == mv.from { runs[mover].steps } else { 0 };
        runs[mover] = if is_counted {
            KingRun { square: mv.to, steps: earlier + 1 }
        } else {
            KingRun::default()
        };
        if mv.captured >> runs[mover ^ 1].square & 1 != 0 || next.men(mover ^ 1) == 0 {
            runs[mover ^ 1] = KingRun::default();
        }
        next.with_king_runs(runs)
    }

    /// Moves the pieces, and leaves the kings' runs as they are.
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
            king_runs: self.king_runs,
        }
    }
}
