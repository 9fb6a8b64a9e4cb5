//! Turns gradients into changes of the weights, by Adam with weight decay.

use hansu::engine::eval::TERM_UNITS;

use crate::model::{MAX_OUTPUT, Model, Spread};
use crate::pass::add_scaled;

/// The largest input weight or bias.
const MAX_INPUT: f32 = 4.0;
/// A shared weight moves many features at once, so it learns more slowly.
const SHARED_RATE: f32 = 0.3;

/// The running means of each slope and of its square.
struct Moments {
    first: Vec<f32>,
    second: Vec<f32>,
}

impl Moments {
    fn new(count: usize) -> Self {
        Self { first: vec![0.0; count], second: vec![0.0; count] }
    }

    /// Turns slopes into the steps to take.
    fn steer(&mut self, slopes: &mut [f32], rate: f32) {
        for (slope, (first, second)) in
            slopes.iter_mut().zip(self.first.iter_mut().zip(&mut self.second))
        {
            // The small constants keep the moments of unseen features from turning subnormal.
            *first = 0.9 * *first + 0.1 * *slope + 1e-20;
            *second = 0.999 * *second + 0.001 * *slope * *slope + 1e-20;
            // A rare feature has small moments. The floor keeps it from learning noise as fast.
            *slope = -rate * *first / (second.sqrt() + 0.003);
        }
    }
}

/// An input weight is learnt as the sum of two: its own, and one that all features of its plane
/// share. So what is true of a piece anywhere is learnt once, and a square where the piece is seldom
/// seen decays towards that and not towards zero.
pub struct Adam {
    /// For each of the model's lists.
    moments: [Moments; 6],
    /// By plane, then by hidden unit.
    shared: Vec<f32>,
    shared_moments: Moments,
    plane: usize,
    spreads: Vec<Spread>,
    steps: i32,
}

/// The sum of each plane's rows.
fn plane_sums(inputs: &[f32], plane: usize, width: usize) -> Vec<f32> {
    let mut sums = vec![0.0; inputs.len() / plane];
    for (feature, row) in inputs.chunks(width).enumerate() {
        add_scaled(&mut sums[feature / plane * width..], 1.0, row);
    }
    sums
}

/// Each list that has a row for each term and then one of constants, with the length of its rows.
fn term_tables(model: &mut Model) -> impl Iterator<Item = (&mut [f32], usize)> {
    let count = model.terms_in_bucket();
    let direct = model.terms.chunks_mut(count).map(|bucket| (bucket, 1));
    direct.chain(model.term_inputs.chunks_mut(count * TERM_UNITS).map(|layer| (layer, TERM_UNITS)))
}

fn slide(weights: &mut [f32], steps: &[f32], shrink: f32, limit: f32) {
    for (weight, step) in weights.iter_mut().zip(steps) {
        *weight = (*weight + step - shrink * *weight).clamp(-limit, limit);
    }
}

impl Adam {
    pub fn new(model: &mut Model, plane: usize, spreads: Vec<Spread>) -> Self {
        let mut shared = plane_sums(&model.inputs, plane, model.width);
        shared.iter_mut().for_each(|sum| *sum /= plane as f32);
        let moments = model.lists().map(|list| Moments::new(list.len()));
        let shared_moments = Moments::new(shared.len());
        Self { moments, shared, shared_moments, plane, spreads, steps: 0 }
    }

    /// How many steps it has taken.
    pub fn steps(&self) -> i32 {
        self.steps
    }

    /// Leaves `gradient` zeroed.
    pub fn step(&mut self, model: &mut Model, gradient: &mut Model, rate: f32, decay: f32) {
        self.steps += 1;
        let unbias = (1.0 - 0.999f32.powi(self.steps)).sqrt() / (1.0 - 0.9f32.powi(self.steps));
        let (width, shrink) = (model.width, rate * decay);
        let mut shared_steps = plane_sums(&gradient.inputs, self.plane, width);
        self.shared_moments.steer(&mut shared_steps, rate * unbias * SHARED_RATE);
        for (rows, units) in term_tables(gradient) {
            let (rows, constants) = rows.split_at_mut(rows.len() - units);
            for (row, spread) in rows.chunks_mut(units).zip(&self.spreads) {
                add_scaled(row, -spread.mean, constants);
            }
        }
        for (moments, slopes) in self.moments.iter_mut().zip(gradient.lists()) {
            moments.steer(slopes, rate * unbias);
        }

        let rows = model.inputs.chunks_mut(width).zip(gradient.inputs.chunks(width));
        for (feature, (weights, steps)) in rows.enumerate() {
            let first = feature / self.plane * width;
            let shared = self.shared[first..].iter().zip(&shared_steps[first..]);
            for ((weight, step), (shared, shared_step)) in weights.iter_mut().zip(steps).zip(shared)
            {
                let change = step + shared_step - shrink * (*weight - shared);
                *weight = (*weight + change).clamp(-MAX_INPUT, MAX_INPUT);
            }
        }
        add_scaled(&mut self.shared, 1.0, &shared_steps);
        slide(&mut model.biases, &gradient.biases, 0.0, MAX_INPUT);
        slide(&mut model.outputs, &gradient.outputs, shrink, MAX_OUTPUT);
        slide(&mut model.term_outputs, &gradient.term_outputs, 0.0, MAX_OUTPUT);
        for (rows, units) in term_tables(gradient) {
            let (rows, constants) = rows.split_at_mut(rows.len() - units);
            for (row, spread) in rows.chunks_mut(units).zip(&self.spreads) {
                row.iter_mut().for_each(|step| *step *= spread.rate);
                add_scaled(constants, -spread.mean, row);
            }
        }
        add_scaled(&mut model.terms, 1.0, &gradient.terms);
        add_scaled(&mut model.term_inputs, 1.0, &gradient.term_inputs);
        gradient.lists().into_iter().for_each(|list| list.fill(0.0));
    }
}
