//! Where a man stands: in the centre, on the edge, at home, on an outpost, backed up or alone.

use super::probe::rows_to_go;
use super::{LineAnalysis, SOON_PLIES, has, men};
use crate::core::message::message;
use crate::engine::coach::reasons::{Note, Theme};
use crate::games::draughts::rules::{Position, squares};

impl LineAnalysis<'_> {
    /// The two middle rows, without the two outer columns on each side.
    fn is_central(&self, square: u8) -> bool {
        let ((row, column), size) = (self.spec.grid.place(square), self.spec.grid.size);
        (size / 2 - 1..=size / 2).contains(&row) && (2..size - 2).contains(&column)
    }

    /// The men of a colour that stand right behind a square, or beside it where men step sideways.
    fn backers(&self, position: &Position, colour: usize, square: u8) -> u64 {
        let grid = &self.spec.grid;
        let ways = (0..4).filter(|&way| grid.man_steps(colour ^ 1, way));
        ways.fold(0, |all, way| all | grid.step(1 << square, way)) & men(position, colour)
    }

    /// A man steps into the centre, with another behind it.
    pub(super) fn centre(&self) -> Option<Note> {
        let mv = self.step()?;
        if self.is_central(mv.from) || !self.is_central(mv.to) {
            return None;
        }
        let backer = squares(self.backers(&self.positions[1], self.colour, mv.to)).next()?;
        let sentence = message!(
            "coach-centre",
            subject = self.described.subject(),
            square = self.name(mv.to),
            backer = self.name(backer)
        );
        Some(self.note(Theme::Centre, sentence, &[mv.to, backer]))
    }

    /// The opponent soon has two more men in the centre than the mover, which it had not.
    pub(super) fn centre_given(&self) -> Option<Note> {
        let central = |position: &Position, colour: usize| -> Vec<u8> {
            squares(men(position, colour)).filter(|&square| self.is_central(square)).collect()
        };
        let is_lost = |at| central(at, self.colour ^ 1).len() >= central(at, self.colour).len() + 2;
        let (plies, soon) = self.soon();
        if is_lost(&self.positions[0]) || !is_lost(soon) {
            return None;
        }
        let sentence = message!(
            "coach-centre-given",
            subject = self.described.subject(),
            opponent = self.described.opponent(),
            line = self.described.notation(plies)
        );
        Some(self.note(Theme::Centre, sentence, &central(soon, self.colour ^ 1)))
    }

    /// A man steps behind one at the front, which has an enemy within two steps.
    pub(super) fn backing(&self) -> Option<Note> {
        let (mv, before, after) = (self.step()?, &self.positions[0], &self.positions[1]);
        let front = squares(men(after, self.colour)).find(|&front| {
            has(self.backers(after, self.colour, front), mv.to)
                && !has(self.backers(before, self.colour, front), mv.from)
                && rows_to_go(self.spec, self.colour, front) <= self.spec.grid.size / 2
                && !self.is_on_side(front)
                && self.around(self.around(1 << front)) & after.pieces[self.colour ^ 1] != 0
        })?;
        let subject = self.described.subject();
        let had_help = self.backers(before, self.colour, front) != 0;
        let sentence = if had_help {
            message!("coach-closes-gap", subject, square = self.name(front))
        } else {
            message!("coach-backing", subject, square = self.name(front))
        };
        Some(self.note(Theme::Support, sentence, &[front]))
    }

    /// A man completes a diagonal of three, whose front man is out of the home rows.
    pub(super) fn column(&self) -> Option<Note> {
        let (mv, grid) = (self.step()?, &self.spec.grid);
        let own = men(&self.positions[1], self.colour);
        let column = (0..4)
            .filter(|&way| grid.diagonal && grid.man_steps(self.colour, way))
            .find_map(|way| {
                let middle = grid.step(1 << mv.to, way) & own;
                let front = grid.step(middle, way) & own & !self.spec.start[self.colour];
                let front = squares(front).find(|&front| !self.is_on_side(front))?;
                Some([mv.to, squares(middle).next()?, front])
            })?;
        let [back, middle, front] = column.map(|square| self.name(square));
        let subject = self.described.subject();
        Some(self.note(
            Theme::Support,
            message!("coach-column", subject, back, middle, front),
            &column,
        ))
    }

    /// A man steps inward from a half of the board that has several more men than the other.
    pub(super) fn balance(&self) -> Option<Note> {
        let (mv, grid) = (self.step()?, &self.spec.grid);
        let is_left = |square| grid.place(square).1 < grid.size / 2;
        let own = || squares(men(&self.positions[0], self.colour));
        let more = own().filter(|&square| is_left(square) == is_left(mv.from)).count();
        let fewer = own().count() - more;
        let (from, to) = (grid.place(mv.from).1, grid.place(mv.to).1);
        let goes_across = if is_left(mv.from) { to > from } else { to < from };
        let sentence = message!("coach-balances", subject = self.described.subject(), more, fewer);
        (goes_across && more >= fewer + 2).then(|| self.note(Theme::Development, sentence, &[]))
    }

    /// A king leaves the rim of the board for a square with more lines.
    pub(super) fn king_brought_in(&self) -> Option<Note> {
        let (mv, ends) = (self.moves[0], self.spec.grid.crowning);
        let is_on_rim = |square| self.is_on_side(square) || has(ends[0] | ends[1], square);
        let comes_in =
            self.positions[0].is_king(mv.from) && is_on_rim(mv.from) && !is_on_rim(mv.to);
        let sentence = message!("coach-king-comes-in", subject = self.described.subject());
        comes_in.then(|| self.note(Theme::Development, sentence, &[]))
    }

    /// An even exchange leaves the mover better off in the centre.
    pub(super) fn centre_exchange(&self) -> Option<Note> {
        let plies = self.even_exchange()?;
        let balance = |position: &Position| {
            let central = |colour| squares(men(position, colour)).filter(|&at| self.is_central(at));
            central(self.colour).count() as i32 - central(self.colour ^ 1).count() as i32
        };
        let (subject, line) = (self.described.subject(), self.described.notation(plies));
        let sentence = message!("coach-centre-exchange", subject, line);
        let gains = balance(&self.positions[plies]) > balance(&self.positions[0]);
        gains.then(|| Note { theme: Theme::Centre, sentence, shapes: self.described.arrows(plies) })
    }

    /// With most men still on the board, one of the outer columns moves inward within the home rows.
    pub(super) fn development(&self) -> Option<Note> {
        let (mv, grid, home) = (self.step()?, &self.spec.grid, self.spec.start[self.colour]);
        let from_side = |square| grid.place(square).1.min(grid.size - 1 - grid.place(square).1);
        let is_early =
            3 * self.positions[0].pieces[self.colour].count_ones() >= 2 * home.count_ones();
        let comes_in = from_side(mv.from) <= 1 && from_side(mv.to) > from_side(mv.from);
        if !is_early || !comes_in || !has(home, mv.from) || !has(home, mv.to) {
            return None;
        }
        let subject = self.described.subject();
        let sentence = message!("coach-develops-man", subject, square = self.name(mv.from));
        Some(self.note(Theme::Development, sentence, &[]))
    }

    /// A colour's men in the enemy's half and off the side, with an enemy man still ahead of them.
    fn outposts(&self, position: &Position, colour: usize) -> u64 {
        let to_go = |square| rows_to_go(self.spec, colour, square);
        let last_enemy = squares(men(position, colour ^ 1)).map(to_go).min().unwrap_or(u8::MAX);
        let is_outpost = |&square: &u8| {
            (last_enemy.saturating_add(1)..self.spec.grid.size / 2).contains(&to_go(square))
                && !self.is_on_side(square)
        };
        squares(men(position, colour)).filter(is_outpost).fold(0, |all, square| all | 1 << square)
    }

    /// An outpost that a colour soon has, and keeps for some moves, where it had none.
    fn new_outpost(&self, colour: usize) -> Option<u8> {
        let (plies, soon) = self.soon();
        let later = || self.moves[plies..].iter().take(SOON_PLIES);
        let is_kept = |&square: &u8| later().all(|mv| !has(mv.captured, square));
        let had_none = self.outposts(&self.positions[0], colour) == 0;
        squares(self.outposts(soon, colour)).find(is_kept).filter(|_| had_none)
    }

    pub(super) fn outpost(&self) -> Option<Note> {
        let square = self.new_outpost(self.colour).filter(|&square| square == self.moves[0].to)?;
        let subject = self.described.subject();
        let sentence = message!("coach-outpost", subject, square = self.name(square));
        Some(self.note(Theme::Outpost, sentence, &[square]))
    }

    pub(super) fn outpost_allowed(&self) -> Option<Note> {
        let square = self.new_outpost(self.colour ^ 1)?;
        let sentence = message!(
            "coach-outpost-allowed",
            subject = self.described.subject(),
            opponent = self.described.opponent(),
            square = self.name(square),
            line = self.described.notation(self.soon().0)
        );
        Some(self.note(Theme::Outpost, sentence, &[square]))
    }

    /// An even exchange takes the enemy's foremost man, which stood in the mover's half.
    pub(super) fn outpost_exchanged(&self) -> Option<Note> {
        let (plies, enemy) = (self.even_exchange()?, self.colour ^ 1);
        let to_go = |&square: &u8| rows_to_go(self.spec, enemy, square);
        let foremost = |ply: usize| squares(men(&self.positions[ply], enemy)).min_by_key(to_go);
        let square = foremost(0).filter(|square| to_go(square) < self.spec.grid.size / 2)?;
        if to_go(&foremost(plies)?) <= to_go(&square) {
            return None;
        }
        let sentence = message!(
            "coach-outpost-exchanged",
            subject = self.described.subject(),
            square = self.name(square),
            line = self.described.notation(plies)
        );
        Some(self.note(Theme::Exchange, sentence, &[square]))
    }

    /// The even exchange that the move offers: its plies, and where the man that takes last stays.
    fn exchange_landing(&self) -> Option<(usize, u8)> {
        let plies = self.even_exchange()?;
        let square = self.moves[..plies].iter().step_by(2).next_back()?.to;
        has(men(&self.positions[plies], self.colour), square).then_some((plies, square))
    }

    /// A man steps onto the side, or an exchange takes it there.
    pub(super) fn edge(&self) -> Option<Note> {
        let subject = self.described.subject();
        if self.described.captures(1) {
            let (plies, landing) = self.exchange_landing()?;
            let (square, line) = (self.name(landing), self.described.notation(plies));
            let sentence = message!("coach-exchange-to-edge", subject, square, line);
            return self.is_on_side(landing).then(|| self.note(Theme::Edge, sentence, &[landing]));
        }
        let mv = self.step()?;
        if mv.crowns || self.is_on_side(mv.from) || !self.is_on_side(mv.to) {
            return None;
        }
        let sentence = message!("coach-edge", subject, square = self.name(mv.to));
        Some(self.note(Theme::Edge, sentence, &[mv.to]))
    }

    /// A man in the enemy's half, with enemies ahead and no friend within two steps.
    fn is_isolated(&self, position: &Position, square: u8) -> bool {
        let to_go = |square| rows_to_go(self.spec, self.colour, square);
        let friends = position.pieces[self.colour] & !(1 << square);
        to_go(square) < self.spec.grid.size / 2
            && !self.is_on_side(square)
            && squares(position.pieces[self.colour ^ 1]).any(|enemy| to_go(enemy) < to_go(square))
            && friends != 0
            && friends & self.around(self.around(1 << square)) == 0
    }

    /// An even exchange leaves the man that takes back isolated.
    pub(super) fn isolated_by_exchange(&self) -> Option<Note> {
        let (plies, square) = self.exchange_landing()?;
        let sentence = message!(
            "coach-exchange-isolates",
            subject = self.described.subject(),
            square = self.name(square),
            line = self.described.notation(plies)
        );
        let is_isolated = self.is_isolated(&self.positions[plies], square);
        is_isolated.then(|| self.note(Theme::Support, sentence, &[square]))
    }

    /// A man advances to where it is isolated. One that is offered for an exchange needs no support.
    pub(super) fn support(&self) -> Option<Note> {
        let mv = self.step().filter(|_| !self.described.captures(1))?;
        let to_go = |square| rows_to_go(self.spec, self.colour, square);
        if to_go(mv.to) >= to_go(mv.from) || !self.is_isolated(&self.positions[1], mv.to) {
            return None;
        }
        let next_touch =
            self.moves[1..].iter().find(|next| next.from == mv.to || has(next.captured, mv.to));
        let subject = self.described.subject();
        let square = self.name(mv.to);
        let sentence = if next_touch.is_some_and(|next| next.from != mv.to) {
            message!("coach-unsupported-taken", subject, square)
        } else {
            message!("coach-unsupported", subject, square)
        };
        Some(self.note(Theme::Support, sentence, &[mv.to]))
    }
}
