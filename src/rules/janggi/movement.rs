//! The points that each piece's own movement reaches, whoever stands on them.

use super::Piece;
use super::board::{Bits, Point, has};
use super::tables::{Leap, Tables};
use crate::rules::Seat;

impl Tables {
    /// The first occupied point from `from` in a direction.
    #[inline(always)]
    fn blocker(&self, from: Point, direction: usize, occupied: Bits) -> Option<Point> {
        let blockers = self.at(from).rays[direction] & occupied;
        (blockers != 0).then(|| match direction {
            0 | 1 => blockers.trailing_zeros() as Point,
            _ => 127 - blockers.leading_zeros() as Point,
        })
    }

    /// The points in a direction, up to and with the first occupied one.
    #[inline(always)]
    fn ray(&self, from: Point, direction: usize, occupied: Bits) -> Bits {
        let ray = self.at(from).rays[direction];
        let blockers = ray & occupied;
        if direction < 2 {
            return ray & (blockers ^ blockers.wrapping_sub(1));
        }
        // Nothing lies left of point 0 or below it, so it stands in when there is no blocker.
        let last = 127 - (blockers | 1).leading_zeros() as Point;
        ray ^ self.at(last).rays[direction]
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
        match self.blocker(from, direction, occupied) {
            Some(screen) if !has(cannons, screen) => self.ray(screen, direction, occupied),
            _ => 0,
        }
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
            Piece::Horse => leaps(&self.at(from).horse, occupied),
            Piece::Elephant => leaps(&self.at(from).elephant, occupied),
            Piece::Soldier => self.at(from).soldier[side & 1],
            Piece::Guard | Piece::General => self.at(from).palace_steps,
        }
    }
}

#[inline(always)]
fn leaps<const N: usize>(leaps: &[Leap; N], occupied: Bits) -> Bits {
    leaps.iter().fold(0, |all, leap| all | if leap.legs & occupied == 0 { leap.targets } else { 0 })
}
