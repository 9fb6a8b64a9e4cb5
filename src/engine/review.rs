//! Judges a played move against the best one.

use serde::{Deserialize, Serialize};

use super::coach::grade::{self, Grade};
use super::coach::{Reasons, blame, grade_of, praise};
use super::levels::Budget;
use super::limits::{Limits, StopFlag};
use super::proof::Proven;
use super::score;
use super::suggest::{BestLines, Engine};
use super::suggestion::Line;
use super::tactics::Tactics;
use super::timer::Timer;
use crate::core::data::Move;
use crate::core::history::History;
use crate::core::notation::Notation;
use crate::core::{Moves, repeats};
use crate::game::Game;
use crate::variants::{Variant, with_history};

/// A missed or allowed forced win counts as this much.
const MOST_LOSS: i32 = 2000;
/// Two searches of one move differ by this much, so a move that is no further behind is the best.
const SAME_SCORE: i32 = 4;
/// A line grows by one move for each ply that the review goes back, up to this many.
const LONGEST_LINE: usize = 30;
/// A position that has come again within this many plies may well come a third time.
const REPEATING_PLIES: usize = 40;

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
    /// The same after the best move.
    #[serde(default)]
    pub best_chances: f64,
    /// The plies that were looked ahead for the best move, with those that the game itself showed.
    #[serde(default)]
    pub depth: u32,
    /// From 0 to 100.
    pub accuracy: f64,
    /// What the move achieves, or from an inaccuracy down, what is wrong with it.
    pub reasons: Reasons,
}

/// A line, and how many plies ahead its score looks.
#[derive(Clone)]
pub(crate) struct Finding {
    pub line: Line,
    pub depth: u32,
}

impl Finding {
    pub fn new(moves: Vec<Move>, score: i32, depth: u32) -> Self {
        let (mate, proven) = (score::moves_to_end(score), Proven::of_score(score));
        Self { line: Line { moves, score, mate, proven }, depth }
    }

    /// The same finding from one ply earlier, where the opponent plays `mv`.
    fn after(self, mv: Move) -> Self {
        let moves = std::iter::once(mv).chain(self.line.moves).take(LONGEST_LINE).collect();
        Self::new(moves, score::shifted(-self.line.score, -1), self.depth + 1)
    }

    /// Of two findings about one move, a proof counts for more, and else the deeper one.
    fn certainty(&self) -> (bool, u32) {
        (score::is_forced(self.line.score), self.depth)
    }
}

/// What is asked about the last move of a game.
pub(crate) struct Question<'a> {
    pub variant: Variant,
    pub limits: &'a Limits,
    /// What the review of the later moves has shown of this one.
    hindsight: Option<Finding>,
    /// Whether a played line would be marked down beside a best one.
    is_fault: &'a dyn Fn(&Line, &Line) -> bool,
    /// Is called after each depth. Returning false stops the search.
    pub should_continue: &'a mut dyn FnMut() -> bool,
}

/// The played move, and the best of the others. That is the played one again if there is no other.
pub(crate) struct Comparison {
    pub best: Line,
    pub played: Line,
    /// Of the better of the two.
    pub depth: u32,
}

/// A game's way of comparing the last move with the others that could have been played.
pub(crate) trait CompareMoves: Notation {
    fn compare(history: &History<Self>, engine: &mut Engine, question: Question) -> Comparison;
}

impl Engine {
    /// Judges each move of a game. The limits are for each move.
    ///
    /// It works from the last move back, so each move is judged by what came of it. A move that
    /// seems to be a fault is searched again, with up to four times the nodes or two more plies.
    /// If [`Limits::stop`] ends it early, it gives the last moves only, as many as it has judged
    /// in full.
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
        let mut later = None;
        while let Some(review) = self.review_last(&mut game, limits, later, &mut || true)
            && !limits.stop.as_ref().is_some_and(StopFlag::is_set)
        {
            later = Some(Finding { line: review.best.clone(), depth: review.depth });
            reviews.push(review);
        }
        reviews.reverse();
        reviews
    }

    /// Judges the last move, if there is one, and takes it back. `later` is the best line that is
    /// known from the position after it.
    pub(crate) fn review_last(
        &mut self,
        game: &mut Game,
        limits: &Limits,
        later: Option<Finding>,
        should_continue: &mut dyn FnMut() -> bool,
    ) -> Option<MoveReview> {
        let (ply, variant) = (game.plies().checked_sub(1)?, game.variant());
        let after = game.clone();
        while game.plies() > ply {
            game.retreat();
        }
        let judge = |played: &Line, best: &Line| grade_of(game, &played.into(), &best.into());
        let question = Question {
            variant,
            limits,
            hindsight: later.zip(after.history().pop()).map(|(later, mv)| later.after(mv)),
            is_fault: &|played, best| {
                !is_best(played, best) && judge(played, best).0 != Grade::Good
            },
            should_continue,
        };
        let Comparison { mut best, played, depth } = with_history!(after.any_history(), history => {
            CompareMoves::compare(history, self, question)
        });
        let (grade, accuracy) = if is_best(&played, &best) {
            best = played.clone();
            (Grade::Best, 100.0)
        } else {
            judge(&played, &best)
        };
        let reasons = match grade {
            Grade::Best | Grade::Good => praise(game, &(&played).into()),
            _ => blame(game, &(&played).into(), &(&best).into()),
        };
        let chances = |line: &Line| (1000.0 * grade::chances(variant, line.score)).round() / 1000.0;
        Some(MoveReview {
            ply,
            loss: (best.score - played.score).min(MOST_LOSS),
            forced: game.legal_moves().len() == 1,
            chances: chances(&played),
            best_chances: chances(&best),
            depth,
            played,
            best,
            grade,
            accuracy,
            reasons,
        })
    }
}

fn is_best(played: &Line, best: &Line) -> bool {
    let margin = if score::is_forced(best.score) { 0 } else { SAME_SCORE };
    played.score + margin >= best.score
}

/// The first moves that one search chooses among.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Among {
    Played,
    Others,
}

impl<R: Tactics + Notation> CompareMoves for R {
    fn compare(history: &History<Self>, engine: &mut Engine, question: Question) -> Comparison {
        let (rules, ply) = (history.rules, history.moves.len() - 1);
        let (root, played) = (&history.frames[ply].position, history.moves[ply]);
        // The search takes a position that comes again for the end of the game. That is not so
        // until the players have begun to repeat, so until then it is shown no earlier ones.
        let has_repeated = |at: usize| repeats(&rules, &history.frames[..=at], at).next().is_some();
        let is_repeating = (ply.saturating_sub(REPEATING_PLIES)..=ply).any(has_repeated);
        let frames = &history.frames[if is_repeating { 0 } else { ply }..=ply];
        let Question { variant, limits, hindsight, is_fault, should_continue } = question;
        compare_by(limits, hindsight, is_fault, &mut |among, limits| {
            let mut moves = Moves::new();
            rules.legal_moves(root, &mut moves);
            moves.retain(|mv| (*mv == played) == (among == Among::Played));
            moves.first()?;
            let timer = Timer::start(engine.clock, limits);
            let mut search = engine.search(variant, rules, frames, limits, timer);
            let mut found = search.run_among(&moves, &mut |_| should_continue());
            search.lengthen(&mut found.moves[0].line, found.depth);
            let line = BestLines::describe(&rules, root, &found).lines.remove(0);
            Some(Finding { line, depth: found.depth })
        })
    }
}

/// Takes a first look, in which hindsight stands in for a search of the played move. If that move
/// then seems to be a fault, both it and the others get a deeper one.
fn compare_by(
    limits: &Limits,
    hindsight: Option<Finding>,
    is_fault: &dyn Fn(&Line, &Line) -> bool,
    search: &mut dyn FnMut(Among, &Limits) -> Option<Finding>,
) -> Comparison {
    let first_look = share(limits, 1.0 / 6.0, 0.5, 0);
    let mut played =
        hindsight.or_else(|| search(Among::Played, &first_look)).expect("the played move is legal");
    let mut other = search(Among::Others, &first_look).unwrap_or_else(|| played.clone());
    if is_fault(&played.line, &other.line) {
        let again = search(Among::Played, &share(limits, 1.0 / 4.0, 1.0, 2));
        played = again.filter(|again| again.certainty() >= played.certainty()).unwrap_or(played);
    }
    if is_fault(&played.line, &other.line) {
        other = search(Among::Others, &share(limits, 5.0 / 12.0, 2.0, 2)).unwrap_or(other);
    }
    let depth = if is_best(&played.line, &other.line) { played.depth } else { other.depth };
    Comparison { best: other.line, played: played.line, depth }
}

/// The limits of one search: parts of a move's time and nodes, and plies on top of its depth.
fn share(limits: &Limits, time: f64, nodes: f64, plies: u32) -> Limits {
    let time_ms = Budget::new(limits).time_ms;
    Limits {
        time_ms: time_ms.is_finite().then_some(time_ms * time),
        nodes: limits.nodes.map(|all| (all as f64 * nodes).ceil() as u64),
        depth: limits.depth.map(|depth| depth.saturating_add(plies)),
        lines: 1,
        clock: None,
        ..limits.clone()
    }
}
