//! Who has finished, who still moves, and in which order the players stand.

use super::holes::Holes;
use super::star::{BOARD, CAMPS, next, steps_to_tip};
use super::{ChineseCheckers, Position};
use crate::core::Seat;

impl ChineseCheckers {
    /// Whether a seat's goal is full, with a marble of its own and none of its partner's.
    pub fn fills_goal(&self, position: &Position, seat: Seat) -> bool {
        let goal = self.goal(seat);
        (goal & !position.taken()).is_empty()
            && !(goal & position.marbles[seat]).is_empty()
            && !self.is_in_the_way(position, self.partner(seat))
    }

    /// Whether a seat has a marble in its partner's goal.
    pub fn is_in_the_way(&self, position: &Position, seat: Seat) -> bool {
        self.teams && !(position.marbles[seat] & CAMPS[self.camp(seat)]).is_empty()
    }

    /// When the last of a seat's team finished, if all have.
    pub fn team_arrival(&self, position: &Position, seat: Seat) -> Option<u8> {
        let (own, partners) = (position.arrivals[seat], position.arrivals[self.partner(seat)]);
        (own > 0 && partners > 0).then_some(own.max(partners))
    }

    /// Works out what follows from the arrivals, and skips the turns of those who rest.
    pub fn settle(&self, position: &mut Position) {
        // A partner who stopped with a marble in the other's goal would bar the team for ever.
        let rests = |seat| position.has_finished(seat) && !self.is_in_the_way(position, seat);
        let resting = self.seats_where(rests);
        if resting != position.resting {
            position.resting = resting;
            position.stranded = self.stranded(position);
        }
        let home = self.seats_where(|seat| self.team_arrival(position, seat).is_some());
        let racing = self.players() - (home | position.stranded).count_ones() as usize;
        let one_team = 1 + usize::from(self.teams);
        position.over = racing == 0 || home != 0 && (!self.play_on || racing == one_team);
        for _ in 0..self.players() {
            if resting >> position.turn & 1 != 0 {
                position.turn = self.after(position.turn);
            }
        }
    }

    fn seats_where(self, test: impl Fn(Seat) -> bool) -> u8 {
        (0..self.players()).fold(0, |seats, seat| seats | u8::from(test(seat)) << seat)
    }

    /// The teams that lack the marbles to fill a goal, now that resting ones have shut some in,
    /// or that are shut out of a hole of it.
    #[cold]
    fn stranded(&self, position: &Position) -> u8 {
        let resting = (0..self.players()).filter(|seat| position.resting >> seat & 1 != 0);
        let open = resting.fold(BOARD, |open, seat| open & !position.marbles[seat]);
        let mut free = CAMPS.iter().fold(open, |middle, &camp| middle & !camp);
        let mut seen = Holes::NONE;
        while let Some(hole) = (free & !seen).iter().next() {
            seen.toggle(hole);
            for direction in 0..6 {
                let step = next(hole, direction);
                let to = if open.has(step) { step } else { next(step, direction) };
                if open.has(to) && !free.has(to) {
                    free.toggle(to);
                }
            }
        }
        let is_stuck = |seat: Seat| {
            let goal = self.goal(seat);
            !position.has_finished(seat)
                && ((position.marbles[seat] & free).len() < (goal & free).len()
                    || !(goal & !free & !position.taken()).is_empty())
        };
        self.seats_where(|seat| is_stuck(seat) || is_stuck(self.partner(seat)))
    }

    /// The single steps from all of a seat's marbles to the tip of its goal.
    fn steps_to_go(&self, position: &Position, seat: Seat) -> i32 {
        position.marbles[seat].iter().map(|hole| steps_to_tip(hole, self.camp(seat) + 3)).sum()
    }

    /// The seats from first to last, partners together: the teams that are home, then those with
    /// the fewest steps to go, then the stranded, then the quitter's. The next to move wins a tie.
    pub fn standings(&self, position: &Position, quitter: Option<Seat>) -> Vec<Seat> {
        let mut order: Vec<Seat> = (0..self.players()).collect();
        order.sort_by_key(|&seat| self.rank(position, seat, quitter));
        order
    }

    fn rank(&self, position: &Position, seat: Seat, quitter: Option<Seat>) -> i32 {
        let partner = self.partner(seat);
        let team = match self.team_arrival(position, seat) {
            Some(arrival) => arrival.into(),
            None if quitter == Some(seat) || quitter == Some(partner) => 2000,
            None => {
                i32::from(position.stranded >> seat & 1) * 1000
                    + self.steps_to_go(position, seat)
                    + self.steps_to_go(position, partner)
            }
        };
        let wait = |seat| ((seat + self.players() - position.turn) % self.players()) as i32;
        let own = position.arrivals[seat].wrapping_sub(1);
        team << 11 | wait(seat).min(wait(partner)) << 8 | i32::from(own)
    }
}
