//! Room to move: a locked wing, a lack of safe moves, and the tempi that an exchange wins.

use super::probe::{passed, rows_to_go};
use super::{LineAnalysis, SOON_PLIES, men};
use crate::core::message::{Message, message};
use crate::engine::coach::reasons::{Note, Theme};
use crate::games::draughts::rules::{Position, squares};

/// A side with no more safe moves than this is short of them.
const FEW_MOVES: usize = 1;
/// With fewer pieces, to have few moves is nothing special.
const LEAST_PIECES: u32 = 4;
const LEAST_TEMPI: i32 = 2;

/// Men on one wing that have no safe step, and the fewer enemies that hold them.
struct Lock {
    men: u64,
    holders: u64,
}

fn with_turn(position: &Position, colour: usize) -> Position {
    if position.mover() == colour { *position } else { passed(position) }
}

impl LineAnalysis<'_> {
    /// A wing is the three outer columns, or four on the large board. So many men must be locked.
    fn lock(&self, position: &Position, colour: usize) -> Option<Lock> {
        let (position, grid) = (with_turn(position, colour), &self.spec.grid);
        let width = grid.size / 2 - 1;
        if self.probe.must_capture(&position) {
            return None;
        }
        [0..width, grid.size - width..grid.size].into_iter().find_map(|columns| {
            let is_on_wing = |&square: &u8| columns.contains(&grid.place(square).1);
            let wing = squares(men(&position, colour)).filter(is_on_wing);
            let men = wing.fold(0u64, |all, square| all | 1 << square);
            let holders = self.around(self.around(men)) & position.pieces[colour ^ 1];
            let is_stuck = |square| self.has_safe_step(&position, square) == Some(false);
            let is_locked = men.count_ones() >= u32::from(width)
                && (1..men.count_ones()).contains(&holders.count_ones())
                && squares(men).all(is_stuck);
            is_locked.then_some(Lock { men, holders })
        })
    }

    fn lock_note(&self, sentence: Message, lock: &Lock) -> Note {
        self.note(Theme::LockedWing, sentence, &Vec::from_iter(squares(lock.men)))
    }

    /// The move locks a wing of the opponent's, which is still locked some moves later.
    pub(super) fn wing_locked(&self) -> Option<Note> {
        let lock = self.lock(&self.positions[1], self.colour ^ 1)?;
        self.lock(self.soon().1, self.colour ^ 1)?;
        if self.lock(&self.positions[0], self.colour ^ 1).is_some() {
            return None;
        }
        let sentence = message!(
            "coach-locks-wing",
            subject = self.described.subject(),
            men = lock.men.count_ones(),
            holders = lock.holders.count_ones()
        );
        Some(self.lock_note(sentence, &lock))
    }

    pub(super) fn own_wing_locked(&self) -> Option<Note> {
        let (plies, soon) = self.soon();
        let lock = self.lock(soon, self.colour)?;
        if self.lock(&self.positions[0], self.colour).is_some() {
            return None;
        }
        let sentence = message!(
            "coach-wing-locked",
            subject = self.described.subject(),
            men = lock.men.count_ones(),
            holders = lock.holders.count_ones(),
            line = self.described.notation(plies)
        );
        Some(self.lock_note(sentence, &lock))
    }

    pub(super) fn lock_released(&self) -> Option<Note> {
        let lock = self.lock(&self.positions[0], self.colour ^ 1)?;
        let (plies, soon) = self.soon();
        let sentence = message!(
            "coach-lock-released",
            subject = self.described.subject(),
            opponent = self.described.opponent(),
            line = self.described.notation(plies)
        );
        self.lock(soon, self.colour ^ 1).is_none().then(|| self.lock_note(sentence, &lock))
    }

    /// The mover soon has half as many safe moves as in the better line, or fewer.
    pub(super) fn cramped(&self, better: &Self) -> Option<Note> {
        let room = |line: &Self| {
            line.probe.refill();
            line.free_moves(&with_turn(line.soon().1, line.colour))
        };
        let (count, more) = (room(self)?, room(better)?);
        let sentence = message!(
            "coach-cramped",
            subject = self.described.subject(),
            side = self.described.mover(),
            line = self.described.notation(self.soon().0),
            count,
            more
        );
        (more >= 2 * count && more >= count + 2).then(|| self.note(Theme::Tempo, sentence, &[]))
    }

    /// How many safe moves the side to move has, where no capture is due or threatened.
    fn free_moves(&self, position: &Position) -> Option<usize> {
        let is_calm = [*position, passed(position)].iter().all(|at| !self.probe.must_capture(at));
        let has_pieces = position.pieces[position.mover()].count_ones() >= LEAST_PIECES;
        (is_calm && has_pieces).then(|| self.probe.safe_moves(position))?.map(|safe| safe.len())
    }

    /// The opponent had safe moves to spare, and now has one at most.
    pub(super) fn moves_taken_away(&self) -> Option<Note> {
        let count = self.free_moves(&self.positions[1]).filter(|&count| count <= FEW_MOVES)?;
        self.free_moves(&passed(&self.positions[0])).filter(|&before| before > FEW_MOVES)?;
        let (subject, opponent) = (self.described.subject(), self.described.opponent());
        Some(self.note(Theme::Tempo, message!("coach-takes-moves", subject, opponent, count), &[]))
    }

    /// The mover soon has one safe move at most.
    pub(super) fn short_of_moves(&self) -> Option<Note> {
        let turns = (2..self.positions.len()).step_by(2).take(SOON_PLIES);
        let (plies, count) = turns
            .filter_map(|ply| Some((ply, self.free_moves(&self.positions[ply])?)))
            .find(|&(_, count)| count <= FEW_MOVES)?;
        let sentence = message!(
            "coach-short-of-moves",
            subject = self.described.subject(),
            side = self.described.mover(),
            count,
            line = self.described.notation(plies)
        );
        Some(self.note(Theme::Tempo, sentence, &[]))
    }

    /// The plies of an even exchange that the move offers.
    pub(super) fn even_exchange(&self) -> Option<usize> {
        let line = self.described;
        let plies = line.pauses().next().filter(|&plies| plies <= SOON_PLIES)?;
        (!line.captures(0) && line.captures(1) && line.net(plies) == 0).then_some(plies)
    }

    /// Tempi are the rows that a side's men have advanced, less those of the opponent's men.
    pub(super) fn tempi_gained(&self) -> Option<Note> {
        let plies = self.even_exchange()?;
        let tempi = |position: &Position| {
            let to_go = |colour| -> i32 {
                let rows = |square| i32::from(rows_to_go(self.spec, colour, square));
                squares(men(position, colour)).map(rows).sum()
            };
            // Half of a turn is no gain: the other side is about to make its step.
            to_go(self.colour ^ 1) - to_go(self.colour) - i32::from(position.mover() != self.colour)
        };
        let (before, after) = (&self.positions[0], &self.positions[plies]);
        let count = tempi(after) - tempi(before);
        if count < LEAST_TEMPI || before.kings | after.kings != 0 {
            return None;
        }
        let (subject, line) = (self.described.subject(), self.described.notation(plies));
        let sentence = message!("coach-gains-tempi", subject, count, line);
        Some(Note { theme: Theme::Tempo, sentence, shapes: self.described.arrows(plies) })
    }
}
