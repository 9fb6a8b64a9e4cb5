//! Finds the draughts move that a text means.

use smallvec::SmallVec;

use super::describe::describe;
use super::names::{self, Written};
use super::refusal::Attempt;
use super::walk::Walk;
use crate::core::error::{Code, Error, Refusal, Result};
use crate::core::message::message;
use crate::core::text;
use crate::games::draughts::rules::{Move, Position, Spec, squares};

/// The start of a move, and the squares after it: one or more.
struct Request {
    from: Start,
    landings: SmallVec<[u8; 16]>,
}

enum Start {
    Square(u8),
    /// Russian short notation gives only this letter: `cd4`, `d:f6`.
    File(char),
}

fn parse(spec: &Spec, text: &str) -> Result<Request> {
    let letters = text::move_letters(text);
    let (mut rest, mut landings) = (letters.as_slice(), SmallVec::new());
    let mut from = None;
    if let [file @ 'a'..='j', 'a'..='j' | '-' | 'x' | ':', ..] = *rest {
        from = Some(Start::File(file));
        rest = &rest[1..];
    }
    let unreadable = || text::unreadable(text, spec.examples);
    let skip_spaces = |rest: &mut &[char]| {
        while let [' ', after @ ..] = *rest {
            *rest = after;
        }
    };
    while !rest.is_empty() {
        skip_spaces(&mut rest);
        if let (['-' | 'x' | ':', after @ ..], false) = (rest, from.is_none()) {
            rest = after;
            skip_spaces(&mut rest);
        }
        let written = Written::take(&mut rest).ok_or_else(unreadable)?;
        let off_board =
            || text::no_square(Code::BadMove, &written.text()).because(Refusal::Unreadable);
        let square = written.square(spec).ok_or_else(off_board)?;
        if from.is_none() {
            from = Some(Start::Square(square));
        // A capture that is written hop by hop names each landing twice: `42x33 33x22`.
        } else if landings.last() != Some(&square) {
            landings.push(square);
        }
    }
    let from = from.filter(|_| !landings.is_empty()).ok_or_else(unreadable)?;
    Ok(Request { from, landings })
}

pub fn read_move(spec: &Spec, position: &Position, legal: &[Move], text: &str) -> Result<Move> {
    let Request { from, landings } = parse(spec, text)?;
    let attempt = |from| Attempt { spec, position, legal, from, landings: &landings };
    match from {
        Start::Square(square) => read_attempt(attempt(square)),
        Start::File(file) => read_short(attempt(landings[0]), file),
    }
}

/// The move of the one piece on a file that can make the attempt's landings.
fn read_short(attempt: Attempt, file: char) -> Result<Move> {
    let Attempt { spec, position, legal, landings, .. } = attempt;
    let on_file = || {
        let own = squares(position.pieces[position.mover()]);
        own.filter(|&square| names::place(spec, square).1 == file as u8 - b'a')
    };
    let mut fitting = Vec::new();
    for from in on_file() {
        let attempt = Attempt { from, ..attempt };
        match attempt.only_move() {
            Some(mv) => fitting.push(mv),
            None if landings.len() > 1 => {}
            None => fitting.extend(legal.iter().filter(|mv| attempt.has_ends_of(mv))),
        }
    }
    match fitting[..] {
        [only] => Ok(only),
        // The refusal is that of the piece which is most likely meant.
        [] => {
            let row = |square| names::place(spec, square).0;
            let nearest = on_file().min_by_key(|&from| row(from).abs_diff(row(landings[0])));
            let from = nearest.ok_or_else(|| {
                Error::refusal(Refusal::NoPiece, message!("draughts-no-piece-on-file", file))
            })?;
            read_attempt(Attempt { from, ..attempt })
        }
        _ => {
            let candidates = fitting.iter().map(|&mv| describe(spec, position, legal, mv));
            let error = Error::refusal(Refusal::Ambiguous, message!("move-fits-several"));
            Err(error.with_candidates(candidates.collect()))
        }
    }
}

fn read_attempt(attempt: Attempt) -> Result<Move> {
    attempt.only_move().ok_or_else(|| {
        let (walk, made) = attempt.walk();
        attempt.refuse(walk, made)
    })
}

impl Attempt<'_> {
    /// Where the landings lead, taken as jumps, and how many of them can be made.
    fn walk(&self) -> (Walk<'_>, usize) {
        Walk::start(self.spec, self.position, self.from).follow(self.landings)
    }

    fn only_move(&self) -> Option<Move> {
        let mut fitting = self.legal.iter().filter(|mv| self.has_ends_of(mv));
        let first = *fitting.next()?;
        if self.landings.len() == 1 && fitting.next().is_none() {
            return Some(first);
        }
        // A text that is some move's whole route means that move.
        let (walk, made) = self.walk();
        let is_whole = made == self.landings.len() && !walk.can_go_on() && !walk.meets_kings_late();
        Some(walk.stop()).filter(|mv| is_whole && self.legal.contains(mv))
    }
}
