//! The result that a network should expect in each position of a game.

use crate::games::{GameFile, Played, RANDOM};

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

/// The result for the mover of a ply, from 0 to 1.
fn outcome(game: &Played, ply: usize) -> f32 {
    0.5 + f32::from(if ply.is_multiple_of(2) { game.result } else { -game.result }) / 2.0
}

/// The score that a logit of 1 stands for in these games: the one that best foretells them.
pub fn score_scale(file: &GameFile) -> f32 {
    let mut seen = Vec::new();
    for game in (0..file.count().min(5000)).map(|index| file.game(index)) {
        let settled = game.plies.iter().enumerate().rev().take_while(|(_, ply)| ply.1 != RANDOM);
        seen.extend(settled.map(|(ply, &(_, score))| (f32::from(score), outcome(&game, ply))));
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
        let blended = own + blend.foresight * (ahead - own);
        targets[ply] = blended + blend.result_share * (result - blended);
        later = Some((blended, result));
    }
    targets
}
