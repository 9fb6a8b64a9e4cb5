//! Finds the draughts move that a text means.

use smallvec::SmallVec;

use super::names::Written;
use super::refusal::Attempt;
use super::walk::Walk;
use crate::core::error::{Code, Refusal, Result};
use crate::core::text;
use crate::games::draughts::rules::{Move, Position, Spec};

/// The squares that a text names: two or more.
fn parse(spec: &Spec, text: &str) -> Result<SmallVec<[u8; 16]>> {
    let letters = text::move_letters(text);
    let (mut rest, mut squares) = (letters.as_slice(), SmallVec::new());
    let unreadable = || text::unreadable(text, spec.examples);
    let skip_spaces = |rest: &mut &[char]| {
        while let [' ', after @ ..] = *rest {
            *rest = after;
        }
    };
    while !rest.is_empty() {
        skip_spaces(&mut rest);
        if let (['-' | 'x' | ':', after @ ..], false) = (rest, squares.is_empty()) {
            rest = after;
            skip_spaces(&mut rest);
        }
        let written = Written::take(&mut rest).ok_or_else(unreadable)?;
        let off_board =
            || text::no_square(Code::BadMove, &written.text()).because(Refusal::Unreadable);
        squares.push(written.square(spec).ok_or_else(off_board)?);
    }
    if squares.len() < 2 { Err(unreadable()) } else { Ok(squares) }
}

pub fn read_move(spec: &Spec, position: &Position, legal: &[Move], text: &str) -> Result<Move> {
    let squares = parse(spec, text)?;
    let attempt = Attempt { spec, position, legal, from: squares[0], landings: &squares[1..] };
    let mut fitting = legal.iter().filter(|mv| attempt.has_ends_of(mv));
    let (first, second) = (fitting.next(), fitting.next());
    if let (Some(&only), None, 2) = (first, second, squares.len()) {
        return Ok(only);
    }
    // A text that is some move's whole route means that move.
    let (walk, made) = Walk::start(spec, position, attempt.from).follow(attempt.landings);
    if made == attempt.landings.len()
        && legal.contains(&walk.stop())
        && !walk.can_go_on()
        && !walk.meets_kings_late()
    {
        return Ok(walk.stop());
    }
    Err(attempt.refuse(walk, made))
}
