//! Judges a played move against the best one.

use serde::{Deserialize, Serialize};

use super::coach::grade::{self, Grade};
use super::coach::{Reasons, blame, praise};
use super::levels::Budget;
use super::limits::{Limits, StopFlag};
use super::suggest::{BestLines, Engine};
use super::suggestion::Line;
use super::tactics::Tactics;
use super::timer::Timer;
use crate::core::history::History;
use crate::core::notation::Notation;
use crate::game::Game;
use crate::variants::{Variant, with_history};

/// A missed or allowed forced win counts as this much.
const MOST_LOSS: i32 = 2000;

/// A played move, judged.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct MoveReview {
    /// The move's index in the game's history.
    pub ply: usize,
    /// The move, and what it leads to.
    pub played: Line,
    /// The best move found, which may be the played one.
    pub best: Line,
    /// The score that the move gave away, from 0 to 2,000.
    pub loss: i32,
    /// How much that matters.
    pub grade: Grade,
    /// Whether it was the only legal move.
    pub forced: bool,
    /// The mover's prospects after the move, from 0 to 1.
    pub chances: f64,
    /// From 0 to 100.
    pub accuracy: f64,
    /// What the move achieves, or from an inaccuracy down, what is wrong with it.
    pub reasons: Reasons,
}

/// Is called after each depth. Returning false stops the search.
pub(crate) type ShouldContinue<'a> = &'a mut dyn FnMut() -> bool;

/// A game's way of comparing two moves.
pub(crate) trait CompareMoves: Notation {
    /// The lines of the best move and of the last one played, in the position before it.
    fn compare(
        history: &History<Self>,
        variant: Variant,
        engine: &mut Engine,
        limits: &Limits,
        should_continue: ShouldContinue,
    ) -> [Line; 2];
}

impl Engine {
    /// Judges each move of a game. The limits are for each move.
    ///
    /// It works from the last move back. If [`Limits::stop`] ends it early, it gives the last
    /// moves only, as many as it has judged in full.
    ///
    /// ```
    /// use hansu::{Engine, Game, Limits, Variant};
    ///
    /// let mut game = Game::new(Variant::English);
    /// game.play("11-15")?;
    /// let reviews = Engine::default().review(&game, &Limits::depth(6));
    /// assert_eq!(reviews[0].played.moves[0].id, "11-15");
    /// # Ok::<(), hansu::Error>(())
    /// ```
    pub fn review(&mut self, game: &Game, limits: &Limits) -> Vec<MoveReview> {
        let mut game = game.clone();
        let mut reviews = Vec::new();
        while let Some(review) = self.review_last(&mut game, limits, &mut || true)
            && !limits.stop.as_ref().is_some_and(StopFlag::is_set)
        {
            reviews.push(review);
        }
        reviews.reverse();
        reviews
    }

    /// Judges the last move, if there is one, and takes it back.
    pub(crate) fn review_last(
        &mut self,
        game: &mut Game,
        limits: &Limits,
        should_continue: ShouldContinue,
    ) -> Option<MoveReview> {
        let (ply, variant) = (game.plies().checked_sub(1)?, game.variant());
        let [mut best, played] = with_history!(game.any_history(), history => {
            CompareMoves::compare(history, variant, self, limits, should_continue)
        });
        while game.plies() > ply {
            game.retreat();
        }
        let (grade, accuracy) = if played.score >= best.score {
            best = played.clone();
            (Grade::Best, 100.0)
        } else {
            grade::judge(variant, best.score, played.score)
        };
        let reasons = match grade {
            Grade::Best | Grade::Good => praise(game, &(&played).into()),
            _ => blame(game, &(&played).into(), &(&best).into()),
        };
        Some(MoveReview {
            ply,
            loss: (best.score - played.score).min(MOST_LOSS),
            forced: game.legal_moves().len() == 1,
            chances: (1000.0 * grade::chances(variant, played.score)).round() / 1000.0,
            played,
            best,
            grade,
            accuracy,
            reasons,
        })
    }
}

/// Half of the work finds the best move. The other half takes the played one to the same depth.
impl<R: Tactics + Notation> CompareMoves for R {
    fn compare(
        history: &History<Self>,
        variant: Variant,
        engine: &mut Engine,
        limits: &Limits,
        should_continue: ShouldContinue,
    ) -> [Line; 2] {
        let (rules, ply) = (history.rules, history.moves.len() - 1);
        let (frames, played) = (&history.frames[..=ply], history.moves[ply]);
        let time_ms = Budget::new(limits).time_ms;
        let half = Limits {
            time_ms: time_ms.is_finite().then_some(time_ms / 2.0),
            nodes: limits.nodes.map(|nodes| nodes.div_ceil(2)),
            lines: 1,
            clock: None,
            ..limits.clone()
        };
        let timer = Timer::start(engine.clock, &half);
        let best =
            engine.search(variant, rules, frames, &half, timer).run(&mut |_| should_continue());
        let own = if best.moves[0].line[0] == played {
            best.clone()
        } else {
            let timer = Timer::start(engine.clock, &half);
            let mut search = engine.search(variant, rules, frames, &half, timer);
            search.run_among(&[played], &mut |found| should_continue() && found.depth < best.depth)
        };
        [best, own]
            .map(|found| BestLines::describe(&rules, &frames[ply].position, &found).lines.remove(0))
    }
}
