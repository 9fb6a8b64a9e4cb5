//! Finds the move that a text means, or the rule that it breaks.

use super::names::{self, SIDES, name};
use crate::core::error::{Code, Error, Refusal, Result};
use crate::core::notation::Notation;
use crate::core::phrase::{Phrase, say};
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
            let phrase =
                say!("Only a player with no move passes.", "둘 수가 없을 때만 차례를 넘깁니다.");
            Error::refusal(Refusal::CannotPass, phrase)
        });
    };
    let mut taken = position.taken();
    if !taken.has(from) {
        return Err(text::no_piece(&name(from)));
    }
    if !position.marbles[position.turn].has(from) {
        return Err(text::not_your_piece(&name(from), SIDES[rules.camp(position.turn)]));
    }
    taken.toggle(from);
    let meant = Move { from, to };
    let is_legal = legal.contains(&meant);
    let broken =
        holes.windows(2).find(|leg| !(0..6).any(|d| hop(&taken, leg[0], d) == Some(leg[1])));
    if is_legal && (holes.len() == 2 || broken.is_none()) {
        return Ok(meant);
    }
    let (reason, phrase) = explain(&taken, broken.filter(|leg| leg[0] != leg[1]), holes.len() > 2);
    let may_be_meant = |mv: &&Move| pass.is_some() || mv.from == from && (mv.to == to || !is_legal);
    let candidates =
        legal.iter().filter(may_be_meant).map(|&mv| rules.describe(position, mv)).collect();
    Err(Error::refusal(reason, phrase).with_candidates(candidates))
}

/// `leg` is the first pair of holes that is no hop. With none, the marble has gone nowhere.
fn explain(taken: &Holes, leg: Option<&[Hole]>, is_chain: bool) -> (Refusal, Phrase) {
    let Some(&[from, to]) = leg else {
        let phrase = say!("A marble may not end where it began.", "제자리에서 끝날 수는 없습니다.");
        return (Refusal::WrongMovement, phrase);
    };
    if taken.has(to) {
        let phrase = say!("The way is blocked on {0}.", "{0}에서 길이 막혀 있습니다.", name(to));
        return (Refusal::Blocked, phrase);
    }
    let phrase = if is_chain && (0..6).any(|direction| next(from, direction) == to) {
        say!("A step cannot be part of a chain.", "한 칸 가기와 뛰어넘기는 섞을 수 없습니다.")
    } else {
        say!(
            "No step or hop leads from {0} to {1}. A hop goes over one neighbouring marble.",
            "{0}에서 {1}까지는 갈 수 없습니다. 구슬은 한 칸 가거나 이웃한 구슬 하나를 넘습니다.",
            name(from),
            name(to)
        )
    };
    (Refusal::WrongMovement, phrase)
}
