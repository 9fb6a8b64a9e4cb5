//! Fits a network to games, a batch of whole games at a time, with a falling rate.

use std::time::Instant;

use hansu::core::{Random, mix};
use hansu::engine::eval::{TERM_ONE, Weights};
use indicatif::ProgressBar;
use rayon::prelude::*;

use crate::adam::Adam;
use crate::corpus::{Corpus, Place};
use crate::model::{Model, Spread};
use crate::pass::add_scaled;
use crate::samples::{Sample, Samples};
use crate::targets::{Blend, sigmoid};

/// The games that an error or an average is taken over.
const MEASURED: usize = 3000;

#[derive(clap::Args, Clone, Debug)]
pub struct Recipe {
    /// Hidden units for each side: a multiple of 32. A network that has fewer is widened
    #[arg(long, default_value_t = 32)]
    pub width: usize,
    /// Passes over the games
    #[arg(long, default_value_t = 8)]
    pub epochs: usize,
    /// Games for each step
    #[arg(long, default_value_t = 128, value_parser = clap::value_parser!(u16).range(1..))]
    pub batch: u16,
    /// The learning rate at the start
    #[arg(long, default_value_t = 0.002)]
    pub rate: f32,
    /// How hard weights are pulled to zero
    #[arg(long, default_value_t = 0.05)]
    pub decay: f32,
    /// The most that one sample's error counts, from 0 to 1
    #[arg(long, default_value_t = 0.4, value_parser = share)]
    pub clip: f32,
    #[command(flatten)]
    pub blend: Blend,
}

fn share(text: &str) -> Result<f32, &'static str> {
    text.parse().ok().filter(|share| (0.0..=1.0).contains(share)).ok_or("it must be from 0 to 1")
}

/// Gives `visit` the samples of some games, each with its terms and the model's logit.
fn survey(
    model: &Model,
    corpus: &Corpus,
    games: &[Place],
    mut visit: impl FnMut(&Sample, &[f32], f32),
) {
    let mut samples = Samples::new(&corpus.shape);
    for &place in games.iter().rev().take(MEASURED) {
        corpus.load(place, false, &mut samples);
        model.answer(&samples, &mut visit);
    }
}

/// The mean squared error of the expected result.
fn error(model: &Model, corpus: &Corpus, games: &[Place]) -> f64 {
    let (mut squares, mut count) = (0.0, 0.0);
    survey(model, corpus, games, |sample, _, logit| {
        squares += f64::from(sigmoid(logit) - sample.target).powi(2);
        count += 1.0;
    });
    squares / count
}

/// The score of a logit of 1 that makes a man or a soldier worth 100 on average, as the
/// hand-written weights have it.
fn scale(model: &Model, corpus: &Corpus) -> f32 {
    let (mut squares, mut products) = (0.0, 0.0);
    survey(model, corpus, &corpus.training, |sample, terms, logit| {
        let terms = terms.iter().zip(&corpus.shape.hand_weights);
        let hand: f32 = terms.map(|(term, &weight)| term * f32::from(weight)).sum();
        let hand = f64::from(hand / TERM_ONE as f32);
        if sample.is_calm && hand.abs() < 350.0 {
            squares += hand * hand;
            products += hand * f64::from(logit);
        }
    });
    (squares / products).clamp(20.0, 600.0) as f32
}

fn spreads(model: &Model, corpus: &Corpus) -> Vec<Spread> {
    let (mut totals, mut count) = (vec![(0.0, 0.0); corpus.shape.hand_weights.len()], 1.0);
    survey(model, corpus, &corpus.training, |_, terms, _| {
        for ((sum, squares), &term) in totals.iter_mut().zip(terms) {
            *sum += f64::from(term);
            *squares += f64::from(term * term);
        }
        count += 1.0;
    });
    let spread = |(sum, squares): (f64, f64)| {
        let mean = sum / count;
        let deviation = (squares / count - mean * mean).max(0.0).sqrt();
        Spread { mean: mean as f32, rate: 1.0 / (0.5 + deviation as f32) }
    };
    totals.into_iter().map(spread).collect()
}

/// Leaves a batch's gradient in the first of `gradients`, which has one for each thread. Gives the
/// number of samples.
fn learn(
    model: &Model,
    corpus: &Corpus,
    batch: &[Place],
    clip: f32,
    seed: u64,
    gradients: &mut [Model],
) -> usize {
    let shares = batch.par_chunks(batch.len().div_ceil(gradients.len()));
    let counts = shares.zip(&mut *gradients).map(|(games, gradient)| {
        let mut samples = Samples::new(&corpus.shape);
        let counts = games.iter().map(|&place| {
            corpus.load(place, mix(seed ^ place.1 as u64) & 1 == 0, &mut samples);
            model.learn(&samples, clip, gradient);
            samples.list.len()
        });
        counts.sum::<usize>()
    });
    let count = counts.sum();
    let (total, others) = gradients.split_at_mut(1);
    for other in others {
        for (sums, list) in total[0].lists().into_iter().zip(other.lists()) {
            add_scaled(sums, 1.0, list);
            list.fill(0.0);
        }
    }
    count
}

/// Goes on from `earlier`, or starts afresh.
pub fn fit(corpus: &Corpus, earlier: Option<&Weights>, recipe: &Recipe, seed: u64) -> Weights {
    let mut random = Random::new(seed);
    let width = recipe.width.max(earlier.map_or(0, |earlier| earlier.width));
    let mut model = Model::random(&corpus.shape, width, &mut random);
    if let Some(earlier) = earlier {
        model.inherit(&Model::from_weights(earlier));
    }
    let spreads = spreads(&model, corpus);
    model.seed_term_layer(&spreads, &mut random);
    let mut adam = Adam::new(&mut model, &corpus.shape, spreads);
    let mut gradients = vec![model.zeroed(); rayon::current_num_threads()];
    let (mut order, before) = (corpus.training.clone(), error(&model, corpus, &corpus.held_out));
    let steps = order.len().div_ceil(recipe.batch.into()) * recipe.epochs;
    let (bar, began, mut learnt) = (ProgressBar::new(steps as u64), Instant::now(), 0);
    for _ in 0..recipe.epochs {
        random.shuffle(&mut order);
        for batch in order.chunks(recipe.batch.into()) {
            learnt += learn(&model, corpus, batch, recipe.clip, random.bits(), &mut gradients);
            let step = adam.steps() as f32;
            let rate = recipe.rate * (step / 50.0).min(1.0) * (1.0 - step / steps as f32);
            adam.step(&mut model, &mut gradients[0], rate, recipe.decay);
            bar.inc(1);
        }
    }
    bar.finish_and_clear();
    let (speed, scale) = (learnt as f64 / began.elapsed().as_secs_f64(), scale(&model, corpus));
    println!(
        "{} samples, {speed:.0} a second: error {:.5} in training, {:.5} held out (from {before:.5}); scale {scale:.0}",
        learnt / recipe.epochs.max(1),
        error(&model, corpus, &corpus.training),
        error(&model, corpus, &corpus.held_out),
    );
    model.quantised(scale)
}
