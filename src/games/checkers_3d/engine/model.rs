//! 3D checkers as the searching team sees it. Every move is followed, and all rivals combine.

use std::cmp::Reverse;

use super::evaluation::{remoteness, strength};
use crate::core::history::History;
use crate::core::{Frame, Moves, Rules};
use crate::engine::score::{self, WIN};
use crate::engine::team_search::{Candidate, TeamModel};
use crate::games::checkers_3d::rules::{Checkers3d, Colour, Move, Position};

/// Up to this ply, a position that the game has had before is scored as a draw.
const REPETITION_PLIES: i32 = 2;
/// The score of a win or a loss that is not certain.
const MOST_LEAD: i32 = 3000;

pub struct Node {
    frame: Frame<Checkers3d>,
    ply: i32,
    /// The lead, where the game has ended for the searching team.
    result: Option<i32>,
}

pub struct Model<'a> {
    history: &'a History<Checkers3d>,
    colour: Colour,
    /// How many sides of the searching team, and how many rivals, are still in the game.
    allies: i32,
    rivals: i32,
    /// How many captures are followed beyond the depth.
    captures: i32,
    /// How well each move has refuted others, by its start and its end.
    cutoffs: Vec<i32>,
}

fn index(mv: &Move) -> usize {
    usize::from(mv.from) << 7 | usize::from(mv.to)
}

impl<'a> Model<'a> {
    pub fn new(history: &'a History<Checkers3d>, captures: i32) -> Self {
        let position = &history.now().position;
        let colour = position.turn;
        let count = |are_allies| {
            let fits = |&other: &Colour| {
                position.is_in(other) && history.rules.are_allies(colour, other) == are_allies
            };
            (0..4).filter(fits).count() as i32
        };
        Self {
            history,
            colour,
            allies: count(true),
            rivals: count(false),
            captures,
            cutoffs: vec![0; 1 << 14],
        }
    }

    pub fn root(&self) -> Node {
        Node { frame: *self.history.now(), ply: 0, result: None }
    }

    fn is_ours(&self, colour: Colour) -> bool {
        self.history.rules.are_allies(self.colour, colour)
    }

    fn result(
        &self,
        Frame { position, counters: quiet }: &Frame<Checkers3d>,
        ply: i32,
    ) -> Option<i32> {
        let rules = &self.history.rules;
        if position.over {
            let has_won = self.is_ours(rules.survivor(position, position.turn));
            return Some(if has_won { WIN - ply } else { ply - WIN });
        }
        if !(0..4).any(|colour| self.is_ours(colour) && position.is_in(colour)) {
            return Some(ply - WIN);
        }
        let mut earlier = self.history.frames.iter().rev().take(*quiet as usize);
        let repeats = ply <= REPETITION_PLIES && earlier.any(|frame| frame.position == *position);
        (repeats || rules.adjudicate && *quiet >= rules.quiet_limit(position)).then_some(0)
    }

    /// The team's average strength against the rivals'.
    fn evaluate(&self, position: &Position) -> i32 {
        let (mut ours, mut theirs, mut remote) = (0, 0, 0);
        let enemies = self.history.rules.enemies(position, self.colour);
        for colour in (0..4).filter(|&colour| position.is_in(colour)) {
            if self.is_ours(colour) {
                ours += strength(position, colour);
                remote += remoteness(position, colour, &enemies);
            } else {
                theirs += strength(position, colour);
            }
        }
        let lead = ours / self.allies - theirs / self.rivals;
        // A lead counts for more among fewer pieces, so the side that has it exchanges.
        let lead = lead + lead * 6 / (position.occupied().len() as i32 + 2);
        if lead > 0 { lead - remote.min(lead) } else { lead }
    }
}

impl TeamModel for Model<'_> {
    type Move = Move;
    type Node = Node;

    fn child(&self, node: &Node, mv: Move) -> Node {
        let (frame, ply) = (self.history.rules.advance(&node.frame, mv), node.ply + 1);
        Node { result: self.result(&frame, ply), frame, ply }
    }

    /// A lead fades to a half as the count of quiet moves nears a draw.
    fn lead(&self, Node { frame, result, .. }: &Node) -> i32 {
        result.unwrap_or_else(|| {
            let limit = self.history.rules.quiet_limit(&frame.position);
            let left = (2 * limit - frame.counters.min(limit)) as i32;
            self.evaluate(&frame.position) * left / (2 * limit as i32)
        })
    }

    fn is_our_turn(&self, node: &Node) -> bool {
        self.is_ours(node.frame.position.turn)
    }

    fn moves(&self, node: &Node, depth: i32, moves: &mut Moves<Move>) {
        if node.result.is_some() || depth <= -self.captures {
            return;
        }
        let mover = self.history.rules.mover(&node.frame.position);
        if depth > 0 || mover.can_capture() {
            mover.list(moves);
            moves.sort_unstable_by_key(|mv| Reverse((mv.captured.len(), self.cutoffs[index(mv)])));
        }
    }

    fn note_cutoff(&mut self, mv: Move, depth: i32) {
        let cutoffs = &mut self.cutoffs[index(&mv)];
        *cutoffs = cutoffs.saturating_add(depth.max(0).pow(2));
    }

    fn is_settled(&self, lead: i32) -> bool {
        score::is_forced(lead)
    }

    /// Among more than two sides, rivals need not combine, so only a win on the spot is certain.
    fn score(&self, _: &Node, candidate: &Candidate<Move>, _: &Candidate<Move>) -> i32 {
        let is_exact = self.allies + self.rivals == 2 || candidate.lead == WIN - 1;
        if is_exact { candidate.lead } else { candidate.lead.clamp(-MOST_LEAD, MOST_LEAD) }
    }
}
