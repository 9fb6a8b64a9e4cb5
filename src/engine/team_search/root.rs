//! Iterative deepening over the moves of the position that was asked about.

use super::tree::Tree;
use super::{INFINITY, MAX_DEPTH, TeamModel};
use crate::engine::Limits;
use crate::engine::score::WIN;
use crate::engine::search::{RootMove, SearchResult};
use crate::engine::timer::Timer;

/// Nodes between looks at the clock.
const CLOCK_INTERVAL: u64 = 64;

/// A first move, with the line and the lead that were found for it.
pub struct Candidate<M> {
    pub line: Vec<M>,
    pub lead: i32,
    /// Is added to the lead when moves are ranked: a level's noise, or a penalty.
    bias: i32,
}

impl<M> Candidate<M> {
    pub fn new(mv: M, bias: i32) -> Self {
        Self { line: vec![mv], lead: 0, bias }
    }

    fn rank(&self) -> i32 {
        self.lead + self.bias
    }
}

/// How far a game and its level let the search go.
pub struct Plan {
    pub depth: usize,
    pub nodes: u64,
    /// The plies in which every side that still plays moves once.
    pub round: usize,
    /// The plies from one depth to the next.
    pub stride: usize,
    /// How many moves stay in the running once a whole round has been searched.
    pub shortlist: usize,
}

/// Searches until the limits are reached. `report` is called after each depth, and stops the search
/// by returning false.
pub fn search<M: TeamModel>(
    model: M,
    root: &M::Node,
    mut candidates: Vec<Candidate<M::Move>>,
    plan: &Plan,
    limits: &Limits,
    timer: &Timer,
    report: &mut dyn FnMut(&SearchResult<M::Move>) -> bool,
) -> SearchResult<M::Move> {
    let most_nodes = plan.nodes.min(limits.nodes.unwrap_or(u64::MAX));
    let deepest = limits.depth.map_or(MAX_DEPTH, |depth| depth as usize);
    let deepest = deepest.min(plan.depth).clamp(1, MAX_DEPTH);
    let wanted = limits.lines.clamp(1, candidates.len());
    let mut tree = Tree::new(model);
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
        let mut searched = deepen(&mut tree, root, &candidates, depth, wanted, &mut visit);
        // The best of the last depth came first, so an unfinished depth still counts.
        if searched.len() >= wanted {
            found.moves = scored(&tree.model, root, &searched[..wanted]);
        }
        if searched.len() < candidates.len() {
            return found;
        }
        found.depth = depth as u32;
        let is_settled = searched.len() == 1 && depth > plan.round
            || searched[..wanted].iter().all(|candidate| tree.model.is_settled(candidate.lead));
        if !report(&found) || is_settled || depth == deepest || timer.has_had_enough(false) {
            return found;
        }
        if depth > plan.round {
            searched.truncate(plan.shortlist.max(wanted));
        }
        candidates = searched;
        depth = deepest.min(depth + plan.stride);
    }
}

/// The candidates that were searched before `visit` said to stop, best first. Only the first
/// `wanted` have exact leads.
fn deepen<M: TeamModel>(
    tree: &mut Tree<M>,
    root: &M::Node,
    candidates: &[Candidate<M::Move>],
    depth: usize,
    wanted: usize,
    visit: &mut impl FnMut() -> bool,
) -> Vec<Candidate<M::Move>> {
    let mut searched: Vec<Candidate<_>> = Vec::new();
    for &Candidate { ref line, bias, .. } in candidates {
        let alpha = searched.get(wanted - 1).map_or(-INFINITY, |last| last.rank() - bias);
        let child = tree.model.child(root, line[0]);
        let Some(lead) = tree.search(&child, 1, depth as i32 - 1, (alpha, INFINITY), visit) else {
            break;
        };
        let line = std::iter::once(line[0]).chain(tree.reply().iter().copied()).collect();
        let candidate = Candidate { line, lead, bias };
        // The list stays in order, because the next candidate's window is read from it.
        let place = searched.partition_point(|other| other.rank() >= candidate.rank());
        searched.insert(place, candidate);
    }
    searched
}

fn scored<M: TeamModel>(
    model: &M,
    root: &M::Node,
    best: &[Candidate<M::Move>],
) -> Vec<RootMove<M::Move>> {
    let mut ceiling = WIN;
    let score = |candidate: &Candidate<_>| {
        // Through its bias, a move may stand below one with a smaller lead.
        ceiling = ceiling.min(model.score(root, candidate, &best[0]));
        RootMove { line: candidate.line.clone(), score: ceiling, effort: 0 }
    };
    best.iter().map(score).collect()
}
