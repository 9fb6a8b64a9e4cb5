//! Finds the move that a text means, or the rule that it breaks.

use super::names::{self, SIDES, level_letter, name};
use crate::core::error::{Code, Error, Refusal, Result};
use crate::core::message::{Message, message};
use crate::core::notation::Notation;
use crate::core::{Moves, Rules, text};
use crate::games::checkers_3d::rules::squares::{bit, level_of};
use crate::games::checkers_3d::rules::{Checkers3d, Move, Position, Square};

/// What follows a side's name in the id of its withdrawal.
pub const OUT: &str = "-out";

/// The squares that a text names: two or more.
fn parse(rules: &Checkers3d, plain: &str, text: &str) -> Result<Vec<Square>> {
    let unreadable = || text::unreadable(text, "A11-B15, B28xA19");
    let mut squares = Vec::new();
    let mut word = String::new();
    for letter in plain.chars().chain([' ']) {
        let is_separator = matches!(letter, '-' | 'x' | ':' | ' ');
        if !is_separator && !letter.is_ascii_alphanumeric() {
            return Err(unreadable());
        }
        if (is_separator || letter.is_ascii_alphabetic()) && !word.is_empty() {
            let square = names::read(rules.boards(), &word).ok_or_else(|| match word.len() {
                1 => unreadable(),
                _ => text::no_square(Code::BadMove, &word).because(Refusal::Unreadable),
            });
            squares.push(square?);
            word.clear();
        }
        if !is_separator {
            word.push(letter.to_ascii_uppercase());
        }
    }
    if squares.len() < 2 { Err(unreadable()) } else { Ok(squares) }
}

pub fn read_move(rules: &Checkers3d, position: &Position, text: &str) -> Result<Move> {
    let plain = String::from_iter(text::move_letters(text));
    let leaver = plain.trim().strip_suffix(OUT);
    if let Some(seat) = rules.sides().iter().position(|side| Some(side.name()) == leaver) {
        let withdrawal = rules.withdrawal(position, seat).ok().flatten();
        let message = message!("checkers-3d-no-withdrawal");
        return withdrawal.ok_or_else(|| Error::refusal(Refusal::WrongMovement, message));
    }
    let squares = parse(rules, &plain, text)?;
    let (from, landings, to) = (squares[0], &squares[1..], squares[squares.len() - 1]);
    match position.owner(from) {
        None => return Err(text::no_piece(name(from))),
        Some(owner) if owner != position.turn => {
            return Err(text::not_your_piece(name(from), SIDES[position.turn]));
        }
        Some(_) => {}
    }

    // A text that is some move's whole route means that move.
    let (mut whole, mut is_begun) = (None, false);
    rules.mover(position).routes(from, &mut |mv, jumps| {
        let path: Vec<_> = jumps.iter().map(|jump| jump.landing).collect();
        whole = whole.or((path == landings).then_some(mv));
        is_begun |= path.starts_with(landings) || landings.len() == 1 && path.contains(&to);
    });
    let mut legal = Moves::new();
    rules.legal_moves(position, &mut legal);
    let has_ends = |mv: &Move| (mv.from, mv.to) == (from, to) && landings.len() == 1;
    let fitting = legal.iter().filter(|mv| has_ends(mv)).count();
    if let Some(mv) = whole.or(legal.iter().copied().find(has_ends).filter(|_| fitting == 1)) {
        return Ok(mv);
    }

    let (reason, message) = if fitting > 1 {
        (Refusal::Ambiguous, message!("draughts-ambiguous"))
    } else if is_begun {
        (Refusal::UnfinishedCapture, message!("draughts-unfinished"))
    } else if landings.len() > 1 {
        (Refusal::WrongMovement, message!("checkers-3d-movement"))
    } else {
        explain_step(rules, position, from, to)
    };
    let is_candidate = |mv: &&Move| match reason {
        Refusal::Ambiguous => has_ends(mv),
        Refusal::CaptureRequired => true,
        _ => mv.from == from,
    };
    let candidates = legal.iter().filter(is_candidate).map(|&mv| rules.describe(position, mv));
    Err(Error::refusal(reason, message).with_candidates(candidates.collect()))
}

fn explain_step(
    rules: &Checkers3d,
    position: &Position,
    from: Square,
    to: Square,
) -> (Refusal, Message) {
    let (mover, level) = (rules.mover(position), level_of(to));
    let is_step = mover.levels_near(level_of(from)).any(|near| near == level)
        && mover.steps_on(from, level) & bit(to) != 0;
    match position.owner(to) {
        Some(owner) if owner == position.turn && to != from => text::own_piece(name(to)),
        Some(_) if is_step => (Refusal::Blocked, message!("blocked", square = name(to))),
        _ if is_step => (Refusal::CaptureRequired, message!("draughts-must-capture")),
        _ if position.occupied().0[level] == 0 => {
            (Refusal::WrongMovement, message!("checkers-3d-closed", level = level_letter(to)))
        }
        _ => (Refusal::WrongMovement, message!("checkers-3d-movement")),
    }
}
