//! A network's answers for the samples of a game, and the gradient of their error.
//!
//! A game's positions differ by a few features, so both directions work by differences. Forward,
//! the hidden sums are updated as in the search. Backward, a feature's gradient is the sum of the
//! hidden units' slopes over the samples that have it: the running total of those slopes when the
//! feature goes, less that total when it appeared.

use std::ops::Range;

use hansu::engine::eval::{BUCKETS, TERM_UNITS};

use crate::model::{CHUNK, MAX_WIDTH, Model};
use crate::samples::{Change, Sample, Samples};
use crate::targets::sigmoid;

/// A number for each hidden unit, by seat.
#[repr(C, align(64))]
struct Units([[f32; MAX_WIDTH]; 2]);

/// What the network made of a sample.
struct Answer<'a> {
    sample: &'a Sample,
    changes: &'a [Change],
    terms: &'a [f32],
    patterns: &'a [usize],
    sums: &'a Units,
    term_sums: [f32; TERM_UNITS],
    /// Of the mover's result.
    logit: f32,
}

#[inline(never)]
fn term_sums(terms: &[f32], weights: &[f32]) -> [f32; TERM_UNITS] {
    let rows = terms.iter().zip(weights.as_chunks::<TERM_UNITS>().0);
    rows.fold([0.0; TERM_UNITS], |sums, (term, row)| {
        std::array::from_fn(|unit| sums[unit] + term * row[unit])
    })
}

/// Never inlined, so that the compiler knows the lists apart and can vectorise.
#[inline(never)]
pub fn add_scaled(sums: &mut [f32], factor: f32, numbers: &[f32]) {
    sums.iter_mut().zip(numbers).for_each(|(sum, number)| *sum += factor * number);
}

#[inline(never)]
fn output(sums: &[f32], weights: &[f32]) -> f32 {
    let mut totals = [0.0; CHUNK];
    for (sums, weights) in sums.as_chunks::<CHUNK>().0.iter().zip(weights.as_chunks::<CHUNK>().0) {
        for lane in 0..CHUNK {
            let active = sums[lane].clamp(0.0, 1.0);
            totals[lane] += active * active * weights[lane];
        }
    }
    totals.iter().sum()
}

/// Adds the slopes of the error by each output weight, and by each hidden sum.
#[inline(never)]
fn add_slopes(
    error: f32,
    sums: &[f32],
    weights: &[f32],
    by_weight: &mut [f32],
    by_sum: &mut [f32],
) {
    for ((sum, weight), (by_weight, by_sum)) in
        sums.iter().zip(weights).zip(by_weight.iter_mut().zip(by_sum))
    {
        let active = sum.clamp(0.0, 1.0);
        *by_weight += error * active * active;
        *by_sum += if active < 1.0 { 2.0 * error * active * weight } else { 0.0 };
    }
}

impl Model {
    fn input_row(&self, feature: usize) -> Range<usize> {
        feature * self.width..(feature + 1) * self.width
    }

    fn output_row(&self, sample: &Sample, seat: usize) -> Range<usize> {
        self.input_row(sample.bucket * 2 + (seat ^ sample.turn))
    }

    /// Empty if there is no layer for the terms.
    fn term_output_row(&self, sample: &Sample) -> Range<usize> {
        let units = self.term_outputs.len() / BUCKETS;
        sample.bucket * units..(sample.bucket + 1) * units
    }

    fn forward(&self, samples: &Samples, mut visit: impl FnMut(Answer)) {
        let mut sums = Units([[0.0; MAX_WIDTH]; 2]);
        sums.0.iter_mut().for_each(|sums| add_scaled(sums, 1.0, &self.biases));
        let (mut later, count) = (samples.changes.as_slice(), self.terms_in_bucket());
        for (at, (sample, terms)) in
            samples.list.iter().zip(samples.terms.chunks(count)).enumerate()
        {
            let changes;
            (changes, later) = later.split_at(sample.changes);
            let weights = &self.terms[sample.bucket * count..];
            let term_sums = term_sums(terms, &self.term_inputs);
            let mut logit = output(&term_sums, &self.term_outputs[self.term_output_row(sample)]);
            logit += terms.iter().zip(weights).map(|(term, weight)| term * weight).sum::<f32>();
            let patterns = samples.patterns(at);
            logit += patterns.iter().map(|&place| self.patterns[place]).sum::<f32>();
            for (seat, sums) in sums.0.iter_mut().enumerate() {
                for change in changes {
                    add_scaled(
                        sums,
                        change.sign,
                        &self.inputs[self.input_row(change.feature[seat])],
                    );
                }
                logit += output(sums, &self.outputs[self.output_row(sample, seat)]);
            }
            visit(Answer { sample, changes, terms, patterns, sums: &sums, term_sums, logit });
        }
    }

    /// Gives `visit` each sample with its terms and the logit of the mover's result.
    pub fn answer(&self, samples: &Samples, mut visit: impl FnMut(&Sample, &[f32], f32)) {
        self.forward(samples, |answer| visit(answer.sample, answer.terms, answer.logit));
    }

    /// Adds the gradient of the samples' cross-entropy to `gradient`. An error counts as `clip` at most.
    pub fn learn(&self, samples: &Samples, clip: f32, gradient: &mut Self) {
        let (mut slopes, mut done) = (Units([[0.0; MAX_WIDTH]; 2]), 0);
        let settle = |changes: &[Change], slopes: &Units, inputs: &mut [f32]| {
            for (seat, slopes) in slopes.0.iter().enumerate() {
                for change in changes {
                    add_scaled(
                        &mut inputs[self.input_row(change.feature[seat])],
                        -change.sign,
                        slopes,
                    );
                }
            }
        };
        self.forward(samples, |answer| {
            let Answer { sample, changes, terms, patterns, sums, term_sums, logit } = answer;
            settle(changes, &slopes, &mut gradient.inputs);
            done += changes.len();
            let error = (sigmoid(logit) - sample.target).clamp(-clip, clip);
            for (seat, (sums, slopes)) in sums.0.iter().zip(&mut slopes.0).enumerate() {
                let row = self.output_row(sample, seat);
                add_slopes(
                    error,
                    sums,
                    &self.outputs[row.clone()],
                    &mut gradient.outputs[row],
                    slopes,
                );
            }
            add_scaled(&mut gradient.terms[sample.bucket * terms.len()..], error, terms);
            patterns.iter().for_each(|&place| gradient.patterns[place] += error);
            let (row, mut by_sum) = (self.term_output_row(sample), [0.0; TERM_UNITS]);
            let (weights, by_weight) =
                (&self.term_outputs[row.clone()], &mut gradient.term_outputs[row]);
            add_slopes(error, &term_sums, weights, by_weight, &mut by_sum);
            let rows = terms.iter().zip(gradient.term_inputs.chunks_mut(TERM_UNITS));
            rows.filter(|row| *row.0 != 0.0)
                .for_each(|(&term, row)| add_scaled(row, term, &by_sum));
        });
        settle(&samples.changes[done..], &slopes, &mut gradient.inputs);
        slopes.0.iter().for_each(|slopes| add_scaled(&mut gradient.biases, 1.0, slopes));
    }
}
