//! `Engine`: what is kept between searches, and the way from a game to a suggestion.

use std::collections::BTreeMap;

use super::eval::{Network, Weights};
use super::levels::Budget;
use super::limits::Limits;
use super::search::{Search, SearchResult, SearchTables};
use super::suggestion::{Line, Suggestion};
use super::tactics::Tactics;
use super::timer::{Clock, Timer};
use super::{assets, coach, score};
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
    tables: SearchTables,
    /// The variant and rules that `tables` were filled under, if the next search may reuse them.
    tables_for: Option<(Variant, Object)>,
    /// The files that JavaScript has handed over, by name.
    pub(crate) files: BTreeMap<String, Vec<u8>>,
    network: Option<(Variant, Network)>,
    pub(crate) clock: Clock,
}

/// Is called after each depth, with a function that gives the answer so far. That takes work, so
/// it is only made on request. Returning false stops the search.
pub(crate) type Progress<'a, T> = &'a mut dyn FnMut(&dyn Fn() -> T) -> bool;

/// A search's result with its moves described, which makes it the same type in every game.
pub(crate) struct BestLines {
    pub lines: Vec<Line>,
    pub depth: u32,
    pub nodes: u64,
}

impl BestLines {
    pub fn describe<R: Notation>(
        rules: &R,
        root: &R::Position,
        found: &SearchResult<R::Move>,
    ) -> Self {
        let lines = found.moves.iter().map(|best| {
            let moves = best.line.iter().scan(*root, |position, &mv| {
                let described = rules.describe(position, mv);
                *position = rules.play(position, mv);
                Some(described)
            });
            Line {
                moves: moves.collect(),
                score: best.score,
                mate: score::moves_to_end(best.score),
            }
        });
        Self { lines: lines.collect(), depth: found.depth, nodes: found.nodes }
    }
}

/// A game's search. Every game with `Tactics` has the shared one.
pub(crate) trait FindMoves: Notation {
    fn find_moves(
        history: &History<Self>,
        variant: Variant,
        engine: &mut Engine,
        limits: &Limits,
        progress: Progress<BestLines>,
    ) -> BestLines;
}

impl<R: Tactics + Notation> FindMoves for R {
    fn find_moves(
        history: &History<Self>,
        variant: Variant,
        engine: &mut Engine,
        limits: &Limits,
        progress: Progress<BestLines>,
    ) -> BestLines {
        let describe = |found: &SearchResult<_>| {
            BestLines::describe(&history.rules, &history.now().position, found)
        };
        let mut search = engine.search(variant, history.rules, &history.frames, limits);
        describe(&search.run(&mut |found| progress(&|| describe(found))))
    }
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
        progress: Progress<Suggestion>,
    ) -> Result<Suggestion> {
        if game.is_over() {
            return Err(Error::game_over());
        }
        let timer = Timer::start(self.clock, limits);
        let explain = |BestLines { lines, depth, nodes }| {
            let time_ms = timer.elapsed_ms();
            let reasons = coach::praise(game, &(&lines[0]).into());
            Suggestion { lines, depth, nodes, time_ms, reasons }
        };
        let progress: Progress<BestLines> = &mut |so_far| progress(&|| explain(so_far()));
        Ok(explain(with_history!(game.any_history(), history => {
            FindMoves::find_moves(history, game.variant(), self, limits, progress)
        })))
    }

    /// Sets up a search of the position in the last of `frames`.
    pub(crate) fn search<R: Tactics + Notation>(
        &mut self,
        variant: Variant,
        rules: R,
        frames: &[Frame<R>],
        limits: &Limits,
    ) -> Search<'_, R> {
        let timer = Timer::start(self.clock, limits);
        self.load_network::<R>(variant);
        self.prepare_tables(variant, &rules, limits);
        let network = self.network.as_ref().map(|(_, network)| network);
        let endgame = frames.last().and_then(|frame| rules.endgame_name(&frame.position));
        let endgame =
            endgame.filter(|_| limits.level >= 10).and_then(|name| assets::find(&self.files, name));
        Search::new(rules, frames, network, &mut self.tables, Budget::new(limits), timer)
            .with_endgame(endgame)
    }

    fn load_network<R: Tactics>(&mut self, variant: Variant) {
        if self.network.as_ref().is_none_or(|(loaded, _)| *loaded != variant) {
            let bytes = variant.info().network.and_then(|name| assets::find(&self.files, name));
            let weights = bytes.and_then(Weights::from_bytes::<R>);
            self.network = weights.map(|weights| (variant, Network::new::<R>(&weights)));
        }
    }

    /// Keeps the tables of the last search if this one may use them, and else clears them.
    fn prepare_tables<R: Tactics + Notation>(
        &mut self,
        variant: Variant,
        rules: &R,
        limits: &Limits,
    ) {
        // Below level 10 the scores have noise in them, so they must not mix with exact ones.
        let may_share = (limits.remembers || !limits.repeatable()) && limits.level >= 10;
        let tables_for = may_share.then(|| (variant, options::to_object(&rules.options())));
        let budget = Budget::new(limits);
        let by_time = if may_share { (budget.time_ms * NODES_PER_MS) as u64 } else { u64::MAX };
        let by_depth = 1 << (budget.level.depth + 7).min(32);
        let nodes = budget.level.nodes.min(by_time).min(by_depth);
        if tables_for.is_none() || tables_for != self.tables_for || !self.tables.holds(nodes) {
            self.tables.reset::<R>(nodes);
        }
        self.tables_for = tables_for;
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    thread_local! {
        static NOW: Cell<f64> = const { Cell::new(0.0) };
    }

    /// Searches by a clock on which a millisecond passes each time that it is read.
    fn suggest(variant: Variant, limits: &Limits) -> Suggestion {
        let clock = Clock(|| NOW.replace(NOW.get() + 1.0));
        Engine { clock, ..Engine::default() }.suggest(&Game::new(variant), limits).unwrap()
    }

    #[test]
    fn a_search_ends_as_soon_as_it_sees_that_its_time_is_up() {
        for &variant in Variant::ALL {
            let [short, long] = [20.0, 200.0].map(|limit| {
                let found = suggest(variant, &Limits::time_ms(limit));
                // Two more readings start and stop the timer of the whole suggestion.
                assert_eq!(found.time_ms, limit + 2.0, "{variant}");
                found
            });
            assert!(long.nodes > 5 * short.nodes, "{variant}");
        }
    }

    #[test]
    fn with_no_limit_a_search_takes_one_second() {
        assert_eq!(suggest(Variant::International, &Limits::default()).time_ms, 1002.0);
    }

    #[test]
    fn with_no_time_the_first_ply_is_still_searched() {
        for &variant in Variant::ALL {
            let found = suggest(variant, &Limits::time_ms(0.0));
            assert!(found.depth >= 1, "{variant}");
            assert!(Game::new(variant).legal_moves().contains(found.best()), "{variant}");
        }
    }

    #[test]
    fn the_first_limit_that_is_reached_ends_the_search() {
        let both = |time_ms, nodes| {
            let limits = Limits { nodes: Some(nodes), ..Limits::time_ms(time_ms) };
            suggest(Variant::Janggi, &limits)
        };
        assert_eq!(both(1000.0, 5000).nodes, 5000);
        assert_eq!(both(5.0, 1_000_000).time_ms, 7.0);
    }
}
