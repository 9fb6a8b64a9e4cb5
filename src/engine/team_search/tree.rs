//! Alpha-beta, in which the searching team maximises its lead and everyone else minimises it.

use super::{INFINITY, MAX_DEPTH, TeamModel};
use crate::core::Moves;

pub struct Tree<M: TeamModel> {
    pub model: M,
    /// The best line from each ply on.
    lines: Vec<Vec<M::Move>>,
}

impl<M: TeamModel> Tree<M> {
    pub fn new(model: M) -> Self {
        Self { model, lines: vec![Vec::new(); MAX_DEPTH + 1] }
    }

    /// The best line after the root move that was searched last.
    pub fn reply(&self) -> &[M::Move] {
        &self.lines[1]
    }

    /// The searching team's lead after `depth` more plies, or `None` once `visit` says to stop.
    pub fn search(
        &mut self,
        node: &M::Node,
        ply: usize,
        depth: i32,
        (mut alpha, mut beta): (i32, i32),
        visit: &mut impl FnMut() -> bool,
    ) -> Option<i32> {
        self.lines[ply].clear();
        if !visit() {
            return None;
        }
        let mut moves = Moves::new();
        if ply < MAX_DEPTH {
            self.model.moves(node, depth, &mut moves);
        }
        if moves.is_empty() {
            return Some(self.model.lead(node));
        }
        let is_ours = self.model.is_our_turn(node);
        let mut best = if is_ours { -INFINITY } else { INFINITY };
        for &mv in &moves {
            let child = self.model.child(node, mv);
            let lead = self.search(&child, ply + 1, depth - 1, (alpha, beta), visit)?;
            let is_better = if is_ours { lead > best } else { lead < best };
            if is_better {
                best = lead;
                self.lines.swap(ply, ply + 1);
                self.lines[ply].insert(0, mv);
            }
            if is_ours {
                alpha = alpha.max(best);
            } else {
                beta = beta.min(best);
            }
            if alpha >= beta {
                self.model.note_cutoff(mv, depth);
                break;
            }
        }
        Some(best)
    }
}
