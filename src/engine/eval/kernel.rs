//! The network's inner loops, on wasm SIMD128 and as their scalar twins. They agree to the bit.

use super::term_layer::Row;
use super::{ACTIVATION_ONE, LANES};

type Block = [i16; LANES];

/// Takes the rows of `changes[0]` from `sums` and adds those of `changes[1]`.
#[inline(always)]
pub fn update(sums: &mut [Block], rows: &[Block], changes: [&[u16]; 2]) {
    let blocks = sums.len();
    for (block, sums) in sums.iter_mut().enumerate() {
        *sums = updated(*sums, |feature| &rows[feature * blocks + block], changes);
    }
}

/// Updates the sums, and then gives the output: each sum clamped, squared and weighed.
pub fn update_and_sum(
    sums: &mut [Block],
    rows: &[Block],
    changes: [&[u16]; 2],
    output: &[Block],
) -> i32 {
    let (blocks, mut totals) = (sums.len(), [0; 4]);
    for (block, (sums, weights)) in sums.iter_mut().zip(output).enumerate() {
        *sums = updated(*sums, |feature| &rows[feature * blocks + block], changes);
        totals = add_output(totals, sums, weights);
    }
    totals.into_iter().fold(0, i32::wrapping_add)
}

#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
#[inline(always)]
fn updated<'a>(mut sums: Block, row: impl Fn(usize) -> &'a Block, changes: [&[u16]; 2]) -> Block {
    for row in changes[0].iter().map(|&feature| row(feature.into())) {
        sums = std::array::from_fn(|lane| sums[lane].wrapping_sub(row[lane]));
    }
    for row in changes[1].iter().map(|&feature| row(feature.into())) {
        sums = std::array::from_fn(|lane| sums[lane].wrapping_add(row[lane]));
    }
    sums
}

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
#[inline(always)]
fn updated<'a>(sums: Block, row: impl Fn(usize) -> &'a Block, changes: [&[u16]; 2]) -> Block {
    use std::arch::wasm32::*;

    use bytemuck::cast;

    let row = |&feature: &u16| cast::<_, [v128; LANES / 8]>(*row(feature.into()));
    let mut sums: [v128; LANES / 8] = cast(sums);
    for row in changes[0].iter().map(row) {
        sums = std::array::from_fn(|lane| i16x8_sub(sums[lane], row[lane]));
    }
    for row in changes[1].iter().map(row) {
        sums = std::array::from_fn(|lane| i16x8_add(sums[lane], row[lane]));
    }
    cast(sums)
}

/// Only the sum of the four totals means anything.
#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
#[inline(always)]
fn add_output(mut totals: [i32; 4], sums: &Block, weights: &Block) -> [i32; 4] {
    for (&sum, &weight) in sums.iter().zip(weights) {
        let active = sum.clamp(0, ACTIVATION_ONE);
        let weighed = i32::from(active.wrapping_mul(weight)) * i32::from(active);
        totals[0] = totals[0].wrapping_add(weighed);
    }
    totals
}

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
#[inline(always)]
fn add_output(totals: [i32; 4], sums: &Block, weights: &Block) -> [i32; 4] {
    use std::arch::wasm32::*;

    use bytemuck::cast;

    let [sums, weights] = [*sums, *weights].map(cast::<_, [v128; LANES / 8]>);
    cast(sums.into_iter().zip(weights).fold(cast(totals), |totals, (sum, weight)| {
        let active = i16x8_min(i16x8_max(sum, i16x8_splat(0)), i16x8_splat(ACTIVATION_ONE));
        i32x4_add(totals, i32x4_dot_i16x8(i16x8_mul(active, weight), active))
    }))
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
