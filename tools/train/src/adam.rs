//! Turns gradients into changes of the weights, by Adam with weight decay.

use hansu::engine::eval::TERM_UNITS;

use crate::model::{MAX_OUTPUT, Model, Spread};
use crate::pass::add_scaled;
use crate::samples::Shape;

/// The largest input weight or bias.
const MAX_INPUT: f32 = 4.0;
/// A shared weight moves many features at once, so it learns more slowly.
const SHARED_RATE: f32 = 0.3;
/// A rare feature has small moments. A floor under them keeps it from learning noise as fast.
const FLOOR: f32 = 0.003;
/// Most arrangements of a pattern are rare, and dozens of their weights add up to a score. So they
/// have a higher floor and a share of the rate.
const PATTERN_FLOOR: f32 = 0.03;
const PATTERN_RATE: f32 = 0.5;

/// The running means of each slope and of its square.
struct Moments {
    first: Vec<f32>,
    second: Vec<f32>,
    floor: f32,
}

impl Moments {
    fn new(count: usize, floor: f32) -> Self {
        Self { first: vec![0.0; count], second: vec![0.0; count], floor }
    }

    /// Turns slopes into the steps to take.
    fn steer(&mut self, slopes: &mut [f32], rate: f32) {
        for (slope, (first, second)) in
            slopes.iter_mut().zip(self.first.iter_mut().zip(&mut self.second))
        {
            // The small constants keep the moments of unseen features from turning subnormal.
            *first = 0.9 * *first + 0.1 * *slope + 1e-20;
            *second = 0.999 * *second + 0.001 * *slope * *slope + 1e-20;
            *slope = -rate * *first / (second.sqrt() + self.floor);
        }
    }
}

/// Learns each weight of a list as the sum of two: its own, and one that a group of rows shares.
/// So what is true of a piece or a formation anywhere is learnt once, and where it is seldom seen,
/// its weight decays towards that and not towards zero.
struct Sharing {
    /// The rows of a group, and the length of a row.
    rows: usize,
    width: usize,
    /// A row for each group.
    shared: Vec<f32>,
    shared_moments: Moments,
    moments: Moments,
}

/// The sum of each group's rows.
fn group_sums(list: &[f32], rows: usize, width: usize) -> Vec<f32> {
    let mut sums = vec![0.0; list.len() / rows];
    for (index, row) in list.chunks(width).enumerate() {
        add_scaled(&mut sums[index / rows * width..], 1.0, row);
    }
    sums
}

impl Sharing {
    fn new(list: &[f32], rows: usize, width: usize, floor: f32) -> Self {
        let mut shared = group_sums(list, rows, width);
        shared.iter_mut().for_each(|sum| *sum /= rows as f32);
        let [shared_moments, moments] =
            [shared.len(), list.len()].map(|count| Moments::new(count, floor));
        Self { rows, width, shared, shared_moments, moments }
    }

    fn step(&mut self, list: &mut [f32], slopes: &mut [f32], rate: f32, shrink: f32) {
        let mut shared_steps = group_sums(slopes, self.rows, self.width);
        self.shared_moments.steer(&mut shared_steps, rate * SHARED_RATE);
        self.moments.steer(slopes, rate);
        let rows = list.chunks_mut(self.width).zip(slopes.chunks(self.width));
        for (index, (weights, steps)) in rows.enumerate() {
            let first = index / self.rows * self.width;
            let shared = self.shared[first..].iter().zip(&shared_steps[first..]);
            for ((weight, step), (shared, shared_step)) in weights.iter_mut().zip(steps).zip(shared)
            {
                let change = step + shared_step - shrink * (*weight - shared);
                *weight = (*weight + change).clamp(-MAX_INPUT, MAX_INPUT);
            }
        }
        add_scaled(&mut self.shared, 1.0, &shared_steps);
    }
}

pub struct Adam {
    inputs: Sharing,
    /// None in a game without patterns.
    patterns: Option<Sharing>,
    /// For each of the model's other lists.
    moments: [Moments; 5],
    spreads: Vec<Spread>,
    steps: i32,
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
    pub fn new(model: &mut Model, shape: &Shape, spreads: Vec<Spread>) -> Self {
        let width = model.width;
        let [inputs, others @ .., patterns] = model.lists();
        Self {
            inputs: Sharing::new(inputs, shape.plane, width, FLOOR),
            patterns: (shape.patterns > 0)
                .then(|| Sharing::new(patterns, shape.patterns, shape.arrangements, PATTERN_FLOOR)),
            moments: others.map(|list| Moments::new(list.len(), FLOOR)),
            spreads,
            steps: 0,
        }
    }

    /// How many steps it has taken.
    pub fn steps(&self) -> i32 {
        self.steps
    }

    /// Leaves `gradient` zeroed.
    pub fn step(&mut self, model: &mut Model, gradient: &mut Model, rate: f32, decay: f32) {
        self.steps += 1;
        let unbias = (1.0 - 0.999f32.powi(self.steps)).sqrt() / (1.0 - 0.9f32.powi(self.steps));
        let (shrink, rate) = (rate * decay, rate * unbias);
        self.inputs.step(&mut model.inputs, &mut gradient.inputs, rate, shrink);
        if let Some(patterns) = &mut self.patterns {
            patterns.step(&mut model.patterns, &mut gradient.patterns, rate * PATTERN_RATE, shrink);
        }
        for (rows, units) in term_tables(gradient) {
            let (rows, constants) = rows.split_at_mut(rows.len() - units);
            for (row, spread) in rows.chunks_mut(units).zip(&self.spreads) {
                add_scaled(row, -spread.mean, constants);
            }
        }
        let [_, others @ .., _] = gradient.lists();
        for (moments, slopes) in self.moments.iter_mut().zip(others) {
            moments.steer(slopes, rate);
        }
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
