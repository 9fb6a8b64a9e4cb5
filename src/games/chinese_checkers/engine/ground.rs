//! The evaluation: how much ground each player has yet to cover.

use crate::core::Seat;
use crate::games::chinese_checkers::rules::star::{HOLES, height, steps_to_tip};
use crate::games::chinese_checkers::rules::{ChineseCheckers, Hole, Holes, Move};

/// What a marble costs on each hole, by seat. A step in mid-board is worth about 100.
pub struct Ground([[i32; 128]; 6]);

impl Ground {
    pub fn new(rules: &ChineseCheckers) -> Self {
        let mut costs = [[0; 128]; 6];
        for (costs, camp) in costs.iter_mut().zip(rules.camps) {
            for hole in 0..HOLES as Hole {
                let goal = camp + 3;
                let steps = steps_to_tip(hole, goal);
                let aside = (height(hole, goal + 1) - height(hole, goal + 5)).abs();
                // Squaring the steps makes the last marble the most urgent. Chains of hops form
                // in the middle of the board, so standing aside costs too.
                costs[usize::from(hole)] = 50 * steps + 4 * steps * steps + 8 * aside;
            }
        }
        Self(costs)
    }

    pub fn left(&self, seat: Seat, marbles: Holes) -> i32 {
        marbles.iter().map(|hole| self.0[seat][usize::from(hole)]).sum()
    }

    #[inline]
    pub fn gain(&self, seat: Seat, mv: Move) -> i32 {
        let costs = &self.0[seat];
        costs[usize::from(mv.from & 127)] - costs[usize::from(mv.to & 127)]
    }
}
