//! The network's weights in floating point.

use aligned_vec::AVec;
use hansu::core::Random;
use hansu::engine::eval::{
    ACTIVATION_ONE, BUCKETS, OUTPUT_ONE, PATTERN_ONE, TERM_INPUT_ONE, TERM_ONE, TERM_UNITS, Weights,
};

use crate::samples::Shape;

/// Hidden units that are worked on at once.
pub const CHUNK: usize = 32;
pub const MAX_WIDTH: usize = 512;
/// An output weight times a full activation must fit 16 bits.
pub const MAX_OUTPUT: f32 = 2.0;

/// Starts on a cache line. Otherwise every wide load and store straddles two.
type List = AVec<f32>;

fn list(numbers: impl Iterator<Item = f32>) -> List {
    List::from_iter(0, numbers)
}

/// From -1 to 1.
fn noise(random: &mut Random) -> f32 {
    random.below(2001) as f32 / 1000.0 - 1.0
}

/// Terms are counts of very different sizes. Each is learnt as if it were its distance from its
/// mean, and at a rate to match how much it varies.
#[derive(Clone, Copy)]
pub struct Spread {
    pub mean: f32,
    pub rate: f32,
}

/// The lists of `Weights`, for an output that is the logit of the mover's result.
#[derive(Clone)]
pub struct Model {
    pub width: usize,
    pub inputs: List,
    pub biases: List,
    pub outputs: List,
    pub terms: List,
    pub term_inputs: List,
    pub term_outputs: List,
    pub patterns: List,
}

impl Model {
    pub fn is_width(width: usize) -> bool {
        width.is_multiple_of(CHUNK) && (CHUNK..=MAX_WIDTH).contains(&width)
    }

    /// Small random weights, with the hand-written ones for the terms.
    pub fn random(shape: &Shape, width: usize, random: &mut Random) -> Self {
        let mut noise = |count: usize, size: f32| list((0..count).map(|_| noise(random) * size));
        let per_logit = (TERM_ONE * if shape.plane == 90 { 250 } else { 70 }) as f32;
        let hand = shape.hand_weights.iter().map(|&weight| f32::from(weight) / per_logit);
        Self {
            width,
            inputs: noise(shape.features * width, 0.05),
            biases: list((0..width).map(|_| 0.3)),
            outputs: noise(BUCKETS * 2 * width, 0.05),
            terms: list((0..BUCKETS).flat_map(|_| hand.clone().chain([0.0]))),
            term_inputs: noise((hand.len() + 1) * shape.term_units, 0.0),
            term_outputs: noise(BUCKETS * shape.term_units, 0.0),
            patterns: noise(shape.patterns * shape.arrangements, 0.0),
        }
    }

    /// Takes over all that a network no wider than this one knows. The units left over keep their
    /// inputs, and start with no say in the output.
    pub fn inherit(&mut self, earlier: &Self) {
        let copy = |to: &mut [f32], from: &[f32]| {
            for (to, from) in to.chunks_mut(self.width).zip(from.chunks(earlier.width)) {
                to[..earlier.width].copy_from_slice(from);
            }
        };
        self.outputs.fill(0.0);
        copy(&mut self.inputs, &earlier.inputs);
        copy(&mut self.biases, &earlier.biases);
        copy(&mut self.outputs, &earlier.outputs);
        self.terms.copy_from_slice(&earlier.terms);
        self.term_inputs.copy_from_slice(&earlier.term_inputs);
        self.term_outputs.copy_from_slice(&earlier.term_outputs);
        self.patterns.copy_from_slice(&earlier.patterns);
    }

    /// Gives the terms' layer small random weights, if it has none yet. Its units start in the
    /// middle of their range, where they learn.
    pub fn seed_term_layer(&mut self, spreads: &[Spread], random: &mut Random) {
        if self.term_inputs.is_empty() || self.term_inputs.iter().any(|&weight| weight != 0.0) {
            return;
        }
        let (rows, biases) = self.term_inputs.split_at_mut(spreads.len() * TERM_UNITS);
        biases.fill(0.4);
        for (row, spread) in rows.chunks_mut(TERM_UNITS).zip(spreads) {
            for (weight, bias) in row.iter_mut().zip(&mut *biases) {
                *weight = noise(random) * 0.05 * spread.rate;
                *bias -= *weight * spread.mean;
            }
        }
    }

    /// With the constant.
    pub fn terms_in_bucket(&self) -> usize {
        self.terms.len() / BUCKETS
    }

    pub fn zeroed(&self) -> Self {
        let mut zeroed = self.clone();
        zeroed.lists().into_iter().for_each(|list| list.fill(0.0));
        zeroed
    }

    pub fn lists(&mut self) -> [&mut [f32]; 7] {
        let Self { inputs, biases, outputs, terms, term_inputs, term_outputs, patterns, .. } = self;
        [inputs, biases, outputs, terms, term_inputs, term_outputs, patterns]
    }

    /// `scale` is the score of a logit of 1.
    pub fn quantised(&self, scale: f32) -> Weights {
        let times =
            |list: &[f32], one: f32| list.iter().map(|x| (x * one).round() as i16).collect();
        let pattern_one = scale.round() * PATTERN_ONE as f32;
        Weights {
            width: self.width,
            scale: scale.round() as i16,
            inputs: times(&self.inputs, ACTIVATION_ONE.into()),
            biases: times(&self.biases, ACTIVATION_ONE.into()),
            outputs: times(&self.outputs, OUTPUT_ONE as f32),
            terms: times(&self.terms, scale.round() * TERM_ONE as f32),
            term_inputs: times(&self.term_inputs, TERM_INPUT_ONE.into()),
            term_outputs: times(&self.term_outputs, OUTPUT_ONE as f32),
            patterns: self.patterns.iter().map(|x| (x * pattern_one).round() as i8).collect(),
        }
    }

    pub fn from_weights(weights: &Weights) -> Self {
        let over = |numbers: &[i16], one: f32| list(numbers.iter().map(|&x| f32::from(x) / one));
        let pattern_one = f32::from(weights.scale) * PATTERN_ONE as f32;
        Self {
            width: weights.width,
            inputs: over(&weights.inputs, ACTIVATION_ONE.into()),
            biases: over(&weights.biases, ACTIVATION_ONE.into()),
            outputs: over(&weights.outputs, OUTPUT_ONE as f32),
            terms: over(&weights.terms, f32::from(weights.scale) * TERM_ONE as f32),
            term_inputs: over(&weights.term_inputs, TERM_INPUT_ONE.into()),
            term_outputs: over(&weights.term_outputs, OUTPUT_ONE as f32),
            patterns: list(weights.patterns.iter().map(|&x| f32::from(x) / pattern_one)),
        }
    }
}
