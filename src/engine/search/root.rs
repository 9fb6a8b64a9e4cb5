//! Iterative deepening over the moves of the position that was asked about.

use std::cmp::Reverse;

use super::Search;
use crate::core::{Moves, Random};
use crate::engine::score::{self, INFINITE, MAX_EVAL, WIN};
use crate::engine::tactics::Tactics;

#[derive(Clone, Debug)]
pub struct RootMove<M> {
    /// The move, then the expected play.
    pub line: Vec<M>,
    pub score: i32,
    /// The nodes that its searches took, each counted half as much as the next.
    pub effort: u64,
}

#[derive(Clone, Debug)]
pub struct SearchResult<M> {
    /// The best moves, best first.
    pub moves: Vec<RootMove<M>>,
    pub depth: u32,
    pub nodes: u64,
}

/// How far iterative deepening has come. A search that was stopped can go on from here.
pub struct Deepening<M> {
    /// Every first move, with the best at the front.
    roots: Vec<RootMove<M>>,
    /// How many lines of the next depth are finished.
    lines_done: usize,
    pub found: SearchResult<M>,
}

/// A score that falls by this much in one depth is a reason to think longer.
const WORRYING_DROP: i32 = 25;
/// What a first move gains in history for each doubling of its effort, and loses if it gives away
/// material.
const EFFORT_BONUS: i32 = 8000;
const UNSOUND_PENALTY: i32 = 15_000;
/// A move that has no alternative is searched only deep enough to give it a score.
const ONLY_MOVE_DEPTH: u32 = 10;

impl<R: Tactics> Search<'_, R> {
    /// Searches until the budget is spent. `report` is called after each depth, and stops the
    /// search by returning false.
    pub fn run(
        &mut self,
        report: &mut dyn FnMut(&SearchResult<R::Move>) -> bool,
    ) -> SearchResult<R::Move> {
        let mut moves = Moves::new();
        self.rules.moves(self.frame(), &mut moves);
        self.run_among(&moves, report)
    }

    /// `run`, choosing only among some legal moves.
    pub fn run_among(
        &mut self,
        moves: &[R::Move],
        report: &mut dyn FnMut(&SearchResult<R::Move>) -> bool,
    ) -> SearchResult<R::Move> {
        let mut deepening = self.begin(moves);
        self.deepen(&mut deepening, report);
        deepening.found
    }

    /// The start of a search among some legal moves.
    pub fn begin(&mut self, moves: &[R::Move]) -> Deepening<R::Move> {
        self.tables.table.next_search();
        let mut roots: Vec<_> =
            moves.iter().map(|&mv| RootMove { line: vec![mv], score: 0, effort: 0 }).collect();
        // The seed chooses between equal moves, because the first of them is kept.
        Random::new(self.budget.seed).shuffle(&mut roots);
        // The tables score many moves alike. Of those, the one that looks best should be played.
        if self.probe_endgame(0).is_some() {
            self.rank_without_search(&mut roots, false);
        }
        let found = SearchResult { moves: Vec::new(), depth: 0, nodes: self.nodes };
        Deepening { roots, lines_done: 0, found }
    }

    /// Searches one depth after another, until the budget is spent.
    pub fn deepen(
        &mut self,
        Deepening { roots, lines_done, found }: &mut Deepening<R::Move>,
        report: &mut dyn FnMut(&SearchResult<R::Move>) -> bool,
    ) {
        self.nodes = found.nodes;
        let wanted = self.budget.lines.min(roots.len());
        let is_only_move =
            self.rules.count_moves(&self.frame().position) == 1 && self.budget.time_ms.is_finite();
        let deepest =
            self.budget.level.depth.min(if is_only_move { ONLY_MOVE_DEPTH } else { u32::MAX });
        let is_in_tables = self.probe_endgame(0).is_some();
        for depth in found.depth + 1..=deepest {
            self.root_depth = depth as i32;
            let (last_best, last_score) = (roots[0].line[0], roots[0].score);
            if !is_in_tables {
                let leaders = if depth == 1 { 0 } else { wanted.max(2).min(roots.len()) };
                self.sort_by_promise(&mut roots[leaders..]);
            }
            for first in *lines_done..wanted {
                self.aspiration_search(&mut roots[first..]);
                // A later line may turn out better than those that were searched before it.
                let place = roots[..first].partition_point(|root| root.score >= roots[first].score);
                roots[place..=first].rotate_right(1);
                *lines_done += usize::from(!self.stopped);
            }
            if self.stopped && depth == 1 {
                self.rank_without_search(roots, true);
                (found.depth, *lines_done) = (1, 0);
            }
            found.moves = roots[..wanted].to_vec();
            found.nodes = self.nodes;
            if self.stopped {
                break;
            }
            (found.depth, *lines_done) = (depth, 0);
            let best = &roots[0];
            let is_in_doubt = best.line[0] != last_best || best.score < last_score - WORRYING_DROP;
            if !report(found)
                || found.moves.iter().all(|root| is_settled(root.score, depth))
                || self.timer.has_had_enough(is_in_doubt)
            {
                break;
            }
        }
    }

    /// Puts sound captures first. The other moves go by their history, and by how long they took to
    /// refute: a move that took long was nearly good enough.
    fn sort_by_promise(&self, roots: &mut [RootMove<R::Move>]) {
        let position = &self.frame().position;
        let outlook = self.rules.outlook(position);
        roots.sort_by_cached_key(|root| {
            let mv = root.line[0];
            let is_sound = self.rules.exchange_wins(position, mv, 0);
            let gain = if is_sound { self.rules.gain(position, mv) } else { 0 };
            let history =
                self.tables.history.value(self.context(0), R::history_index(position, mv))
                    + self.class_history(outlook.as_ref(), mv);
            let effort = (root.effort + 1).ilog2() as i32 * EFFORT_BONUS;
            Reverse((gain, history + effort - if is_sound { 0 } else { UNSOUND_PENALTY }))
        });
    }

    /// Sorts the moves by one look at each, as where the budget does not cover the first ply. That is
    /// enough to take a win on the spot, and to avoid such a loss.
    #[cold]
    fn rank_without_search(&mut self, roots: &mut [RootMove<R::Move>], uses_tables: bool) {
        for index in 0..roots.len() {
            let root = &mut roots[index];
            root.line.truncate(1);
            self.frames.push(self.rules.advance(self.frame(), root.line[0]));
            let known = self.ending(1).or_else(|| self.probe_endgame(1).filter(|_| uses_tables));
            let score = -known.unwrap_or_else(|| self.estimate_reply());
            self.unmake();
            root.score = score;
            let place = roots[..index].partition_point(|other| other.score >= score);
            roots[place..=index].rotate_right(1);
        }
    }

    /// The evaluation one ply from the root, with the best capture that is safe there.
    fn estimate_reply(&mut self) -> i32 {
        let (rules, frame) = (self.rules, *self.frame());
        if !rules.has_moves(&frame.position) {
            return self.stuck(1);
        }
        let mut replies = Moves::new();
        if rules.is_forced(&frame) {
            rules.moves(&frame, &mut replies);
        } else {
            rules.noisy_moves(&frame, &mut replies);
        }
        let safe = replies.iter().filter(|&&mv| rules.exchange_wins(&frame.position, mv, 0));
        let gain = safe.map(|&mv| rules.gain(&frame.position, mv)).max().unwrap_or(0);
        (self.evaluate() + gain).min(MAX_EVAL)
    }

    /// Puts the best move first, starting from a narrow window around its last score.
    fn aspiration_search(&mut self, roots: &mut [RootMove<R::Move>]) {
        let mut width = R::TUNING.aspiration;
        let estimate = roots[0].score;
        let narrow = self.root_depth >= 5 && !score::is_forced(estimate);
        let (mut alpha, mut beta) =
            if narrow { (estimate - width, estimate + width) } else { (-INFINITE, INFINITE) };
        while !self.stopped {
            let score = self.search_roots(roots, alpha, beta);
            width *= 2;
            if score <= alpha {
                alpha = if width > 1000 { -INFINITE } else { (score - width).max(-INFINITE) };
            } else if score >= beta {
                beta = if width > 1000 { INFINITE } else { (score + width).min(INFINITE) };
            } else {
                break;
            }
        }
    }

    /// A move that beats alpha goes to the front at once, so an unfinished depth still counts.
    fn search_roots(&mut self, roots: &mut [RootMove<R::Move>], mut alpha: i32, beta: i32) -> i32 {
        let depth = self.root_depth - 1;
        let mut best = -INFINITE;
        let forced = self.rules.is_forced(self.frame());
        let raw = self.raw_eval(forced, None);
        self.plies[0].eval = if forced { raw } else { self.corrected(raw) };
        for index in 0..roots.len() {
            let mv = roots[index].line[0];
            let quiet = self.rules.gain(&self.frame().position, mv) == 0;
            let nodes_before = self.nodes;
            self.make(mv, 0);
            let mut score = alpha + 1;
            if index > 0 {
                let late = quiet && index >= 3 && depth >= 3 && !self.rules.is_forced(self.frame());
                let reduction = if late { Self::reduction(depth, index) / 1024 } else { 0 };
                score = -self.alpha_beta(-alpha - 1, -alpha, depth - reduction, 1, true);
                if score > alpha && reduction > 0 {
                    score = -self.alpha_beta(-alpha - 1, -alpha, depth, 1, true);
                }
            }
            if score > alpha {
                score = -self.alpha_beta(-beta, -alpha, depth, 1, false);
            }
            self.unmake();
            roots[index].effort = roots[index].effort / 2 + self.nodes - nodes_before;
            if self.stopped {
                break;
            }
            best = best.max(score);
            if score > alpha {
                let root = &mut roots[index];
                root.score = score;
                root.line.truncate(1);
                root.line.extend(self.pv[1].iter().rev());
                roots[..=index].rotate_right(1);
                alpha = score;
                if score >= beta {
                    break;
                }
            }
        }
        best
    }
}

/// Whether a forced result has been searched so far past its end that no shorter one can hide.
fn is_settled(score: i32, depth: u32) -> bool {
    score::is_forced(score) && depth as i32 > 3 * (WIN - score.abs()) + 4
}
