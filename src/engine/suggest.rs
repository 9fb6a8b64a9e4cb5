//! `Engine`: what is kept between searches, and the way from a game to a suggestion.

use std::any::Any;
use std::collections::BTreeMap;

use super::eval::{Network, Weights};
use super::levels::Budget;
use super::limits::Limits;
use super::proof::{DrawProver, Proven};
use super::search::{Deepening, Search, SearchResult, SearchTables};
use super::suggestion::{Line, Suggestion};
use super::tactics::{EndgameFiles, Tactics};
use super::timer::{Clock, Interrupt, Timer};
use super::{assets, book, coach, score};
use crate::core::error::{Error, Result};
use crate::core::history::History;
use crate::core::notation::Notation;
use crate::core::options::{self, Object};
use crate::core::{Frame, Moves, text};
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

/// One suggestion in the making. If its search is interrupted, another can go on with it.
pub(crate) struct Thinking {
    pub timer: Timer,
    /// The `Deepening` of the last search.
    deepening: Option<Box<dyn Any>>,
}

impl Thinking {
    pub fn start(engine: &Engine, limits: &Limits, interrupt: Option<Interrupt>) -> Self {
        Self {
            timer: Timer::start(engine.clock, limits).with_interrupt(interrupt),
            deepening: None,
        }
    }

    /// Whether going on loses little, because the tables still hold the work done.
    pub fn can_resume(variant: Variant, limits: &Limits) -> bool {
        variant.info().network.is_some() && limits.shares_tables()
    }
}

/// A search's result with its moves described, which makes it the same type in every game.
pub(crate) struct BestLines {
    pub lines: Vec<Line>,
    pub proven: Option<Proven>,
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
                proven: Proven::of_score(best.score),
            }
        });
        let lines: Vec<_> = lines.collect();
        Self { proven: lines[0].proven, lines, depth: found.depth, nodes: found.nodes }
    }
}

/// The moves that a suggestion may choose among.
pub(crate) fn first_moves<R: Notation>(
    history: &History<R>,
    limits: &Limits,
) -> Result<Moves<R::Move>> {
    let mut moves = history.legal_moves();
    if !limits.moves.is_empty() {
        let read = |text: &String| history.rules.read_move(&history.now().position, text);
        let wanted = limits.moves.iter().map(read).collect::<Result<Vec<_>>>()?;
        moves.retain(|mv| wanted.contains(mv));
    }
    Ok(moves)
}

/// A game's search. Every game with `Tactics` has the shared one.
pub(crate) trait FindMoves: Notation {
    fn find_moves(
        history: &History<Self>,
        variant: Variant,
        engine: &mut Engine,
        limits: &Limits,
        thinking: &mut Thinking,
        progress: Progress<BestLines>,
    ) -> Result<BestLines>;
}

impl<R: Tactics + Notation + 'static> FindMoves for R {
    fn find_moves(
        history: &History<Self>,
        variant: Variant,
        engine: &mut Engine,
        limits: &Limits,
        thinking: &mut Thinking,
        progress: Progress<BestLines>,
    ) -> Result<BestLines> {
        let (rules, frames, root) = (history.rules, &history.frames, &history.now().position);
        let moves = first_moves(history, limits)?;
        let mut search = engine.search(variant, rules, frames, limits, thinking.timer.clone());
        let endgame = search.endgame();
        let describe = |found: &SearchResult<_>| {
            let mut best = BestLines::describe(&rules, root, found);
            let prover = || DrawProver::new(rules, frames, endgame);
            for (line, searched) in best.lines.iter_mut().zip(&found.moves) {
                if line.score == 0 && prover().is_draw_after(searched.line[0]) {
                    line.proven = Some(Proven::Draw);
                }
            }
            if best.lines[0].score == 0 && prover().is_draw() {
                best.proven = Some(Proven::Draw);
            }
            // A move that was left out may save the game.
            if best.proven == Some(Proven::Loss) && moves.len() < rules.count_moves(root) {
                best.proven = None;
            }
            best
        };
        let earlier = thinking.deepening.take().and_then(|earlier| earlier.downcast().ok());
        let mut deepening: Box<Deepening<R::Move>> =
            earlier.unwrap_or_else(|| Box::new(search.begin(&moves)));
        search.deepen(&mut deepening, &mut |found| progress(&|| describe(found)));
        let mut found = deepening.found.clone();
        found.moves.iter_mut().for_each(|root| search.lengthen(&mut root.line, found.depth));
        let best = describe(&found);
        thinking.deepening = Some(deepening);
        Ok(best)
    }
}

impl Engine {
    /// Searches a game's present position. It is an error if the game is over, or if one of
    /// [`Limits::moves`] is not legal.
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
        let mut thinking = Thinking::start(self, limits, None);
        self.suggest_with(game, limits, &mut thinking, &mut |_| true)
    }

    pub(crate) fn suggest_with(
        &mut self,
        game: &Game,
        limits: &Limits,
        thinking: &mut Thinking,
        progress: Progress<Suggestion>,
    ) -> Result<Suggestion> {
        if game.is_over() {
            return Err(Error::game_over());
        }
        limits.moves.iter().try_for_each(|mv| text::check_length(mv))?;
        let timer = thinking.timer.clone();
        let explain = |BestLines { lines, proven, depth, nodes }, book| {
            let time_ms = timer.elapsed_ms();
            let reasons = coach::praise(game, &(&lines[0]).into());
            Suggestion { lines, proven, book, depth, nodes, time_ms, reasons }
        };
        if let Some(found) = self.look_up(game, limits)? {
            return Ok(explain(found, true));
        }
        let progress: Progress<BestLines> = &mut |so_far| progress(&|| explain(so_far(), false));
        let found = with_history!(game.any_history(), history => {
            FindMoves::find_moves(history, game.variant(), self, limits, thinking, progress)
        });
        Ok(explain(found?, false))
    }

    /// The opening book's answer, if the limits ask for it and it has one.
    fn look_up(&self, game: &Game, limits: &Limits) -> Result<Option<BestLines>> {
        let book = assets::find(&self.files, &book::name(game.variant()));
        let Some(book) = book.filter(|_| limits.book) else { return Ok(None) };
        let id_of = |text: &String| Ok(game.clone().play(text)?.id);
        let wanted = limits.moves.iter().map(id_of).collect::<Result<Vec<_>>>()?;
        Ok(book::look_up(book, game, &wanted, limits))
    }

    /// Sets up a search of the position in the last of `frames`.
    pub(crate) fn search<R: Tactics + Notation>(
        &mut self,
        variant: Variant,
        rules: R,
        frames: &[Frame<R>],
        limits: &Limits,
        timer: Timer,
    ) -> Search<'_, R> {
        self.load_network::<R>(variant);
        let budget = Budget::with_levels(limits, R::TUNING.levels);
        self.prepare_tables(variant, &rules, limits, &budget);
        let network = self.network.as_ref().map(|(_, network)| network);
        let is_near = frames.last().is_some_and(|frame| rules.is_near_endgame(&frame.position));
        let file = |name| assets::find(&self.files, name).unwrap_or_default();
        let tables = variant.info().endgame.filter(|_| is_near && limits.level >= 10);
        let endgame = tables.map(|tables| EndgameFiles {
            results: file(tables.results),
            distances: tables.distances.map(file).unwrap_or_default(),
        });
        Search::new(rules, frames, network, &mut self.tables, budget, timer).with_endgame(endgame)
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
        budget: &Budget,
    ) {
        let may_share = limits.shares_tables();
        let tables_for = may_share.then(|| (variant, options::to_object(&rules.options())));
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
    use crate::{GameClock, Options};

    thread_local! {
        static NOW: Cell<f64> = const { Cell::new(0.0) };
    }

    /// A clock on which a millisecond passes each time that it is read.
    const TICKING: Clock = Clock(|| NOW.replace(NOW.get() + 1.0));

    fn suggest(variant: Variant, limits: &Limits) -> Suggestion {
        Engine { clock: TICKING, ..Engine::default() }.suggest(&Game::new(variant), limits).unwrap()
    }

    #[test]
    fn a_search_ends_as_soon_as_it_sees_that_its_time_is_up() {
        for &variant in Variant::ALL {
            let [short, long] = [20.0, 200.0].map(|limit| {
                let found = suggest(variant, &Limits::time_ms(limit));
                // One more reading gives the time taken.
                assert_eq!(found.time_ms, limit + 1.0, "{variant}");
                found
            });
            assert!(long.nodes > 5 * short.nodes, "{variant}");
        }
    }

    #[test]
    fn a_search_on_a_clock_takes_a_share_of_it() {
        for &variant in Variant::ALL {
            let found = suggest(variant, &Limits::clock(GameClock::new(3000.0)));
            assert!((40.0..300.0).contains(&found.time_ms), "{variant}: {}", found.time_ms);
        }
    }

    #[test]
    fn time_runs_out_during_a_first_ply_that_is_full_of_captures() {
        let options = Options::default().fen("W:WK31-50:BK1-20");
        let game = Game::with_options(Variant::International, options).unwrap();
        let mut engine = Engine { clock: TICKING, ..Engine::default() };
        let found = engine.suggest(&game, &Limits::time_ms(2.0)).unwrap();
        assert_eq!(found.time_ms, 3.0);
        assert!(found.nodes < 3000, "{}", found.nodes);
    }

    #[test]
    fn an_interrupted_search_goes_on_where_it_was() {
        thread_local! {
            static LOOKS: Cell<u32> = const { Cell::new(0) };
        }
        let every_hundredth_look = || LOOKS.replace((LOOKS.get() + 1) % 100) == 99;
        let limits = Limits { remembers: true, ..Limits::nodes(1_000_000) };
        for variant in [Variant::International, Variant::Janggi] {
            LOOKS.set(0);
            let (game, mut engine) = (Game::new(variant), Engine::default());
            let mut thinking = Thinking::start(&engine, &limits, Some(every_hundredth_look));
            let mut go_on = || engine.suggest_with(&game, &limits, &mut thinking, &mut |_| true);
            let slices: Vec<_> = (0..20).map(|_| go_on().unwrap()).collect();
            let whole = Engine::default().suggest(&game, &limits).unwrap();
            assert!(slices.is_sorted_by_key(|found| (found.depth, found.nodes)));
            assert!(slices[0].nodes < 60_000 && slices[19].nodes == whole.nodes);
            assert!(slices[19].depth + 2 >= whole.depth, "{variant}");
        }
    }

    #[test]
    fn with_no_limit_a_search_takes_one_second() {
        assert_eq!(suggest(Variant::International, &Limits::default()).time_ms, 1001.0);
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
        assert_eq!(both(5.0, 1_000_000).time_ms, 6.0);
    }
}
