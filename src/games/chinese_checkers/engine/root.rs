//! Iterative deepening over the moves of the position that was asked about.

use super::ground::Ground;
use super::levels::LEVELS;
use super::progress::allowed_moves;
use super::tree::{INFINITY, MAX_DEPTH, Node, Tree};
use crate::core::history::History;
use crate::core::{Random, Rules, mix};
use crate::engine::Limits;
use crate::engine::levels::Budget;
use crate::engine::score::{MAX_EVAL, WIN};
use crate::engine::search::{RootMove, SearchResult};
use crate::engine::timer::Timer;
use crate::games::chinese_checkers::rules::{ChineseCheckers, Move};

/// How many moves stay in the running once a whole round has been searched.
const SHORTLIST: usize = 12;
/// Nodes between looks at the clock.
const CLOCK_INTERVAL: u64 = 64;
/// Puts a move that is not allowed behind all that are.
const NOT_ALLOWED: i32 = 1 << 24;

#[derive(Clone)]
struct Candidate {
    line: Vec<Move>,
    lead: i32,
    /// The level's noise, or the penalty for a move that is not allowed.
    bias: i32,
}

impl Candidate {
    fn rank(&self) -> i32 {
        self.lead + self.bias
    }
}

/// Searches until the limits are reached. `report` is called after each depth, and stops the search
/// by returning false.
pub fn search(
    history: &History<ChineseCheckers>,
    moves: &[Move],
    limits: &Limits,
    timer: &Timer,
    report: &mut dyn FnMut(&SearchResult<Move>) -> bool,
) -> SearchResult<Move> {
    let (rules, position) = (&history.rules, &history.now().position);
    let budget = Budget::new(limits);
    let level = LEVELS[limits.level.clamp(1, 10) as usize - 1];
    let most_nodes = level.nodes.min(limits.nodes.unwrap_or(u64::MAX));
    let ground = Ground::new(rules);
    let mut tree = Tree::new(rules, &ground, position);
    let root = tree.root(position);
    let mut candidates = candidates(history, moves, &ground, &budget, level.noise, tree.unit);
    let wanted = budget.lines.min(candidates.len());

    let round = (0..rules.players()).filter(|&seat| !position.has_finished(seat)).count().max(1);
    let deepest = limits.depth.map_or(MAX_DEPTH, |depth| depth as usize);
    let deepest = deepest.min(1 + (level.moves - 1) * round).clamp(1, MAX_DEPTH);
    // With more than two players, a depth tells something new only if it ends on a move of the searching team.
    let stride = if round == 2 { 1 } else { round.div_ceil(1 + usize::from(rules.teams)) };

    let mut found = SearchResult { moves: Vec::new(), depth: 0, nodes: 0 };
    let mut depth = 1;
    loop {
        // The first ply is one look at each move, which no limit cuts short.
        let mut visit = || {
            let is_late = found.nodes % CLOCK_INTERVAL == 0 && timer.has_expired();
            let goes_on = depth == 1 || found.nodes < most_nodes && !is_late;
            found.nodes += u64::from(goes_on && found.nodes < most_nodes);
            goes_on
        };
        let mut searched = deepen(&mut tree, &root, &candidates, depth, wanted, &mut visit);
        // The best of the last depth came first, so an unfinished depth still counts.
        if searched.len() >= wanted {
            let optimism = tree.optimism(&root, &searched[0].line);
            found.moves =
                scored(history, &searched[..wanted], |lead| (lead - optimism) / tree.unit);
        }
        if searched.len() < candidates.len() {
            return found;
        }
        found.depth = depth as u32;
        let is_settled = searched.len() == 1 && depth > round
            || searched[..wanted].iter().all(|candidate| tree.gets_home(candidate.lead));
        if !report(&found) || is_settled || depth == deepest || timer.has_had_enough(false) {
            return found;
        }
        if depth > round {
            searched.truncate(SHORTLIST.max(wanted));
        }
        candidates = searched;
        depth = deepest.min(depth + stride);
    }
}

/// Those of `moves` that are allowed, and the others too if more lines are wanted.
fn candidates(
    history: &History<ChineseCheckers>,
    moves: &[Move],
    ground: &Ground,
    budget: &Budget,
    noise: usize,
    unit: i32,
) -> Vec<Candidate> {
    // One seed for a whole game must not draw the same numbers at every move.
    let mut random = Random::new(budget.seed ^ mix(history.moves.len() as u64));
    let mut allowed = allowed_moves(history, ground, &mut random);
    allowed.retain(|mv| moves.contains(mv));
    let mut candidates = Vec::new();
    for &mv in moves {
        let gains = ground.gain(history.now().position.turn, mv) > 0;
        let bias = random.below(if gains { noise } else { 2 }) as i32 * unit;
        if allowed.contains(&mv) {
            candidates.push(Candidate { line: vec![mv], lead: 0, bias });
        } else if budget.lines > allowed.len() {
            candidates.push(Candidate { line: vec![mv], lead: 0, bias: -NOT_ALLOWED });
        }
    }
    candidates
}

/// The candidates that were searched before `visit` said to stop, best first. Only the first
/// `wanted` have exact leads.
fn deepen(
    tree: &mut Tree,
    root: &Node,
    candidates: &[Candidate],
    depth: usize,
    wanted: usize,
    visit: &mut impl FnMut() -> bool,
) -> Vec<Candidate> {
    let mut searched: Vec<Candidate> = Vec::new();
    for &Candidate { ref line, bias, .. } in candidates {
        let alpha = searched.get(wanted - 1).map_or(-INFINITY, |last| last.rank() - bias);
        let child = tree.child(root, line[0]);
        let Some(lead) = tree.search(&child, depth - 1, (alpha, INFINITY), visit) else { break };
        let line = std::iter::once(line[0]).chain(tree.reply().iter().copied()).collect();
        let candidate = Candidate { line, lead, bias };
        // The list stays in order, because the next candidate's window is read from it.
        let place = searched.partition_point(|other| other.rank() >= candidate.rank());
        searched.insert(place, candidate);
    }
    searched
}

/// The search leaves moves out, so it proves no win but one that is made at once.
fn scored(
    history: &History<ChineseCheckers>,
    best: &[Candidate],
    points: impl Fn(i32) -> i32,
) -> Vec<RootMove<Move>> {
    let (rules, position) = (&history.rules, &history.now().position);
    let mut ceiling = WIN;
    let score = |candidate: &Candidate| {
        let after = rules.play(position, candidate.line[0]);
        let is_home = rules.team_arrival(&after, position.turn).is_some();
        let first = || rules.standings(&after, None)[0];
        let wins = is_home && [first(), rules.partner(first())].contains(&position.turn);
        let score = if wins { WIN - 1 } else { points(candidate.lead).clamp(-MAX_EVAL, MAX_EVAL) };
        // Through its bias, a move may stand below one with a smaller lead.
        ceiling = ceiling.min(score);
        RootMove { line: candidate.line.clone(), score: ceiling }
    };
    best.iter().map(score).collect()
}
