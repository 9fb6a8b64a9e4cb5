//! Finds the move that a text means, or the rule that it breaks.

use super::names::{self, SIDES, name};
use crate::core::error::{Code, Error, Refusal, Result};
use crate::core::message::{Message, message};
use crate::core::notation::Notation;
use crate::core::{Moves, Rules, text};
use crate::games::chinese_checkers::rules::movement::hop;
use crate::games::chinese_checkers::rules::star::next;
use crate::games::chinese_checkers::rules::{ChineseCheckers, Hole, Holes, Move, Position};

/// The holes that a text names: two or more, or none for a pass.
fn parse(text: &str) -> Result<Vec<Hole>> {
    let letters = text::move_letters(text);
    let mut rest = letters.as_slice();
    let mut holes = Vec::new();
    // Whether the last thing read was a hole, which a dash may follow.
    let mut after_hole = false;
    loop {
        match rest {
            [] if after_hole && holes.len() > 1 => return Ok(holes),
            [' ', tail @ ..] => rest = tail,
            ['-' | 'x' | ':', tail @ ..] if after_hole => (rest, after_hole) = (tail, false),
            ['p', 'a', 's', 's'] | ['한', '수', '쉼'] | ['패', '스'] if holes.is_empty() => {
                return Ok(holes);
            }
            ['0'..='9', ..] => {
                let mut number = String::new();
                while let [digit @ '0'..='9', tail @ ..] = rest {
                    number.push(*digit);
                    rest = tail;
                }
                let error = || text::no_square(Code::BadMove, &number).because(Refusal::Unreadable);
                holes.push(names::read(&number).ok_or_else(error)?);
                after_hole = true;
            }
            _ => return Err(text::unreadable(text, "114-105, 116-105-82")),
        }
    }
}

pub fn read_move(rules: &ChineseCheckers, position: &Position, text: &str) -> Result<Move> {
    let holes = parse(text)?;
    let mut legal = Moves::new();
    rules.legal_moves(position, &mut legal);
    let pass = legal.first().copied().filter(|mv| mv.from == mv.to);
    let &[from, .., to] = holes.as_slice() else {
        return pass.ok_or_else(|| {
            let message = message!("chinese-checkers-pass");
            Error::refusal(Refusal::CannotPass, message)
        });
    };
    let mut taken = position.taken();
    if !taken.has(from) {
        return Err(text::no_piece(name(from)));
    }
    if !position.marbles[position.turn].has(from) {
        return Err(text::not_your_piece(name(from), SIDES[rules.camp(position.turn)]));
    }
    taken.toggle(from);
    let meant = Move { from, to };
    let is_legal = legal.contains(&meant);
    let broken =
        holes.windows(2).find(|leg| !(0..6).any(|d| hop(&taken, leg[0], d) == Some(leg[1])));
    if is_legal && (holes.len() == 2 || broken.is_none()) {
        return Ok(meant);
    }
    let (reason, message) = explain(&taken, broken.filter(|leg| leg[0] != leg[1]), holes.len() > 2);
    let may_be_meant = |mv: &&Move| pass.is_some() || mv.from == from && (mv.to == to || !is_legal);
    let candidates =
        legal.iter().filter(may_be_meant).map(|&mv| rules.describe(position, mv)).collect();
    Err(Error::refusal(reason, message).with_candidates(candidates))
}

/// `leg` is the first pair of holes that is no hop. With none, the marble has gone nowhere.
fn explain(taken: &Holes, leg: Option<&[Hole]>, is_chain: bool) -> (Refusal, Message) {
    let Some(&[from, to]) = leg else {
        let message = message!("chinese-checkers-no-progress");
        return (Refusal::WrongMovement, message);
    };
    if taken.has(to) {
        let message = message!("blocked", square = name(to));
        return (Refusal::Blocked, message);
    }
    let message = if is_chain && (0..6).any(|direction| next(from, direction) == to) {
        message!("chinese-checkers-step-in-chain")
    } else {
        message!("chinese-checkers-no-way", from = name(from), to = name(to))
    };
    (Refusal::WrongMovement, message)
}
