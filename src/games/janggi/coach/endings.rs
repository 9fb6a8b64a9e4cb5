//! The two ways to win: mate, and the lead on points.

use super::{Board, LineAnalysis, turn_of};
use crate::core::message::{Message, message};
use crate::core::notation::Notation;
use crate::core::{EndReason, Rules, Seat, data};
use crate::engine::coach::reasons::{Mark, Note, Theme};
use crate::engine::score;
use crate::games::janggi::notation::names::name;
use crate::games::janggi::rules::Move;
use crate::games::janggi::rules::board::Bits;

/// More arrows than this hide the board.
const DRAWN_PLIES: usize = 5;

impl LineAnalysis<'_> {
    fn mating_move(&self, board: &Board) -> Option<Move> {
        self.rules.moves_to(board, Bits::MAX).into_iter().find(|&mv| {
            let next = self.rules.play(board, mv);
            !mv.is_pass() && self.rules.in_check(&next, next.turn()) && !self.rules.has_moves(&next)
        })
    }

    /// The search has proved a win, and its line ends in mate.
    pub(super) fn forced_mate(&self) -> Option<Note> {
        let (described, plies) = (self.described, self.moves.len());
        let last = &self.positions[plies];
        let mated = described.verdict.is_some_and(|verdict| verdict.reason == EndReason::Checkmate);
        let mates_next = || last.turn() == self.side && self.mating_move(last).is_some();
        let ends_in_mate = if mated { last.turn() != self.side } else { mates_next() };
        let sentence = if ends_in_mate && plies == 1 {
            message!("coach-checkmate", subject = described.subject())
        } else if ends_in_mate && described.wins_by_force() {
            message!(
                "coach-forced-mate",
                subject = described.subject(),
                moves = score::moves_to_end(described.score)?,
                line = described.notation(plies)
            )
        } else {
            return None;
        };
        let mut shapes = described.arrows(DRAWN_PLIES);
        shapes.push(Mark::square(name(last.generals[self.side ^ 1])));
        Some(Note { theme: Theme::Mate, sentence, shapes })
    }

    /// The mate in one that `side` would have if the other side, not in check, did nothing.
    fn threatened_mate(&self, board: &Board, side: Seat) -> Option<data::Move> {
        let board = turn_of(board, side);
        let mate = self.mating_move(&board).filter(|_| !self.rules.in_check(&board, side ^ 1))?;
        Some(self.rules.describe(&board, mate))
    }

    fn mate_note(&self, sentence: Message, mate: &data::Move) -> Note {
        let mut shapes = self.described.arrows(1);
        shapes.extend(self.described.arrow(mate));
        Note { theme: Theme::Mate, sentence, shapes }
    }

    pub(super) fn mate_threat(&self) -> Option<Note> {
        let mate = self.threatened_mate(&self.positions[1], self.side)?;
        let subject = self.described.subject();
        let sentence = message!("coach-mate-threat", subject, mate = &mate);
        Some(self.mate_note(sentence, &mate))
    }

    /// A check only puts the threat off, so it does not count.
    pub(super) fn mate_stopped(&self) -> Option<Note> {
        let (after, enemy) = (&self.positions[1], self.side ^ 1);
        let mate = self.threatened_mate(&self.positions[0], enemy)?;
        if self.rules.in_check(after, enemy) || self.mating_move(after).is_some() {
            return None;
        }
        let subject = self.described.subject();
        let sentence = message!("coach-mate-stopped", subject, mate = &mate);
        Some(self.mate_note(sentence, &mate))
    }

    /// The points after some plies, those of `side` first.
    fn tally(&self, plies: usize, side: Seat) -> [f64; 2] {
        let points = self.rules.book.with_komi(self.positions[plies].points);
        [points[side], points[side ^ 1]]
    }

    fn count(&self, plies: usize, side: Seat) -> Message {
        let [own, other] = self.tally(plies, side).map(|points| points.to_string());
        message!("coach-points", own, other)
    }

    fn ends_on_points_for(&self, side: Seat) -> bool {
        self.described
            .verdict
            .is_some_and(|verdict| verdict.by_points && verdict.winner == Some(side))
    }

    pub(super) fn win_on_points(&self) -> Option<Note> {
        let plies = self.moves.len();
        if !self.ends_on_points_for(self.side) || plies > 1 && !self.described.wins_by_force() {
            return None;
        }
        let sentence = message!(
            "coach-wins-count",
            subject = self.described.subject(),
            side = self.described.mover(),
            points = self.count(plies, self.side)
        );
        Some(Note { theme: Theme::Points, sentence, shapes: self.described.arrows(DRAWN_PLIES) })
    }

    pub(super) fn loss_on_points(&self) -> Option<Note> {
        if self.moves.len() > 1 || !self.ends_on_points_for(self.side ^ 1) {
            return None;
        }
        let sentence = message!(
            "coach-loses-count",
            subject = self.described.subject(),
            opponent = self.described.opponent(),
            points = self.count(1, self.side ^ 1)
        );
        Some(Note { theme: Theme::Points, sentence, shapes: Vec::new() })
    }

    /// The mover was not ahead, and is once the captures that it starts are over.
    pub(super) fn lead_taken(&self) -> Option<Note> {
        let book = &self.rules.book;
        let plies = (0..self.moves.len()).take_while(|&ply| self.described.captures(ply)).count();
        let leads = |plies| matches!(self.tally(plies, self.side), [own, other] if own > other);
        let is_new = !leads(0) && leads(plies) && self.wins_material();
        if !(book.count_points && book.adjudicate && is_new) {
            return None;
        }
        let sentence = message!(
            "coach-takes-lead",
            subject = self.described.subject(),
            points = self.count(plies, self.side)
        );
        Some(Note {
            theme: Theme::Points,
            sentence,
            shapes: self.described.arrows(plies.min(DRAWN_PLIES)),
        })
    }
}
