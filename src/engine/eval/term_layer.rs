//! A small hidden layer that reads the terms, and so learns how one changes the worth of another.

use super::{ACTIVATION_ONE, kernel};

pub const TERM_UNITS: usize = 32;
/// Terms are counts, so their weights need three more bits than those of features.
pub const TERM_INPUT_ONE: i16 = ACTIVATION_ONE << EXTRA_BITS;
const EXTRA_BITS: u32 = 3;

pub type Row = [i16; TERM_UNITS];

/// The most terms that a game with this layer may have.
const MAX_TERMS: usize = 96;

/// The layer's sums for the terms that it last read. Most of the next terms will be the same.
#[derive(Clone)]
pub struct TermSums {
    terms: [i16; MAX_TERMS],
    /// Without the biases.
    sums: Row,
}

impl TermSums {
    pub const EMPTY: Self = Self { terms: [0; MAX_TERMS], sums: [0; TERM_UNITS] };

    /// `rows` has one for each term, then the biases. The output is scaled as the kernel's is.
    #[inline(always)]
    pub fn read(&mut self, terms: &[i16], rows: &[Row], output: &Row) -> i32 {
        let mut sums = self.sums;
        let parts = terms.chunks(64).zip(self.terms.chunks_mut(64)).zip(rows.chunks(64));
        for ((new, old), rows) in parts {
            let mut changed = kernel::differences(new, old);
            while changed != 0 {
                let term = changed.trailing_zeros() as usize;
                changed &= changed - 1;
                sums = kernel::add_row(sums, new[term] - old[term], &rows[term]);
                old[term] = new[term];
            }
        }
        self.sums = sums;
        weigh(kernel::add_row(sums, 1, &rows[terms.len()]), output)
    }
}

#[inline(always)]
fn weigh(sums: Row, output: &Row) -> i32 {
    let weighed = sums.into_iter().zip(output).map(|(sum, &weight)| {
        let active = (sum >> EXTRA_BITS).clamp(0, ACTIVATION_ONE);
        i32::from(active.wrapping_mul(weight)) * i32::from(active)
    });
    weighed.sum()
}
