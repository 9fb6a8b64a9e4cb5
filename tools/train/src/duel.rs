//! A quick match between two networks, each with a fixed number of nodes.

use std::fmt;

use hansu::History;
use hansu::core::Random;
use hansu::engine::tactics::Tactics;
use hansu::variants::with_tactics;
use indicatif::ProgressBar;
use rayon::prelude::*;

use crate::player::{Player, Strength};
use crate::selfplay::{Umpire, result};
use crate::starts::start;

/// The first player's result in each pair of games, from -2 to 2.
pub struct Tally(Vec<i16>);

impl Tally {
    /// The first player's share of the points, from 0 to 1.
    pub fn share(&self) -> f64 {
        0.5 + self.0.iter().map(|&pair| f64::from(pair)).sum::<f64>() / (4 * self.0.len()) as f64
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let share = self.share();
        let pairs = self.0.len() as f64;
        let squares = self.0.iter().map(|&pair| (0.5 + f64::from(pair) / 4.0 - share).powi(2));
        let margin = 1.96 * squares.sum::<f64>().sqrt() / pairs;
        let elo = |share: f64| -400.0 * (1.0 / share.clamp(0.001, 0.999) - 1.0).log10();
        let [low, middle, high] = [share - margin, share, share + margin].map(elo);
        let percent = share * 100.0;
        let games = pairs * 2.0;
        write!(
            formatter,
            "{percent:.1}% of {games} games, {middle:+.0} Elo ({low:+.0} to {high:+.0})"
        )
    }
}

/// Random moves that leave neither side far ahead.
fn opening<R: Tactics>(start: &History<R>, number: u32, judge: &mut Player) -> History<R> {
    let mut random = Random::new(number.into());
    loop {
        let mut history = start.clone();
        while history.moves.len() < 6 && result(&history).is_none() {
            let moves = history.legal_moves();
            history.push(moves[random.below(moves.len())]);
        }
        judge.new_game::<R>();
        if result(&history).is_none() && judge.choose_strictly(&history).1.abs() < 70 {
            return history;
        }
    }
}

/// The result for the first seat.
fn play<R: Tactics>(mut history: History<R>, mut seats: [&mut Player; 2]) -> i16 {
    let mut umpire = Umpire::new::<R>();
    seats.iter_mut().for_each(|player| player.new_game::<R>());
    loop {
        let (ply, seat) = (history.moves.len(), history.moves.len() % 2);
        let (mv, score) = seats[seat].choose_strictly(&history);
        history.push(mv);
        if let Some(result) = result(&history).or(umpire.judge(ply, [score, -score][seat])) {
            return result;
        }
    }
}

/// Plays each opening from both sides.
pub fn duel(name: &str, first: &Strength, second: &Strength, games: u32) -> Tally {
    let bar = ProgressBar::new(games.into());
    let pairs = (0..games.div_ceil(2)).into_par_iter().map_init(
        || (first.player(), second.player()),
        |(first, second), number| {
            bar.inc(2);
            with_tactics!(start(name, number).any_history(), history => {
                let history = opening(history, number, second);
                play(history.clone(), [first, second]) - play(history, [second, first])
            })
        },
    );
    Tally(pairs.collect())
}
