//! Which first moves are searched, and how deep.

use super::ground::Ground;
use super::levels::LEVELS;
use super::model::Model;
use super::progress::allowed_moves;
use crate::core::history::History;
use crate::core::{Random, mix};
use crate::engine::Limits;
use crate::engine::levels::Budget;
use crate::engine::search::SearchResult;
use crate::engine::team_search::{self, Candidate, Plan};
use crate::engine::timer::Timer;
use crate::games::chinese_checkers::rules::{ChineseCheckers, Move};

/// How many moves stay in the running once a whole round has been searched.
const SHORTLIST: usize = 12;
/// Puts a move that is not allowed behind all that are.
const NOT_ALLOWED: i32 = 1 << 24;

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
    let ground = Ground::new(rules);
    let model = Model::new(rules, &ground, position);
    let root = model.root(position);
    let candidates = candidates(history, moves, &ground, &budget, level.noise, model.unit);
    let round = (0..rules.players()).filter(|&seat| !position.has_finished(seat)).count().max(1);
    // With more than two players, a depth tells something new only if it ends on a move of the searching team.
    let stride = if round == 2 { 1 } else { round.div_ceil(1 + usize::from(rules.teams)) };
    let depth = 1 + (level.moves - 1) * round;
    let plan = Plan { depth, nodes: level.nodes, round, stride, shortlist: SHORTLIST };
    team_search::search(model, &root, candidates, &plan, limits, timer, report)
}

/// Those of `moves` that are allowed, and the others too if more lines are wanted.
fn candidates(
    history: &History<ChineseCheckers>,
    moves: &[Move],
    ground: &Ground,
    budget: &Budget,
    noise: usize,
    unit: i32,
) -> Vec<Candidate<Move>> {
    // One seed for a whole game must not draw the same numbers at every move.
    let mut random = Random::new(budget.seed ^ mix(history.moves.len() as u64));
    let mut allowed = allowed_moves(history, ground, &mut random);
    allowed.retain(|mv| moves.contains(mv));
    let mut candidates = Vec::new();
    for &mv in moves {
        let gains = ground.gain(history.now().position.turn, mv) > 0;
        let bias = random.below(if gains { noise } else { 2 }) as i32 * unit;
        if allowed.contains(&mv) {
            candidates.push(Candidate::new(mv, bias));
        } else if budget.lines > allowed.len() {
            candidates.push(Candidate::new(mv, -NOT_ALLOWED));
        }
    }
    candidates
}
