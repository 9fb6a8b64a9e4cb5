//! Cheap ways to find the quiet moves that force a reply.

use crate::games::janggi::rules::board::{Bits, bit, has, points};
use crate::games::janggi::rules::{Janggi, Layer, Move, Passing, Piece, Position};

impl<L: Layer> Janggi<L> {
    /// The landing point of a pass that would stop the game, if one would.
    #[inline(always)]
    pub(super) fn stopping_pass(&self, position: &Position<L>) -> Bits {
        let stops = position.passing == Passing::Once && self.book.adjudicate;
        if stops { bit(position.generals[position.turn()]) } else { 0 }
    }

    /// Where a piece may land to give check, or to be the screen of a cannon that does.
    #[inline(always)]
    pub(super) fn checking_points(&self, position: &Position<L>) -> Bits {
        let lines = self.tables.at(position.generals[position.turn() ^ 1]);
        lines.all | lines.horse_targets | lines.elephant_targets
    }

    #[inline(always)]
    pub(super) fn gives_check(&self, position: &Position<L>, mv: Move) -> bool {
        let general = position.generals[position.turn() ^ 1];
        let (direct, cannons) = self.aiming_at(position, general);
        let lines = self.tables.at(general);
        let by_itself = |piece| match piece {
            Piece::Chariot | Piece::Cannon => has(lines.all, mv.to()),
            Piece::Soldier => {
                has(lines.palace_steps | lines.soldier_sources[position.turn()], mv.to())
            }
            _ => has(self.tables.range(piece, general), mv.to()),
        };
        // Most moves neither land in range nor touch the way of a piece that is in range.
        let ends = bit(mv.from()) | bit(mv.to());
        let possible = by_itself(mv.piece())
            || L::STACKS && mv.movers().second.is_some_and(by_itself)
            || points((direct | cannons) & position.sides[position.turn()])
                .any(|from| self.tables.path(from, general) & ends != 0);
        possible && {
            let mut after = *position;
            after.travel(mv);
            self.in_check(&after, after.turn())
        }
    }
}
