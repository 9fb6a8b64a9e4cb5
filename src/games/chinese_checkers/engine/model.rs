//! The race as the searching team sees it.
//!
//! Only the moves that gain most are followed. Among several rivals each is expected to take its
//! single best gain, because they race one another and do not combine.

use super::ground::Ground;
use crate::core::{Moves, Rules, Seat};
use crate::engine::score::{MAX_EVAL, WIN};
use crate::engine::team_search::{Candidate, INFINITY, MAX_DEPTH, TeamModel};
use crate::games::chinese_checkers::rules::movement::reach;
use crate::games::chinese_checkers::rules::{ChineseCheckers, Move, Position};

/// The lead of a team that is home, less `DELAY` for each ply until then.
const HOME: i32 = 20_000;
/// What any other finish is worth in ground, less the same.
const FINISH: i32 = 8_000;
const DELAY: i32 = 50;

/// How many moves are followed at a turn of the searching team.
const WIDTH: usize = 5;

/// How the rivals are treated. The shares are out of 128.
struct RivalModel {
    /// How many of a rival's moves are followed.
    width: usize,
    /// How much a rival's gain counts, beside one of the searching team.
    rival_share: i32,
    /// How much a gain counts for being one round later, when its chain of hops may be blocked.
    later_share: i32,
}

const ONE_RIVAL: RivalModel = RivalModel { width: 4, rival_share: 128, later_share: 112 };
const SEVERAL_RIVALS: RivalModel = RivalModel { width: 1, rival_share: 48, later_share: 64 };

#[derive(Clone, Copy)]
pub struct Node {
    position: Position,
    /// How far the searching team is ahead, in points of ground times `Model::unit`.
    lead: i32,
    /// The share of a gain that counts here, out of `UNDISCOUNTED`.
    discount: i32,
    ply: usize,
}

const UNDISCOUNTED: i32 = 1024;

pub struct Model<'a> {
    rules: &'a ChineseCheckers,
    ground: &'a Ground,
    seat: Seat,
    rival_model: RivalModel,
    /// What each seat's ground counts for: positive in the searching team. They compare the
    /// team's average with the rivals'.
    weights: [i32; 6],
    pub unit: i32,
}

impl<'a> Model<'a> {
    pub fn new(rules: &'a ChineseCheckers, ground: &'a Ground, position: &Position) -> Self {
        let seat = position.turn;
        let is_ours = |other| other == seat || other == rules.partner(seat);
        let racing = (0..rules.players()).filter(|&s| rules.team_arrival(position, s).is_none());
        let rivals = racing.filter(|&other| !is_ours(other)).count().max(1) as i32;
        let team = 1 + i32::from(rules.teams);
        Self {
            rules,
            ground,
            seat,
            rival_model: if rivals == 1 { ONE_RIVAL } else { SEVERAL_RIVALS },
            weights: std::array::from_fn(|other| if is_ours(other) { rivals } else { -team }),
            unit: rivals * team,
        }
    }

    pub fn root(&self, position: &Position) -> Node {
        let racing = (0..self.rules.players()).filter(|&seat| !position.has_finished(seat));
        let home = self.ground.left(self.seat, self.rules.goal(self.seat));
        let behind = |seat| self.ground.left(seat, position.marbles[seat]) - home;
        let lead = racing.map(|seat| -self.weights[seat] * behind(seat)).sum();
        Node { position: *position, lead, discount: UNDISCOUNTED, ply: 0 }
    }

    /// By how much the lead at the end of a line overrates the searching team. In a fair count, the
    /// rivals' gains count in full, and the last move, which nobody has answered, counts half.
    fn optimism(&self, root: &Node, line: &[Move]) -> i32 {
        let (mut node, mut excess) = (*root, 0);
        for &mv in line {
            let (mover, next) = (node.position.turn, self.child(&node, mv));
            if next.position.arrivals != node.position.arrivals {
                return 0;
            }
            let discount = if next.ply == line.len() { node.discount / 2 } else { node.discount };
            let fair = self.weights[mover] * self.ground.gain(mover, mv) * discount / UNDISCOUNTED;
            excess += next.lead - node.lead - fair;
            node = next;
        }
        excess
    }

    /// Whether nothing is left for the searching team to play for.
    fn is_decided(&self, position: &Position) -> bool {
        position.is_over() || self.rules.team_arrival(position, self.seat).is_some()
    }

    /// Up to `width` moves with their gains, best first, and how many there are. This runs at every
    /// node, so it keeps the best few as it goes, and never lists or sorts the rest.
    fn best_gains(&self, position: &Position, width: usize) -> ([(i32, Move); WIDTH], usize) {
        let (taken, marbles) = (position.taken(), position.marbles[position.turn]);
        let any = marbles.iter().next().unwrap_or_default();
        let mut best = [(-INFINITY, Move { from: any, to: any }); WIDTH];
        let mut count = 0;
        for from in marbles.iter() {
            for to in reach(taken, from).iter() {
                let mv = Move { from, to };
                let gain = self.ground.gain(position.turn, mv);
                count += 1;
                if gain > best[width - 1].0 {
                    let mut place = width - 1;
                    while place > 0 && gain > best[place - 1].0 {
                        best[place] = best[place - 1];
                        place -= 1;
                    }
                    best[place] = (gain, mv);
                }
            }
        }
        // With no move, the pass that fills the list is left.
        (best, count.clamp(1, width))
    }
}

impl TeamModel for Model<'_> {
    type Move = Move;
    type Node = Node;

    fn child(&self, node: &Node, mv: Move) -> Node {
        let (before, mover) = (&node.position, node.position.turn);
        let position = self.rules.play(before, mv);
        let weight = self.weights[mover];
        let share = if weight > 0 {
            node.discount
        } else {
            node.discount * self.rival_model.rival_share / 128
        };
        let mut lead = node.lead + weight * self.ground.gain(mover, mv) * share / UNDISCOUNTED;
        if position.arrivals != before.arrivals {
            let delay = DELAY * node.ply as i32;
            let seat = position.finishers().last().unwrap_or(mover);
            lead = match self.rules.team_arrival(&position, self.seat) {
                Some(_) => self.unit * (HOME - delay),
                None => lead + self.weights[seat] * (FINISH - delay),
            };
        }
        let is_new_round = position.turn == self.seat;
        let discount = if is_new_round {
            node.discount * self.rival_model.later_share / 128
        } else {
            node.discount
        };
        Node { position, lead, discount, ply: node.ply + 1 }
    }

    fn lead(&self, node: &Node) -> i32 {
        node.lead
    }

    fn is_our_turn(&self, node: &Node) -> bool {
        self.weights[node.position.turn] > 0
    }

    fn moves(&self, node: &Node, depth: i32, moves: &mut Moves<Move>) {
        if depth == 0 || self.is_decided(&node.position) {
            return;
        }
        let width = match (depth, self.is_our_turn(node)) {
            (1, _) => 1,
            (_, true) => WIDTH,
            (_, false) => self.rival_model.width,
        };
        let (best, count) = self.best_gains(&node.position, width);
        best[..count].iter().for_each(|&(_, mv)| moves.push(mv));
    }

    /// Whether a lead is that of a team that gets home.
    fn is_settled(&self, lead: i32) -> bool {
        lead >= self.unit * (HOME - DELAY * MAX_DEPTH as i32)
    }

    /// The search leaves moves out, so it proves no win but one that is made at once.
    fn score(&self, root: &Node, candidate: &Candidate<Move>, best: &Candidate<Move>) -> i32 {
        let rules = self.rules;
        let after = rules.play(&root.position, candidate.line[0]);
        let is_home = rules.team_arrival(&after, self.seat).is_some();
        let first = || rules.standings(&after, None)[0];
        if is_home && [first(), rules.partner(first())].contains(&self.seat) {
            return WIN - 1;
        }
        let lead = candidate.lead - self.optimism(root, &best.line);
        (lead / self.unit).clamp(-MAX_EVAL, MAX_EVAL)
    }
}
