//! Weights for patterns: small groups of squares, in which every arrangement of the pieces has a
//! weight of its own. They know formations and shots that a hidden layer would need many units for.

use super::{Features, LANES, kernel};

pub const MAX_PATTERNS: usize = LANES;
/// What stands for one score unit in an arrangement's weight.
pub const PATTERN_ONE: i32 = 2;

/// The number of each pattern's arrangement as the first seat sees it, then as the second does.
pub type Arrangements = [[i16; LANES]; 2];

#[derive(Clone, Debug)]
pub struct Patterns {
    /// By feature: what it adds to the `Arrangements`.
    steps: Vec<[i16; LANES]>,
    /// By pattern, then by arrangement. Zeros follow, so that no 16-bit number can be out of bounds.
    weights: Vec<i8>,
}

/// How much of the `Arrangements` a game needs.
const fn blocks<R: Features>() -> usize {
    (2 * R::PATTERNS).div_ceil(LANES)
}

const fn padded_length<R: Features>() -> usize {
    R::PATTERNS * R::ARRANGEMENTS + (1 << u16::BITS)
}

impl Patterns {
    pub fn new<R: Features>(weights: &[i8]) -> Self {
        let row = |feature: usize| {
            let seen = [feature, R::flip(feature)].into_iter();
            let steps = seen.flat_map(|seen| (0..R::PATTERNS).map(move |at| R::step(at, seen)));
            steps.chain(std::iter::repeat(0)).take(blocks::<R>() * LANES)
        };
        let steps: Vec<_> = (0..R::FEATURES).flat_map(row).collect();
        let mut weights = weights.to_vec();
        weights.resize(padded_length::<R>(), 0);
        Self { steps: steps.as_chunks().0.to_vec(), weights }
    }

    /// Updates the arrangements by the features that went and came, and sums their weights for the
    /// seat to move.
    #[inline(always)]
    pub fn read<R: Features>(
        &self,
        arrangements: &mut Arrangements,
        changes: [&[u16]; 2],
        turn: usize,
    ) -> i32 {
        kernel::update(&mut arrangements[..blocks::<R>()], &self.steps, changes);
        let seen = &arrangements.as_flattened()[turn * R::PATTERNS..][..R::PATTERNS];
        let weights = &self.weights[..padded_length::<R>()];
        let weight = |pattern: usize| {
            i32::from(weights[pattern * R::ARRANGEMENTS + usize::from(seen[pattern] as u16)])
        };
        // In short runs, because the compiler turns one long loop into slow vector code.
        let run = |first: usize| (first..R::PATTERNS.min(first + 7)).map(weight).sum::<i32>();
        let runs: [i32; MAX_PATTERNS.div_ceil(7)] = std::array::from_fn(|at| run(7 * at));
        runs.iter().sum()
    }
}
