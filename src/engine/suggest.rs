use std::collections::BTreeMap;

use super::eval::{Network, Weights};
use super::levels::Budget;
use super::search::{Found, Memory, Search};
use super::tactics::Tactics;
use super::{Limits, Line, Suggestion, assets, clock, coach, score};
use crate::core::Frame;
use crate::core::error::{Error, Result};
use crate::core::history::History;
use crate::core::notation::Notation;
use crate::core::options::{self, Object};
use crate::game::Game;
use crate::variants::{Variant, with_history};

/// About how many positions a search visits in a millisecond, for sizing its table.
const NODES_PER_MS: f64 = 2000.0;

/// The computer player. One that is kept between timed searches starts from what it knew.
#[derive(Default)]
pub struct Engine {
    memory: Memory,
    /// The game and rules that `memory` is about, if the next search may use it.
    subject: Option<(Variant, Object)>,
    /// The files that have been handed over, by name.
    pub(crate) files: BTreeMap<String, Vec<u8>>,
    network: Option<(Variant, Network)>,
}

/// Hears of the best answer so far, and stops the search by returning false.
pub(crate) type Progress<'a> = &'a mut dyn FnMut(&dyn Fn() -> Suggestion) -> bool;

/// A game's way of finding a move.
pub(crate) trait Thinker: Notation {
    fn think(
        history: &History<Self>,
        variant: Variant,
        engine: &mut Engine,
        limits: &Limits,
        progress: Progress,
    ) -> Suggestion;
}

impl Engine {
    /// Searches a game's present position. It is an error if the game is over.
    ///
    /// ```
    /// use hansu::{Engine, Game, Limits, Variant};
    ///
    /// let mut game = Game::new(Variant::International);
    /// let suggestion = Engine::default().suggest(&game, &Limits::depth(6))?;
    /// game.play(&suggestion.best().id)?;
    /// # Ok::<(), hansu::Error>(())
    /// ```
    pub fn suggest(&mut self, game: &Game, limits: &Limits) -> Result<Suggestion> {
        self.suggest_with(game, limits, &mut |_| true)
    }

    pub(crate) fn suggest_with(
        &mut self,
        game: &Game,
        limits: &Limits,
        progress: Progress,
    ) -> Result<Suggestion> {
        if game.is_over() {
            return Err(Error::game_over());
        }
        let explained = |found: Suggestion| Suggestion {
            reasons: coach::praise(game, &(&found.lines[0]).into()),
            ..found
        };
        let progress: Progress = &mut |so_far| progress(&|| explained(so_far()));
        Ok(explained(with_history!(game.any_history(), history => {
            Thinker::think(history, game.variant(), self, limits, progress)
        })))
    }

    /// A search of the position after the last of `frames`, with the memory that it may use.
    pub(crate) fn search<R: Tactics + Notation>(
        &mut self,
        variant: Variant,
        rules: R,
        frames: &[Frame<R>],
        limits: &Limits,
    ) -> Search<'_, R> {
        let (started, budget) = (clock::now(), Budget::new(limits));
        if self.network.as_ref().is_none_or(|(loaded, _)| *loaded != variant) {
            let bytes = variant.info().network.and_then(|name| assets::find(&self.files, name));
            let weights = bytes.and_then(Weights::from_bytes::<R>);
            self.network = weights.map(|weights| (variant, Network::new::<R>(&weights)));
        }
        // A lower level's blurred scores must neither meet sharp ones nor be kept.
        let shares = (limits.remembers || !limits.repeatable()) && limits.level >= 10;
        let subject = shares.then(|| (variant, options::to_object(&rules.options())));
        let by_time = if shares { (budget.time_ms * NODES_PER_MS) as u64 } else { u64::MAX };
        let by_depth = 1 << (budget.level.depth + 7).min(32);
        let nodes = budget.level.nodes.min(by_time).min(by_depth);
        if subject.is_none() || subject != self.subject || !self.memory.holds(nodes) {
            self.memory.reset::<R>(nodes);
        }
        self.subject = subject;
        let network = self.network.as_ref().map(|(_, network)| network);
        let endgame = frames.last().and_then(|frame| rules.endgame_name(&frame.position));
        let endgame =
            endgame.filter(|_| limits.level >= 10).and_then(|name| assets::find(&self.files, name));
        Search::new(rules, frames, network, &mut self.memory, budget, started).with_endgame(endgame)
    }
}

/// What a search of `position` found, in words.
pub(crate) fn describe<R: Notation>(
    rules: &R,
    position: &R::Position,
    found: &Found<R::Move>,
    started: f64,
) -> Suggestion {
    let lines = found.moves.iter().map(|root| {
        let moves = root.line.iter().scan(*position, |position, &mv| {
            let described = rules.describe(position, mv);
            *position = rules.play(position, mv);
            Some(described)
        });
        Line { moves: moves.collect(), score: root.score, mate: score::moves_to_end(root.score) }
    });
    let lines = lines.collect();
    Suggestion {
        lines,
        depth: found.depth,
        nodes: found.nodes,
        time_ms: clock::now() - started,
        reasons: coach::Reasons::default(),
    }
}

impl<R: Tactics + Notation> Thinker for R {
    fn think(
        history: &History<Self>,
        variant: Variant,
        engine: &mut Engine,
        limits: &Limits,
        progress: Progress,
    ) -> Suggestion {
        let (started, rules, position) = (clock::now(), &history.rules, &history.now().position);
        let found = engine
            .search(variant, *rules, &history.frames, limits)
            .run(&mut |found| progress(&|| describe(rules, position, found, started)));
        describe(rules, position, &found, started)
    }
}
