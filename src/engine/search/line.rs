//! A depth that is cut short can leave a line of one or two moves. The table knows how it goes on.

use super::Search;
use crate::core::Moves;
use crate::engine::tactics::Tactics;

/// A line of this many plies is long enough to show what a move leads to.
const SHOWN_PLIES: usize = 8;

impl<R: Tactics> Search<'_, R> {
    /// Adds the table's moves to a line that is much shorter than the search was deep.
    #[cold]
    pub fn lengthen(&mut self, line: &mut Vec<R::Move>, depth: u32) {
        let (root, wanted) = (self.frames.len(), SHOWN_PLIES.min(depth as usize));
        if 2 * line.len() > wanted {
            return;
        }
        for ply in 0..wanted {
            let Some(mv) = line.get(ply).copied().or_else(|| self.table_move(ply)) else { break };
            if ply == line.len() {
                line.push(mv);
            }
            self.frames.push(self.rules.advance(self.frame(), mv));
        }
        self.frames.truncate(root);
    }

    fn table_move(&self, ply: usize) -> Option<R::Move> {
        if self.ending(ply).is_some() {
            return None;
        }
        let mut moves = Moves::new();
        self.rules.moves(self.frame(), &mut moves);
        let entry = self.tables.table.probe(self.rules.table_key(self.frame()), i32::MAX);
        let is_best = |&mv: &R::Move| entry.is_some_and(|entry| entry.best_move == R::pack(mv));
        moves.iter().copied().find(|mv| moves.len() == 1 || is_best(mv))
    }
}
