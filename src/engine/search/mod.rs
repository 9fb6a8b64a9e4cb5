//! One alpha-beta search for every two-player game.

mod correction;
mod eval_cache;
mod history;
mod learning;
mod line;
mod node;
mod picker;
mod pruning;
mod quiescence;
mod root;
mod table;

pub use root::{Deepening, RootMove, SearchResult};

use super::eval::{Evaluator, Network};
use super::levels::Budget;
use super::score::{self, MAX_EVAL};
use super::tactics::{EndgameFiles, Tactics};
use super::timer::Timer;
use crate::core::{Frame, mix};
use correction::Corrections;
use eval_cache::EvalCache;
use history::{Context, HistoryTables};
use table::TranspositionTable;

const MAX_PLY: usize = 120;
/// The evaluation of a position that has none, because it is forced.
const NO_EVAL: i32 = -32_500;
/// Nodes between looks at the clock.
const CLOCK_INTERVAL: u64 = 512;
/// The first ply may take this many nodes whatever the time. That is nearly always all of it.
const FIRST_PLY_NODES: u64 = 2048;
/// The most nodes for the captures at the end of one line. A board full of them would take hours.
const QUIESCENCE_NODES: u64 = 1000;

/// The transposition table and the history tables, which one search may leave for the next.
#[derive(Default)]
pub struct SearchTables {
    table: TranspositionTable,
    history: HistoryTables,
    corrections: Corrections,
    /// Unused in a staged game, whose transposition table keeps the leaves too.
    evals: EvalCache,
}

impl SearchTables {
    /// Forgets everything, and makes room for a search of about this many nodes.
    pub fn reset<R: Tactics>(&mut self, nodes: u64) {
        self.table.reset(nodes);
        self.history.reset(R::HISTORY_SIZE, R::MOVE_CLASSES);
        self.corrections.reset();
        if !R::TUNING.staged {
            self.evals.reset(nodes);
        }
    }

    pub fn holds(&self, nodes: u64) -> bool {
        self.table.holds(nodes)
    }
}

/// What the search keeps for each ply of the line that it is on.
#[derive(Clone, Copy, Default)]
struct Ply {
    eval: i32,
    /// The history index of the move being tried.
    played: usize,
    /// Whether that is a move that wins nothing. The null move does not count.
    is_quiet: bool,
    killer: u16,
    /// The move to leave out, while testing whether it is the only good one.
    excluded: u16,
}

pub struct Search<'a, R: Tactics> {
    rules: R,
    /// The game so far, then the line being searched.
    frames: Vec<Frame<R>>,
    /// The frame after the last null move. Nothing before it can be repeated.
    repetition_start: usize,
    plies: [Ply; MAX_PLY + 2],
    /// The principal variation from each ply, last move first.
    pv: Vec<Vec<R::Move>>,
    tables: &'a mut SearchTables,
    evaluator: Evaluator<'a, R>,
    endgame: Option<EndgameFiles<'a>>,
    budget: Budget,
    timer: Timer,
    root_depth: i32,
    /// The count of nodes at which the present quiescence search stops following captures.
    quiescence_ends: u64,
    nodes: u64,
    next_check: u64,
    stopped: bool,
}

impl<'a, R: Tactics> Search<'a, R> {
    /// `frames` is the game so far, which is not over.
    pub fn new(
        rules: R,
        frames: &[Frame<R>],
        network: Option<&'a Network>,
        tables: &'a mut SearchTables,
        budget: Budget,
        timer: Timer,
    ) -> Self {
        let mut line = Vec::with_capacity(frames.len() + MAX_PLY + 2);
        line.extend_from_slice(frames);
        Self {
            rules,
            frames: line,
            repetition_start: 0,
            plies: [Ply::default(); MAX_PLY + 2],
            pv: vec![Vec::new(); MAX_PLY + 2],
            tables,
            evaluator: Evaluator::new(network),
            endgame: None,
            budget,
            timer,
            root_depth: 0,
            quiescence_ends: 0,
            nodes: 0,
            next_check: 0,
            stopped: false,
        }
    }

    pub fn with_endgame(self, endgame: Option<EndgameFiles<'a>>) -> Self {
        Self { endgame, ..self }
    }

    pub fn endgame(&self) -> Option<EndgameFiles<'a>> {
        self.endgame
    }

    #[inline(always)]
    fn frame(&self) -> &Frame<R> {
        &self.frames[self.frames.len() - 1]
    }

    #[inline(always)]
    fn context(&self, ply: usize) -> Context {
        let earlier = |plies| ply.checked_sub(plies).map_or(0, |at| self.plies[at].played);
        [earlier(1), earlier(2)]
    }

    #[inline(always)]
    fn make(&mut self, mv: R::Move, ply: usize) {
        let next = self.rules.advance(self.frame(), mv);
        self.plies[ply].played = R::history_index(&self.frame().position, mv);
        self.plies[ply].is_quiet = self.rules.gain(&self.frame().position, mv) == 0;
        self.frames.push(next);
        self.nodes += u64::from(!self.stopped);
        if self.nodes >= self.next_check {
            self.check_budget();
        }
    }

    #[inline(always)]
    fn unmake(&mut self) {
        self.frames.pop();
    }

    #[cold]
    fn check_budget(&mut self) {
        let is_first_ply = self.root_depth == 1;
        let most = if is_first_ply { self.budget.nodes } else { self.budget.level.nodes };
        let heeds_time = !is_first_ply || self.nodes >= FIRST_PLY_NODES;
        self.next_check = self.budget.level.nodes.min(self.nodes + CLOCK_INTERVAL);
        self.stopped = self.stopped || self.nodes >= most || heeds_time && self.timer.has_expired();
    }

    #[inline(always)]
    fn ending(&self, ply: usize) -> Option<i32> {
        self.rules.ending(&self.frames[self.repetition_start..], ply)
    }

    #[inline(always)]
    fn probe_endgame(&self, ply: usize) -> Option<i32> {
        self.rules.probe_endgame(self.endgame?, &self.frames, ply)
    }

    fn stuck(&self, ply: usize) -> i32 {
        let position = &self.frame().position;
        score::of_verdict(self.rules.stuck(position), self.rules.turn(position), ply)
    }

    /// The static evaluation. It does not depend on the moves that led here, so the table may keep it.
    #[inline(always)]
    fn evaluate(&mut self) -> i32 {
        let position = &self.frames[self.frames.len() - 1].position;
        let mut evaluate =
            || self.evaluator.evaluate(&self.rules, position).clamp(-MAX_EVAL, MAX_EVAL) as i16;
        let mut eval = i32::from(match R::TUNING.staged {
            true => evaluate(),
            false => self.tables.evals.get_or_insert(self.rules.hash(position), evaluate),
        });
        let noise = self.budget.level.noise;
        if noise != 0 {
            eval += (self.position_noise() >> 32) as i32 % (noise + 1);
        }
        eval.clamp(-MAX_EVAL, MAX_EVAL)
    }

    /// A static evaluation, corrected for what the search has learnt and the rules have counted.
    #[inline(always)]
    fn corrected(&self, raw: i32) -> i32 {
        let position = &self.frame().position;
        let correction = R::part_keys(position)
            .map_or(0, |keys| self.tables.corrections.value(keys, self.rules.turn(position)));
        self.rules.adjust(self.frame(), (raw + correction).clamp(-MAX_EVAL, MAX_EVAL))
    }

    /// Random bits that stay the same for a position throughout a search.
    fn position_noise(&self) -> u64 {
        mix(self.rules.hash(&self.frame().position) ^ self.budget.seed)
    }

    /// Makes `mv`, then the line after it, the principal variation from `ply`.
    fn update_pv(&mut self, mv: R::Move, ply: usize) {
        self.pv.swap(ply, ply + 1);
        self.pv[ply].push(mv);
    }
}
