//! Correction history: how far the evaluation has been from the search's scores, in positions that
//! have a part in common with the present one.

use super::history::update;
use crate::core::Seat;
use crate::engine::tactics::PartKeys;

const PARTS: usize = size_of::<PartKeys>() / size_of::<u64>();
const INDEX_BITS: u32 = 12;
/// What stands for one score unit in an entry.
const ONE: i32 = 64;
/// The largest entry.
const LIMIT: i32 = 64 * ONE;

#[derive(Default)]
pub struct Corrections(Vec<[i16; PARTS]>);

#[inline(always)]
fn index(key: u64, turn: Seat) -> usize {
    (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - INDEX_BITS)) as usize * 2 + turn
}

impl Corrections {
    pub fn reset(&mut self) {
        self.0.clear();
        self.0.resize(2 << INDEX_BITS, [0; PARTS]);
    }

    /// What to add to the evaluation.
    #[inline(always)]
    pub fn value(&self, keys: PartKeys, turn: Seat) -> i32 {
        (0..PARTS).map(|part| i32::from(self.0[index(keys[part], turn)][part])).sum::<i32>() / ONE
    }

    /// `error` is the score of a search of `depth` plies, less the corrected evaluation.
    pub fn learn(&mut self, keys: PartKeys, turn: Seat, error: i32, depth: i32) {
        let bonus = (error * depth / 2).clamp(-LIMIT / 4, LIMIT / 4);
        for (part, key) in keys.into_iter().enumerate() {
            update(&mut self.0[index(key, turn)][part], bonus, LIMIT);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_error_is_learnt_for_each_shared_part_and_for_one_side() {
        let mut corrections = Corrections::default();
        corrections.reset();
        for _ in 0..200 {
            let error = 30 - corrections.value([1, 2, 3], 0);
            corrections.learn([1, 2, 3], 0, error, 8);
        }
        assert_eq!(corrections.value([1, 2, 3], 0), 30);
        assert_eq!(corrections.value([1, 8, 9], 0), 10);
        assert_eq!(corrections.value([1, 2, 3], 1), 0);
    }
}
