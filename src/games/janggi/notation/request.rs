//! What the text of a Janggi or Eopgi move asks for.

use super::names::{piece_of_letter, piece_of_word, take_korean_point, take_point};
use crate::core::data::MoveKind;
use crate::core::text;
use crate::games::janggi::rules::board::{Point, point};
use crate::games::janggi::rules::{Move, Piece, Unit};

#[derive(Clone, Copy)]
pub enum Request {
    Pass,
    Travel(Travel),
}

#[derive(Clone, Copy)]
pub struct Travel {
    pub from: Point,
    pub to: Point,
    /// The pieces that the text names as moving.
    pub named: Option<Unit>,
    /// A stack or an unstack, where the text says so.
    pub kind: Option<MoveKind>,
}

impl Travel {
    /// Naming one member of a stack means that it leaves.
    pub fn is(&self, mv: Move) -> bool {
        let movers_fit = match self.named {
            Some(named) => named == mv.movers(),
            None => mv.kind() != MoveKind::Unstack,
        };
        (self.from, self.to) == (mv.from(), mv.to())
            && movers_fit
            && self.kind.is_none_or(|kind| kind == mv.kind())
    }
}

fn take_word(letters: &mut &[char], words: &[&str]) -> bool {
    words.iter().any(|word| {
        let length = word.chars().count();
        let found = letters.len() >= length && word.chars().zip(*letters).all(|(a, &b)| a == b);
        if found {
            *letters = &letters[length..];
        }
        found
    })
}

fn take_unit(letters: &mut &[char]) -> Option<Unit> {
    let mut take_piece = || {
        let piece =
            piece_of_word(*letters.first()?).filter(|_| !letters.starts_with(&['장', '군']))?;
        *letters = &letters[1..];
        Some(piece)
    };
    let first = take_piece()?;
    Some(take_piece().map_or(Unit::single(first), |second| Unit::stack(first, second)))
}

/// `b1c3`, or `b1c3n` for an unstack.
fn parse_id(mut rest: &[char]) -> Option<Travel> {
    let from = take_point(&mut rest)?;
    if let ['-' | 'x' | ':', after @ ..] = rest {
        rest = after;
    }
    let to = take_point(&mut rest)?;
    let named = match *rest {
        [] => None,
        [letter] => Some(Unit::single(piece_of_letter(letter)?)),
        _ => return None,
    };
    Some(Travel { from, to, named, kind: named.map(|_| MoveKind::Unstack) })
}

/// A point as Korean notation gives it, `79`, or with a letter and a rank from 0, `i3`.
fn take_gib_point(letters: &mut &[char], is_lettered: bool) -> Option<Point> {
    if !is_lettered {
        return take_korean_point(letters);
    }
    let [file @ 'a'..='i', rank @ '0'..='9', ref rest @ ..] = **letters else { return None };
    *letters = rest;
    Some(point(file as u8 - b'a', rank as u8 - b'0'))
}

/// `79졸78` or `i3卒h3`, with the side, the captured piece and the call of check that records may
/// add. Fairy-Stockfish writes `P79-78`.
fn parse_korean(mut rest: &[char]) -> Option<Travel> {
    let rest = &mut rest;
    if let [letter, '0'..='9', '0'..='9', ..] = **rest
        && piece_of_letter(letter).is_some()
    {
        *rest = &rest[1..];
    }
    let is_lettered = matches!(**rest, ['a'..='i', _, third, ..] if !third.is_ascii());
    let from = take_gib_point(rest, is_lettered)?;
    let sided = take_word(rest, &["초", "한", "楚", "漢"]);
    // The generals are lettered with their sides' names.
    let named = take_unit(rest).or(sided.then_some(Unit::single(Piece::General)));
    take_word(rest, &["-", "x", ":"]);
    let to = take_gib_point(rest, is_lettered)?;
    let mut kind = None;
    while !rest.is_empty() {
        if take_word(rest, &["업"]) {
            kind = Some(MoveKind::Stack);
        } else if take_word(rest, &["풀"]) {
            kind = Some(MoveKind::Unstack);
        } else if !take_word(rest, &["장군", "멍군", "빅장", "외통", "타", "초", "한", "楚", "漢"])
        {
            take_unit(rest)?;
        }
    }
    Some(Travel { from, to, named, kind })
}

pub fn parse(text: &str) -> Option<Request> {
    let mut letters = text::move_letters(text);
    letters.retain(|letter| *letter != ' ');
    if let Some(travel) = parse_id(&letters).or_else(|| parse_korean(&letters)) {
        return Some(Request::Travel(travel));
    }
    let mut rest = letters.as_slice();
    let words = ["pass", "한수쉬기", "쉼", "패스", "--", "@@@@", "0000", "z0"];
    // GIB may name the side first.
    let is_pass =
        letters.ends_with(&['한', '수', '쉼']) || take_word(&mut rest, &words) && rest.is_empty();
    is_pass.then_some(Request::Pass)
}
