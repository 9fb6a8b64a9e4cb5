//! The games that a network learns from.

use std::io::Write;
use std::path::Path;
use std::time::Instant;

use anyhow::Result;
use hansu::History;
use hansu::core::{Random, mix};
use hansu::engine::tactics::Tactics;
use hansu::variants::with_tactics;
use indicatif::ProgressBar;
use rayon::prelude::*;

use crate::games::{GameFile, Played, RANDOM, TAKE_BACK};
use crate::player::{Player, Strength};
use crate::starts::start;

/// Turkish draughts has no move limit.
pub const MAX_PLIES: usize = 400;
/// One move in this many is random, so that the network also sees what good play avoids.
const WHIM: usize = 40;
/// A random move may throw anything away in one game of this many. In the others it must be
/// sound, because a lopsided game teaches little about the positions that decide a match.
const RECKLESS: usize = 5;
/// One game in this many is played to its very end, so that it also sees how to finish.
const PLAYED_OUT: usize = 6;
/// A side line leaves one position in this many, and has at most so many random moves.
const SIDE_LINE: usize = 2;
const SIDE_LINE_MOVES: usize = 3;
const GAMES_PER_WRITE: usize = 256;

/// Ends a game whose result is plain.
pub struct Umpire {
    decisive: i32,
    /// Whether a long run of level scores is a draw. It is not where points decide.
    draws: bool,
    /// Plies in a row: won for the first seat if positive, and for the second if negative.
    winning: i32,
    level: u32,
}

impl Umpire {
    pub fn new<R: Tactics>() -> Self {
        let janggi = R::PLANE == 90;
        Self { decisive: if janggi { 700 } else { 280 }, draws: !janggi, winning: 0, level: 0 }
    }

    /// `score` is for the first seat, and so is the result.
    pub fn judge(&mut self, ply: usize, score: i32) -> Option<i16> {
        let same_way = score.abs() >= self.decisive && score.signum() * self.winning >= 0;
        self.winning = if same_way { self.winning + score.signum() } else { 0 };
        self.level = if self.draws && ply > 60 && score.abs() <= 6 { self.level + 1 } else { 0 };
        if self.winning.abs() >= 4 {
            return Some(self.winning.signum() as i16);
        }
        (self.level >= 14).then_some(0)
    }
}

/// The result for the first seat, if the game is over.
pub fn result<R: Tactics>(history: &History<R>) -> Option<i16> {
    let by_rules =
        history.verdict().map(|verdict| verdict.winner.map_or(0, |seat| 1 - 2 * seat as i16));
    by_rules.or((history.moves.len() >= MAX_PLIES).then_some(0))
}

/// Plays a line as the search meets them, and takes it back: one side moves at random a few times,
/// and the other answers well. Most sacrifices in such lines are unsound, as they are in the search.
fn side_line<R: Tactics>(
    history: &mut History<R>,
    plies: &mut Vec<(u16, i16)>,
    player: &mut Player,
    random: &mut Random,
) {
    let start = history.moves.len();
    'line: for _ in 0..=random.below(SIDE_LINE_MOVES) {
        let moves = history.legal_moves();
        let mv = moves[random.below(moves.len())];
        plies.push((R::pack(mv), RANDOM));
        history.push(mv);
        loop {
            if result(history).is_some() {
                break 'line;
            }
            let (mv, score) = player.choose(history, random.bits());
            plies.push((R::pack(mv), score as i16));
            let is_own_turn = (history.moves.len() - start).is_multiple_of(2);
            if is_own_turn && !history.rules.is_forced(history.now()) {
                plies.push(TAKE_BACK);
                break;
            }
            history.push(mv);
        }
    }
    while history.moves.len() > start {
        plies.push(TAKE_BACK);
        history.pop();
    }
}

fn play<R: Tactics>(history: &History<R>, number: u32, player: &mut Player) -> Played {
    let (mut history, mut random) = (history.clone(), Random::new(mix(number.into())));
    let (opening, played_out) = (2 + random.below(11), random.below(PLAYED_OUT) == 0);
    let reckless = random.below(RECKLESS) == 0;
    let (mut plies, mut umpire) = (Vec::new(), Umpire::new::<R>());
    player.new_game::<R>();
    loop {
        let (ply, mut judged) = (history.moves.len(), None);
        if random.below(SIDE_LINE) == 0 && !history.rules.is_forced(history.now()) {
            side_line(&mut history, &mut plies, player, &mut random);
        }
        let (mv, score) = if ply < opening || random.below(WHIM) == 0 {
            let moves = history.legal_moves();
            let mut draw = || moves[random.below(moves.len())];
            (if reckless { draw() } else { player.sound_move(&history, draw) }, RANDOM)
        } else {
            let (mv, score) = player.choose(&history, random.bits());
            let for_first = if ply % 2 == 0 { score } else { -score };
            judged = umpire.judge(ply, for_first).filter(|_| !played_out);
            (mv, score as i16)
        };
        plies.push((R::pack(mv), score));
        history.push(mv);
        if let Some(result) = result(&history).or(judged) {
            return Played { start: number, result, plies };
        }
    }
}

/// Plays until `file` holds `count` games. The same seed gives the same file, however often cut.
pub fn fill(name: &str, strength: &Strength, seed: u64, count: u64, file: &Path) -> Result<()> {
    let mut out = std::fs::OpenOptions::new().create(true).append(true).open(file)?;
    let (done, length) = GameFile::open(file).map(|games| (games.count(), games.whole_bytes()))?;
    out.set_len(length as u64)?;
    let (bar, began) = (ProgressBar::new(count).with_position(done as u64), Instant::now());
    let numbers: Vec<_> = (done as u64..count).map(|index| mix(mix(seed) ^ index) as u32).collect();
    let mut plies = 0;
    for numbers in numbers.chunks(GAMES_PER_WRITE) {
        let games = numbers.par_iter().map_init(
            || strength.player(),
            |player, &number| with_tactics!(start(name, number).any_history(), history => play(history, number, player)),
        );
        for game in games.collect::<Vec<_>>() {
            out.write_all(&game.to_bytes())?;
            plies += game.plies.iter().filter(|&&ply| ply != TAKE_BACK).count();
            bar.inc(1);
        }
    }
    bar.finish_and_clear();
    let [games, positions] =
        [numbers.len(), plies].map(|count| count as f64 / began.elapsed().as_secs_f64());
    println!("{} games: {games:.1} games and {positions:.0} positions a second", numbers.len());
    Ok(())
}
