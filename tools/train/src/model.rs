//! The network in floating point: its answer for a sample, and the gradient of its error.

use aligned_vec::AVec;
use hansu::core::Random;
use hansu::engine::eval::{ACTIVATION_ONE, BUCKETS, OUTPUT_ONE, TERM_ONE, Weights};

use crate::samples::{Sample, Shape, sigmoid};

/// Hidden units that are worked on at once.
const CHUNK: usize = 32;
const MAX_WIDTH: usize = 512;
/// An output weight times a full activation must fit 16 bits.
pub const MAX_OUTPUT: f32 = 2.0;

/// Starts on a cache line. Otherwise every wide load and store straddles two.
type List = AVec<f32>;

fn list(numbers: impl Iterator<Item = f32>) -> List {
    List::from_iter(0, numbers)
}

/// The lists of `Weights`, for an output that is the logit of the mover's result.
#[derive(Clone)]
pub struct Model {
    pub width: usize,
    pub inputs: List,
    pub biases: List,
    pub outputs: List,
    pub terms: List,
}

/// A sample's features for each side, and what the hidden layer made of them.
#[repr(C, align(64))]
pub struct Pass {
    hidden: [f32; 2 * MAX_WIDTH],
    features: [Vec<usize>; 2],
}

impl Default for Pass {
    fn default() -> Self {
        Self { features: Default::default(), hidden: [0.0; 2 * MAX_WIDTH] }
    }
}

#[inline(always)]
fn add(sums: &mut [f32; CHUNK], row: &[f32]) {
    for (sum, weight) in sums.iter_mut().zip(&row[..CHUNK]) {
        *sum += weight;
    }
}

/// Adds to a copy, which the compiler knows to overlap nothing, and so can vectorise.
#[inline(always)]
fn spread(list: &mut [f32], slopes: &[f32; CHUNK]) {
    let mut sums = *slopes;
    add(&mut sums, list);
    list[..CHUNK].copy_from_slice(&sums);
}

impl Model {
    pub fn is_width(width: usize) -> bool {
        width.is_multiple_of(CHUNK) && (CHUNK..=MAX_WIDTH).contains(&width)
    }

    /// Small random weights, with the hand-written ones for the terms.
    pub fn random(shape: &Shape, width: usize, random: &mut Random) -> Self {
        let mut noise = |count: usize, size: f32| {
            list((0..count).map(|_| (random.below(2001) as f32 / 1000.0 - 1.0) * size))
        };
        let per_logit = (TERM_ONE * if shape.plane == 90 { 250 } else { 70 }) as f32;
        let hand = shape.hand_weights.iter().map(|&weight| f32::from(weight) / per_logit);
        Self {
            width,
            inputs: noise(shape.flips.len() * width, 0.05),
            biases: list((0..width).map(|_| 0.3)),
            outputs: noise(BUCKETS * 2 * width, 0.05),
            terms: list((0..BUCKETS).flat_map(|_| hand.clone().chain([0.0]))),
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
    }

    pub fn zeroed(&self) -> Self {
        let mut zeroed = self.clone();
        zeroed.lists().into_iter().for_each(|list| list.fill(0.0));
        zeroed
    }

    pub fn lists(&mut self) -> [&mut [f32]; 4] {
        [&mut self.inputs, &mut self.biases, &mut self.outputs, &mut self.terms]
    }

    /// `scale` is the score of a logit of 1.
    pub fn quantised(&self, scale: f32) -> Weights {
        let times =
            |list: &[f32], one: f32| list.iter().map(|x| (x * one).round() as i16).collect();
        Weights {
            width: self.width,
            scale: scale.round() as i16,
            inputs: times(&self.inputs, ACTIVATION_ONE.into()),
            biases: times(&self.biases, ACTIVATION_ONE.into()),
            outputs: times(&self.outputs, OUTPUT_ONE as f32),
            terms: times(&self.terms, scale.round() * TERM_ONE as f32),
        }
    }

    pub fn from_weights(weights: &Weights) -> Self {
        let over = |numbers: &[i16], one: f32| list(numbers.iter().map(|&x| f32::from(x) / one));
        Self {
            width: weights.width,
            inputs: over(&weights.inputs, ACTIVATION_ONE.into()),
            biases: over(&weights.biases, ACTIVATION_ONE.into()),
            outputs: over(&weights.outputs, OUTPUT_ONE as f32),
            terms: over(&weights.terms, f32::from(weights.scale) * TERM_ONE as f32),
        }
    }

    /// The logit of the mover's result.
    #[inline(always)]
    pub fn forward(&self, shape: &Shape, sample: &Sample, mirrored: bool, pass: &mut Pass) -> f32 {
        let (width, bucket) = (self.width, usize::from(sample.bucket));
        pass.features.iter_mut().for_each(Vec::clear);
        for &feature in sample.features() {
            let own =
                usize::from(if mirrored { shape.mirrors[usize::from(feature)] } else { feature });
            pass.features[0].push(own * width);
            pass.features[1].push(usize::from(shape.flips[own]) * width);
        }
        let mut totals = [0.0; CHUNK];
        for (side, rows) in pass.features.iter().enumerate() {
            for unit in (0..width).step_by(CHUNK) {
                let mut sums = [0.0; CHUNK];
                add(&mut sums, &self.biases[unit..]);
                for row in rows {
                    add(&mut sums, &self.inputs[row + unit..]);
                }
                let at = side * width + unit;
                pass.hidden[at..at + CHUNK].copy_from_slice(&sums);
                let weights = &self.outputs[bucket * 2 * width + at..][..CHUNK];
                for lane in 0..CHUNK {
                    let active = sums[lane].clamp(0.0, 1.0);
                    totals[lane] += active * active * weights[lane];
                }
            }
        }
        let count = shape.hand_weights.len();
        let weights = &self.terms[bucket * (count + 1)..][..=count];
        for (terms, weights) in
            sample.terms[..count].as_chunks::<8>().0.iter().zip(weights.as_chunks::<8>().0)
        {
            for lane in 0..8 {
                totals[lane] += f32::from(terms[lane]) * weights[lane];
            }
        }
        totals.iter().sum::<f32>() + weights[count]
    }

    /// Adds the gradient of a sample's cross-entropy to `gradient`.
    #[inline(always)]
    pub fn learn(
        &self,
        shape: &Shape,
        sample: &Sample,
        mirrored: bool,
        pass: &mut Pass,
        gradient: &mut Self,
    ) {
        let error = sigmoid(self.forward(shape, sample, mirrored, pass)) - sample.target;
        let (width, bucket) = (self.width, usize::from(sample.bucket));
        for (side, rows) in pass.features.iter().enumerate() {
            for unit in (0..width).step_by(CHUNK) {
                let at = side * width + unit;
                let sums = &pass.hidden[at..][..CHUNK];
                let weights = &self.outputs[bucket * 2 * width + at..][..CHUNK];
                let outputs = &mut gradient.outputs[bucket * 2 * width + at..][..CHUNK];
                let mut slopes = [0.0; CHUNK];
                for lane in 0..CHUNK {
                    let active = sums[lane].clamp(0.0, 1.0);
                    outputs[lane] += error * active * active;
                    slopes[lane] =
                        if active < 1.0 { 2.0 * error * active * weights[lane] } else { 0.0 };
                }
                spread(&mut gradient.biases[unit..], &slopes);
                for row in rows {
                    spread(&mut gradient.inputs[row + unit..], &slopes);
                }
            }
        }
        let count = shape.hand_weights.len();
        let slopes = &mut gradient.terms[bucket * (count + 1)..][..=count];
        for (slope, &term) in slopes[..count].iter_mut().zip(&sample.terms) {
            *slope += error * f32::from(term);
        }
        slopes[count] += error;
    }
}
