//! Turns games into calm positions, each with the result that a network should expect there.

use std::path::PathBuf;

use anyhow::{Context, Result};
use hansu::History;
use hansu::core::Frame;
use hansu::engine::eval::Features;
use hansu::engine::score::is_forced;
use hansu::engine::tactics::Tactics;
use hansu::variants::with_tactics;

use crate::games::{self, Played, RANDOM};
use crate::starts::start;

/// A target is the search's own score, blended with those that followed it: each ply further on
/// counts this much of the one before. That is far less noisy than the game's result.
const FORESIGHT: f32 = 0.85;
/// How much of a target is the result after all.
const RESULT_SHARE: f32 = 0.1;
/// One game in this many is kept out of training, to measure it by.
const HELD_OUT: u32 = 50;

pub const MAX_FEATURES: usize = 48;
pub const MAX_TERMS: usize = 56;

#[derive(Clone, Copy)]
pub struct Sample {
    /// As the mover sees them.
    features: [u16; MAX_FEATURES],
    pub terms: [u8; MAX_TERMS],
    /// From 0 to 1, for the mover.
    pub target: f32,
    count: u8,
    pub bucket: u8,
}

impl Sample {
    pub fn features(&self) -> &[u16] {
        &self.features[..usize::from(self.count)]
    }
}

/// What training needs to know about a game's features.
pub struct Shape {
    pub plane: usize,
    pub flips: Vec<u16>,
    /// A feature itself, where the game has no mirror.
    pub mirrors: Vec<u16>,
    /// For the mover's terms, then the opponent's.
    pub hand_weights: Vec<i16>,
}

impl Shape {
    fn of<R: Features>(_: &History<R>) -> Self {
        let against = R::HAND_WEIGHTS.iter().map(|weight| -weight);
        Self {
            plane: R::PLANE,
            flips: (0..R::FEATURES).map(|at| R::flip(at) as u16).collect(),
            mirrors: (0..R::FEATURES).map(|at| R::mirror(at).unwrap_or(at) as u16).collect(),
            hand_weights: R::HAND_WEIGHTS.iter().copied().chain(against).collect(),
        }
    }
}

pub struct Samples {
    pub shape: Shape,
    pub training: Vec<Sample>,
    pub held_out: Vec<Sample>,
}

pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// The result for the mover of a ply, from 0 to 1.
fn outcome(game: &Played, ply: usize) -> f32 {
    0.5 + f32::from(if ply.is_multiple_of(2) { game.result } else { -game.result }) / 2.0
}

/// The score that a logit of 1 stands for in these games: the one that best foretells them.
fn score_scale(games: &[Played]) -> f32 {
    let mut seen = Vec::new();
    for game in games.iter().take(5000) {
        let settled = game.plies.iter().enumerate().rev().take_while(|(_, ply)| ply.1 != RANDOM);
        seen.extend(settled.map(|(ply, &(_, score))| (f32::from(score), outcome(game, ply))));
    }
    let loss = |scale: f32| -> f64 {
        seen.iter().map(|&(score, result)| f64::from(sigmoid(score / scale) - result).powi(2)).sum()
    };
    let scales = (0..70).map(|step| 20.0 * 1.05f32.powi(step)).map(|scale| (scale, loss(scale)));
    scales.min_by(|one, other| one.1.total_cmp(&other.1)).map_or(100.0, |best| best.0)
}

/// What follows a random move says nothing about the position before it.
fn targets(game: &Played, scale: f32) -> Vec<f32> {
    let mut targets = vec![0.0; game.plies.len()];
    let last = outcome(game, game.plies.len());
    let mut later = Some((last, last));
    for (ply, &(_, score)) in game.plies.iter().enumerate().rev() {
        if score == RANDOM {
            later = None;
            continue;
        }
        let own = sigmoid(f32::from(score) / scale);
        let (ahead, result) =
            later.map_or((own, own), |(ahead, result)| (1.0 - ahead, 1.0 - result));
        let blend = own + FORESIGHT * (ahead - own);
        targets[ply] = blend + RESULT_SHARE * (result - blend);
        later = Some((blend, result));
    }
    targets
}

fn sample<R: Features>(rules: &R, position: &R::Position, target: f32) -> Sample {
    let (features, terms, bucket) = ([0; MAX_FEATURES], [0; MAX_TERMS], R::bucket(position) as u8);
    let mut sample = Sample { features, terms, target, count: 0, bucket };
    R::changes(&R::blank(), position, |feature, _| {
        let seen = if rules.turn(position) == 0 { feature } else { R::flip(feature) };
        sample.features[usize::from(sample.count)] = seen as u16;
        sample.count += 1;
    });
    for (stored, &term) in sample.terms.iter_mut().zip(rules.terms(position).as_ref()) {
        *stored = term.clamp(0, 255) as u8;
    }
    sample
}

/// Whether a position's score is owed to no tactic under way. The sacrifices that are played are
/// mostly sound, so a network that saw the middle of them would take any loss of material for one.
fn is_calm<R: Tactics>(rules: &R, frame: &Frame<R>, best: R::Move) -> bool {
    let position = &frame.position;
    let pressed = rules.is_forced(frame) || rules.is_threatened(position);
    !pressed && rules.gain(position, best) == 0 && !rules.forces(position, best)
}

fn replay<R: Tactics>(
    start: &History<R>,
    game: &Played,
    scale: f32,
    into: &mut Vec<Sample>,
) -> Option<()> {
    let (mut history, rules) = (start.clone(), start.rules);
    for (&(packed, score), target) in game.plies.iter().zip(targets(game, scale)) {
        let frame = history.now();
        let mv = *history.legal_moves().iter().find(|&&mv| R::pack(mv) == packed)?;
        let unadjusted = rules.adjust(frame, 100) == 100;
        if score != RANDOM && !is_forced(score.into()) && is_calm(&rules, frame, mv) && unadjusted {
            into.push(sample(&rules, &frame.position, target));
        }
        history.push(mv);
    }
    Some(())
}

impl Samples {
    pub fn read(name: &str, files: &[PathBuf]) -> Result<Self> {
        let shape = with_tactics!(start(name, 0).any_history(), history => Shape::of(history));
        let mut samples = Self { shape, training: Vec::new(), held_out: Vec::new() };
        for file in files {
            let games = games::read(file)?;
            let (scale, mut unread) = (score_scale(&games), 0);
            for game in &games {
                let held = game.start.is_multiple_of(HELD_OUT);
                let into = if held { &mut samples.held_out } else { &mut samples.training };
                let kept = into.len();
                // Two captures can pack alike. Replay may then go astray, and the game is dropped.
                if with_tactics!(start(name, game.start).any_history(), history => replay(history, game, scale, into)).is_none() {
                    into.truncate(kept);
                    unread += 1;
                }
            }
            (unread * 10 <= games.len())
                .then_some(())
                .with_context(|| format!("{} does not hold games of {name}", file.display()))?;
        }
        Ok(samples)
    }
}
