//! A small hidden layer that reads the terms, and so learns how one changes the worth of another.

use super::{ACTIVATION_ONE, kernel};

pub const TERM_UNITS: usize = 32;
/// Terms are counts, so their weights need three more bits than those of features.
pub const TERM_INPUT_ONE: i16 = ACTIVATION_ONE << EXTRA_BITS;
const EXTRA_BITS: u32 = 3;

pub type Row = [i16; TERM_UNITS];

/// `rows` has one for each term, then the biases. The output is scaled as the kernel's is.
#[inline(always)]
pub fn sum(terms: &[i16], rows: &[Row], output: &Row) -> i32 {
    let sums = kernel::weighed_rows(terms, rows, rows[terms.len()]);
    let weighed = sums.into_iter().zip(output).map(|(sum, &weight)| {
        let active = (sum >> EXTRA_BITS).clamp(0, ACTIVATION_ONE);
        i32::from(active.wrapping_mul(weight)) * i32::from(active)
    });
    weighed.sum()
}
