use std::path::Path;

use anyhow::{Context, Result};
use hansu::ai::eval::{Features, Network, Weights};
use hansu::ai::levels::Budget;
use hansu::ai::search::{Memory, Search};
use hansu::ai::tactics::Tactics;
use hansu::{History, Limits};

use crate::starts::{start, with_two_players};

/// Reads a network's file, and lays it out for the search.
pub fn load(name: &str, path: &Path) -> Result<(Weights, Network)> {
    fn parse<R: Features>(_: &History<R>, bytes: &[u8]) -> Option<(Weights, Network)> {
        let weights = Weights::from_bytes::<R>(bytes)?;
        let network = Network::new::<R>(&weights);
        Some((weights, network))
    }
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    with_two_players!(start(name, 0), history => parse(history, &bytes))
        .with_context(|| format!("{} is not a network for {name}", path.display()))
}

/// The search with a fixed number of nodes, which keeps its tables for the length of a game.
pub struct Player {
    network: Option<Network>,
    memory: Memory,
    nodes: u64,
}

impl Player {
    /// With no file, it plays by the hand-written weights.
    pub fn new(name: &str, file: Option<&Path>, nodes: u64) -> Result<Self> {
        let network = file.map(|path| load(name, path)).transpose()?.map(|(_, network)| network);
        Ok(Self { network, memory: Memory::default(), nodes })
    }

    pub fn new_game<R: Tactics>(&mut self) {
        self.memory.reset::<R>(self.nodes * 4);
    }

    /// It finishes the depth in which it passes its nodes, so that the score is a whole depth's.
    pub fn choose<R: Tactics>(&mut self, history: &History<R>, seed: u64) -> (R::Move, i32) {
        let nodes =
            if history.rules.count_moves(&history.now().position) == 1 { 0 } else { self.nodes };
        let budget = Budget { seed, ..Budget::new(&Limits::nodes(self.nodes * 4)) };
        let network = self.network.as_ref();
        let found =
            Search::new(history.rules, &history.frames, network, &mut self.memory, budget, 0.0)
                .run(&mut |found| found.nodes * 3 < nodes * 2);
        (found.moves[0].line[0], found.moves[0].score)
    }
}
