//! The search as it plays training games and duels.

use std::path::Path;

use anyhow::{Context, Result};
use hansu::engine::eval::{Features, Network, Weights};
use hansu::engine::levels::Budget;
use hansu::engine::search::{Search, SearchTables};
use hansu::engine::tactics::Tactics;
use hansu::engine::timer::{Clock, Timer};
use hansu::variants::with_tactics;
use hansu::{History, Limits};

use crate::starts::start;

/// The plies of a glance, and the most that a sound move loses in it.
const GLANCE: u32 = 2;
const SOUND: i32 = 50;

/// Reads a network's file, and lays it out for the search.
pub fn load(name: &str, path: &Path) -> Result<(Weights, Network)> {
    fn parse<R: Features>(_: &History<R>, bytes: &[u8]) -> Option<(Weights, Network)> {
        let weights = Weights::from_bytes::<R>(bytes)?;
        let network = Network::new::<R>(&weights);
        Some((weights, network))
    }
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    with_tactics!(start(name, 0).any_history(), history => parse(history, &bytes))
        .with_context(|| format!("{} is not a network for {name}", path.display()))
}

/// How a player judges positions, and how long it searches.
pub struct Strength {
    network: Option<Network>,
    nodes: u64,
}

impl Strength {
    /// With no file, it plays by the hand-written weights.
    pub fn new(name: &str, file: Option<&Path>, nodes: u64) -> Result<Self> {
        let network = file.map(|path| load(name, path)).transpose()?.map(|(_, network)| network);
        Ok(Self { network, nodes })
    }

    pub fn player(&self) -> Player<'_> {
        Player {
            network: self.network.as_ref(),
            tables: SearchTables::default(),
            nodes: self.nodes,
        }
    }
}

/// The search with a fixed number of nodes, which keeps its tables for the length of a game.
pub struct Player<'a> {
    network: Option<&'a Network>,
    tables: SearchTables,
    nodes: u64,
}

impl Player<'_> {
    pub fn new_game<R: Tactics>(&mut self) {
        self.tables.reset::<R>(self.nodes * 4);
    }

    fn search<R: Tactics>(&mut self, history: &History<R>, limits: &Limits) -> Search<'_, R> {
        let budget = Budget::new(limits);
        let timer = Timer::start(Clock::default(), limits);
        Search::new(history.rules, &history.frames, self.network, &mut self.tables, budget, timer)
    }

    /// It finishes the depth in which it passes its nodes, so that the score is a whole depth's.
    pub fn choose<R: Tactics>(&mut self, history: &History<R>, seed: u64) -> (R::Move, i32) {
        let nodes =
            if history.rules.count_moves(&history.now().position) == 1 { 0 } else { self.nodes };
        let mut limits = Limits::nodes(self.nodes * 4);
        limits.seed = seed;
        let found = self.search(history, &limits).run(&mut |found| found.nodes * 3 < nodes * 2);
        (found.moves[0].line[0], found.moves[0].score)
    }

    /// It stops when its nodes are spent, as a search by the clock does.
    pub fn choose_strictly<R: Tactics>(&mut self, history: &History<R>) -> (R::Move, i32) {
        let has_choice = history.rules.count_moves(&history.now().position) > 1;
        let found = self.search(history, &Limits::nodes(self.nodes)).run(&mut |_| has_choice);
        (found.moves[0].line[0], found.moves[0].score)
    }

    /// The first of a few moves from `draw` that a glance finds nearly as good as the best.
    pub fn sound_move<R: Tactics>(
        &mut self,
        history: &History<R>,
        draw: impl FnMut() -> R::Move,
    ) -> R::Move {
        let mut search = self.search(history, &Limits::depth(GLANCE));
        let best = search.run(&mut |_| true).moves.swap_remove(0);
        let sound = |&mv: &R::Move| {
            search.run_among(&[mv], &mut |_| true).moves[0].score >= best.score - SOUND
        };
        std::iter::repeat_with(draw).take(4).find(sound).unwrap_or(best.line[0])
    }
}
