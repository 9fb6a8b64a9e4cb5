//! The network's inner loops, on wasm SIMD128 and as their scalar twins. They agree to the bit.

use super::term_layer::Row;
use super::{ACTIVATION_ONE, LANES};

type Block = [i16; LANES];

/// Takes the rows of `changes[0]` from `sums` and adds those of `changes[1]`. Then gives the
/// output: each sum clamped, squared and weighed.
#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
pub fn update_and_sum(
    sums: &mut [Block],
    rows: &[Block],
    changes: [&[u16]; 2],
    output: &[Block],
) -> i32 {
    let (blocks, mut total) = (sums.len(), 0i32);
    for (block, (stored, weights)) in sums.iter_mut().zip(output).enumerate() {
        let mut sums = *stored;
        for &feature in changes[0] {
            for (sum, &weight) in sums.iter_mut().zip(&rows[usize::from(feature) * blocks + block])
            {
                *sum = sum.wrapping_sub(weight);
            }
        }
        for &feature in changes[1] {
            for (sum, &weight) in sums.iter_mut().zip(&rows[usize::from(feature) * blocks + block])
            {
                *sum = sum.wrapping_add(weight);
            }
        }
        *stored = sums;
        for (sum, &weight) in sums.into_iter().zip(weights) {
            let active = sum.clamp(0, ACTIVATION_ONE);
            total = total.wrapping_add(i32::from(active.wrapping_mul(weight)) * i32::from(active));
        }
    }
    total
}

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub fn update_and_sum(
    sums: &mut [Block],
    rows: &[Block],
    changes: [&[u16]; 2],
    output: &[Block],
) -> i32 {
    use std::arch::wasm32::*;

    use bytemuck::cast;

    type Vectors = [v128; LANES / 8];
    let (blocks, mut total) = (sums.len(), i32x4_splat(0));
    for (block, (stored, weights)) in sums.iter_mut().zip(output).enumerate() {
        let mut sums: Vectors = cast(*stored);
        for &feature in changes[0] {
            let row: Vectors = cast(rows[usize::from(feature) * blocks + block]);
            sums = std::array::from_fn(|lane| i16x8_sub(sums[lane], row[lane]));
        }
        for &feature in changes[1] {
            let row: Vectors = cast(rows[usize::from(feature) * blocks + block]);
            sums = std::array::from_fn(|lane| i16x8_add(sums[lane], row[lane]));
        }
        *stored = cast(sums);
        for (sum, weight) in sums.into_iter().zip(cast::<_, Vectors>(*weights)) {
            let active = i16x8_min(i16x8_max(sum, i16x8_splat(0)), i16x8_splat(ACTIVATION_ONE));
            total = i32x4_add(total, i32x4_dot_i16x8(i16x8_mul(active, weight), active));
        }
    }
    cast::<_, [i32; 4]>(total).into_iter().fold(0, i32::wrapping_add)
}

/// A bit for each of at most 64 numbers, set where the two lists differ. `new` comes in eights.
#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
#[inline(always)]
pub fn differences(new: &[i16], old: &[i16]) -> u64 {
    let pairs = new.iter().zip(old).enumerate();
    pairs.fold(0, |bits, (index, (new, old))| bits | u64::from(new != old) << index)
}

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
#[inline(always)]
pub fn differences(new: &[i16], old: &[i16]) -> u64 {
    use std::arch::wasm32::*;

    use bytemuck::cast;

    let pairs = new.as_chunks::<8>().0.iter().zip(old.as_chunks::<8>().0).enumerate();
    pairs.fold(0, |bits, (index, (&new, &old))| {
        bits | u64::from(i16x8_bitmask(i16x8_ne(cast(new), cast(old)))) << (8 * index)
    })
}

/// Adds a row, times a factor, to `sums`.
#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
#[inline(always)]
pub fn add_row(sums: Row, factor: i16, row: &Row) -> Row {
    std::array::from_fn(|unit| sums[unit].wrapping_add(factor.wrapping_mul(row[unit])))
}

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
#[inline(always)]
pub fn add_row(sums: Row, factor: i16, row: &Row) -> Row {
    use std::arch::wasm32::*;

    use bytemuck::cast;

    type Vectors = [v128; size_of::<Row>() / size_of::<v128>()];
    let (sums, row): (Vectors, Vectors) = (cast(sums), cast(*row));
    let added = |lane: usize| i16x8_add(sums[lane], i16x8_mul(row[lane], i16x8_splat(factor)));
    cast::<Vectors, _>(std::array::from_fn(added))
}
