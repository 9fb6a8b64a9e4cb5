//! Fits a network to samples, by Adam with weight decay and a falling rate.

use hansu::core::Random;
use hansu::engine::eval::{TERM_ONE, Weights};
use indicatif::ProgressIterator;

use crate::model::{MAX_OUTPUT, Model, Pass};
use crate::samples::{Sample, Samples, sigmoid};

const BATCH: usize = 4096;

#[derive(clap::Args, Clone, Debug)]
pub struct Recipe {
    /// Hidden units for each side: a multiple of 32. A network that has fewer is widened
    #[arg(long, default_value_t = 32)]
    pub width: usize,
    /// Passes over the samples
    #[arg(long, default_value_t = 8)]
    pub epochs: usize,
    /// The learning rate at the start
    #[arg(long, default_value_t = 0.004)]
    pub rate: f32,
    /// How hard weights are pulled to zero
    #[arg(long, default_value_t = 0.05)]
    pub decay: f32,
}

struct Adam {
    momentum: Model,
    energy: Model,
    steps: i32,
}

impl Adam {
    /// Turns a gradient into the step to take, for a rate of 1.
    fn steer(&mut self, gradient: &mut Model) {
        self.steps += 1;
        let unbias = (1.0 - 0.999f32.powi(self.steps)).sqrt() / (1.0 - 0.9f32.powi(self.steps));
        let states = self.momentum.lists().into_iter().zip(self.energy.lists());
        for (slopes, (momenta, energies)) in gradient.lists().into_iter().zip(states) {
            for (slope, (momentum, energy)) in
                slopes.iter_mut().zip(momenta.iter_mut().zip(energies))
            {
                // The small constants keep the weights of unseen features from turning subnormal.
                *momentum = 0.9 * *momentum + 0.1 * *slope + 1e-20;
                *energy = 0.999 * *energy + 0.001 * *slope * *slope + 1e-20;
                // A rare feature has little energy. The floor keeps it from learning noise as fast.
                *slope = unbias * *momentum / (energy.sqrt() + 0.003);
            }
        }
    }
}

/// The mean squared error of the expected result.
fn error(model: &Model, samples: &Samples, among: &[Sample]) -> f64 {
    let mut pass = Pass::default();
    let errors = among.iter().map(|sample| {
        f64::from(sigmoid(model.forward(&samples.shape, sample, false, &mut pass)) - sample.target)
            .powi(2)
    });
    errors.sum::<f64>() / among.len() as f64
}

/// The score of a logit of 1 that makes a man or a soldier worth 100 on average, as the
/// hand-written weights have it.
fn scale(model: &Model, samples: &Samples) -> f32 {
    let (mut pass, mut squares, mut products) = (Pass::default(), 0.0, 0.0);
    for sample in samples.training.iter().take(200_000) {
        let terms = sample.terms.iter().zip(&samples.shape.hand_weights);
        let hand: i32 = terms.map(|(&term, &weight)| i32::from(term) * i32::from(weight)).sum();
        let hand = f64::from(hand / TERM_ONE);
        if hand.abs() < 350.0 {
            squares += hand * hand;
            products += hand * f64::from(model.forward(&samples.shape, sample, false, &mut pass));
        }
    }
    (squares / products).clamp(20.0, 600.0) as f32
}

/// Terms are counts of very different sizes, so each learns at a rate to match.
fn term_rates(samples: &Samples) -> Vec<f32> {
    let some = &samples.training[..samples.training.len().min(100_000)];
    let rate = |term: usize| {
        let squares: f32 = some.iter().map(|sample| f32::from(sample.terms[term]).powi(2)).sum();
        1.0 / (1.0 + (squares / some.len() as f32).sqrt())
    };
    (0..samples.shape.hand_weights.len()).map(rate).chain([1.0]).collect()
}

fn descend(model: &mut Model, step: &Model, rate: f32, decay: f32, term_rates: &[f32]) {
    let slide = |weights: &mut [f32], steps: &[f32], decay: f32, limit: f32| {
        for (weight, step) in weights.iter_mut().zip(steps) {
            *weight = (*weight - rate * (step + decay * *weight)).clamp(-limit, limit);
        }
    };
    slide(&mut model.inputs, &step.inputs, decay, 4.0);
    slide(&mut model.biases, &step.biases, 0.0, 4.0);
    slide(&mut model.outputs, &step.outputs, decay, MAX_OUTPUT);
    for (weight, (step, own)) in
        model.terms.iter_mut().zip(step.terms.iter().zip(term_rates.iter().cycle()))
    {
        *weight -= rate * own * step;
    }
}

/// Goes on from `earlier`, or starts afresh.
pub fn fit(
    samples: &mut Samples,
    earlier: Option<&Weights>,
    recipe: &Recipe,
    seed: u64,
) -> Weights {
    let mut random = Random::new(seed);
    let width = recipe.width.max(earlier.map_or(0, |earlier| earlier.width));
    let mut model = Model::random(&samples.shape, width, &mut random);
    if let Some(earlier) = earlier {
        model.inherit(&Model::from_weights(earlier));
    }
    let (mut gradient, mut pass) = (model.zeroed(), Pass::default());
    let mut adam = Adam { momentum: model.zeroed(), energy: model.zeroed(), steps: 0 };
    for last in (1..samples.training.len()).rev() {
        samples.training.swap(last, random.below(last + 1));
    }
    let (term_rates, batches) = (term_rates(samples), samples.training.len().div_ceil(BATCH));
    let (before, steps) = (error(&model, samples, &samples.held_out), batches * recipe.epochs);
    for step in (0..steps).progress() {
        for sample in samples.training[step % batches * BATCH..].iter().take(BATCH) {
            model.learn(&samples.shape, sample, random.bits() & 1 == 0, &mut pass, &mut gradient);
        }
        adam.steer(&mut gradient);
        let warmth = (step as f32 / 50.0).min(1.0);
        let rate = recipe.rate * warmth * (1.0 - step as f32 / steps as f32);
        descend(&mut model, &gradient, rate, recipe.decay, &term_rates);
        gradient.lists().into_iter().for_each(|list| list.fill(0.0));
    }
    let (scale, trained) = (scale(&model, samples), samples.training.len());
    println!(
        "{trained} samples: error {:.5} in training, {:.5} held out (from {before:.5}); scale {scale:.0}",
        error(&model, samples, &samples.training[..trained.min(200_000)]),
        error(&model, samples, &samples.held_out),
    );
    model.quantised(scale)
}
