//! The points that each piece's own movement reaches, whoever stands on them.

use super::Piece;
use super::board::{Bits, Point, has};
use super::tables::Tables;
use crate::core::Seat;

/// The four diagonal steps, as rotations of a folded board.
const DIAGONALS: [u32; 4] = [8, 10, 64 - 8, 64 - 10];

impl Tables {
    /// The points in a direction, up to and with the first occupied one.
    #[inline(always)]
    fn ray(&self, from: Point, direction: usize, occupied: Bits) -> Bits {
        let ray = self.at(from).rays[direction];
        let blockers = ray & occupied;
        if direction < 2 {
            return ray & (blockers ^ blockers.wrapping_sub(1));
        }
        ray ^ self.at(highest(blockers)).rays[direction]
    }

    #[inline(always)]
    pub fn chariot(&self, from: Point, occupied: Bits) -> Bits {
        let lines = self.at(from);
        let far = if lines.diagonal_near & occupied == 0 { lines.diagonal_far } else { 0 };
        self.ray(from, 0, occupied)
            | self.ray(from, 1, occupied)
            | self.ray(from, 2, occupied)
            | self.ray(from, 3, occupied)
            | lines.diagonal_near
            | far
    }

    #[inline(always)]
    fn beyond_screen(&self, from: Point, direction: usize, occupied: Bits, cannons: Bits) -> Bits {
        let ray = self.at(from).rays[direction];
        let blockers = ray & occupied;
        let (beyond, over_cannon) = if direction < 2 {
            let near = blockers ^ blockers.wrapping_sub(1);
            let others = blockers & !near;
            (ray & !near & (others ^ others.wrapping_sub(1)), blockers & near & cannons != 0)
        } else {
            let screen = highest(blockers);
            (self.ray(screen, direction, occupied), has(cannons, screen))
        };
        if over_cannon { 0 } else { beyond }
    }

    /// May hold a cannon's point: that a cannon never takes a cannon is the caller's rule.
    #[inline(always)]
    pub fn cannon(&self, from: Point, occupied: Bits, cannons: Bits) -> Bits {
        let lines = self.at(from);
        let screened = lines.diagonal_near & occupied & !cannons != 0;
        self.beyond_screen(from, 0, occupied, cannons)
            | self.beyond_screen(from, 1, occupied, cannons)
            | self.beyond_screen(from, 2, occupied, cannons)
            | self.beyond_screen(from, 3, occupied, cannons)
            | if screened { lines.diagonal_far } else { 0 }
    }

    /// From each free leg, a step along every diagonal. The mask drops those that turn back.
    #[inline(always)]
    fn horse(&self, from: Point, occupied: Bits) -> Bits {
        let lines = self.at(from);
        let legs = fold(lines.legs & !occupied);
        unfold(DIAGONALS.iter().fold(0, |all, &by| all | legs.rotate_left(by)), lines.horse_targets)
    }

    #[inline(always)]
    fn elephant(&self, from: Point, occupied: Bits) -> Bits {
        let lines = self.at(from);
        let (legs, knees) = (fold(lines.legs & !occupied), fold(lines.horse_targets & !occupied));
        let along = |by| (legs.rotate_left(by) & knees).rotate_left(by);
        unfold(DIAGONALS.iter().fold(0, |all, &by| all | along(by)), lines.elephant_targets)
    }

    /// At least the points that a piece reaches from here, however the board stands.
    #[inline(always)]
    pub fn range(&self, piece: Piece, from: Point) -> Bits {
        match piece {
            Piece::Horse => self.at(from).horse_targets,
            Piece::Elephant => self.at(from).elephant_targets,
            Piece::Guard | Piece::General => self.at(from).palace_steps,
            Piece::Chariot | Piece::Cannon | Piece::Soldier => Bits::MAX,
        }
    }

    #[inline(always)]
    pub fn reach(
        &self,
        piece: Piece,
        side: Seat,
        from: Point,
        occupied: Bits,
        cannons: Bits,
    ) -> Bits {
        match piece {
            Piece::Chariot => self.chariot(from, occupied),
            Piece::Cannon => self.cannon(from, occupied, cannons),
            Piece::Horse => self.horse(from, occupied),
            Piece::Elephant => self.elephant(from, occupied),
            Piece::Soldier => self.at(from).soldier[side & 1],
            Piece::Guard | Piece::General => self.at(from).palace_steps,
        }
    }
}

/// Nothing lies left of point 0 or below it, so it stands in when there is no blocker.
#[inline(always)]
fn highest(blockers: Bits) -> Point {
    127 - (blockers | 1).leading_zeros() as Point
}

/// A leap spans fewer than 64 points, so it can be worked out with the board's two words laid on
/// each other. A step is then a rotation of one word.
#[inline(always)]
fn fold(bits: Bits) -> u64 {
    bits as u64 | (bits >> 64) as u64
}

/// The points of `among` that a folded board has.
#[inline(always)]
fn unfold(word: u64, among: Bits) -> Bits {
    Bits::from(word & (among >> 64) as u64) << 64 | Bits::from(word & among as u64)
}
