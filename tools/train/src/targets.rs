//! The result that a network should expect in each position of a game.

use crate::games::{GameFile, Played, RANDOM, TAKE_BACK};

/// A target is the search's own score, blended with those that followed it. That is far less noisy
/// than the game's result.
#[derive(clap::Args, Clone, Copy, Debug)]
pub struct Blend {
    /// How much each later score counts in a target, compared with the one before it
    #[arg(long, default_value_t = 0.7)]
    pub foresight: f32,
    /// How much of a target is the game's result
    #[arg(long, default_value_t = 0.03)]
    pub result_share: f32,
}

pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// For each ply, the one that led to its position.
fn parents(game: &Played) -> Vec<Option<usize>> {
    let mut line = Vec::new();
    let parents = game.plies.iter().enumerate().map(|(index, &ply)| {
        let parent = line.last().copied();
        if ply == TAKE_BACK {
            line.pop();
        } else {
            line.push(index);
        }
        parent
    });
    parents.collect()
}

/// The result for the mover of the last ply, from 0 to 1. A move taken back is two entries.
fn last_outcome(game: &Played) -> f32 {
    0.5 + f32::from(if game.plies.len().is_multiple_of(2) { -game.result } else { game.result })
        / 2.0
}

/// The score that a logit of 1 stands for in these games: the one that best foretells them.
pub fn score_scale(file: &GameFile) -> f32 {
    let mut seen = Vec::new();
    for game in (0..file.count().min(5000)).map(|index| file.game(index)) {
        let (parents, last) = (parents(&game), last_outcome(&game));
        let line = std::iter::successors(game.plies.len().checked_sub(1), |&ply| parents[ply]);
        let settled = line.map(|ply| game.plies[ply].1).take_while(|&score| score != RANDOM);
        seen.extend(settled.map(f32::from).zip([last, 1.0 - last].into_iter().cycle()));
    }
    let loss = |scale: f32| -> f64 {
        seen.iter().map(|&(score, result)| f64::from(sigmoid(score / scale) - result).powi(2)).sum()
    };
    let scales = (0..70).map(|step| 20.0 * 1.05f32.powi(step)).map(|scale| (scale, loss(scale)));
    scales.min_by(|one, other| one.1.total_cmp(&other.1)).map_or(100.0, |best| best.0)
}

/// From 0 to 1, for each ply's mover. What follows a random move says nothing about the position
/// before it.
pub fn targets(game: &Played, scale: f32, blend: Blend) -> Vec<f32> {
    let mut targets = vec![0.0; game.plies.len()];
    // For each ply's mover: the blended scores that followed it, and the result.
    let mut later = vec![None; game.plies.len()];
    if let Some(last) = later.last_mut() {
        *last = Some((last_outcome(game), last_outcome(game)));
    }
    for (ply, (&(_, score), parent)) in game.plies.iter().zip(parents(game)).enumerate().rev() {
        if score == RANDOM {
            continue;
        }
        let own = sigmoid(f32::from(score) / scale);
        let (ahead, result) = later[ply].unwrap_or((own, own));
        let blended = own + blend.foresight * (ahead - own);
        targets[ply] = blended + blend.result_share * (result - blended);
        if let Some(parent) = parent {
            later[parent] = Some((1.0 - blended, 1.0 - result));
        }
    }
    targets
}
