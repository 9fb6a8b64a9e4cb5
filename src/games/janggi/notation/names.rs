//! What Janggi's points and pieces are called, in ids and in Korean notation.

use crate::core::Seat;
use crate::core::data::{Kind, Side};
use crate::core::message::{Message, message};
use crate::games::janggi::rules::board::{HAN, Point, file, point, rank};
use crate::games::janggi::rules::{Piece, Unit};

pub const SIDES: [Side; 2] = [Side::Cho, Side::Han];

/// In the order of `Piece::ALL`.
pub const KINDS: [Kind; 7] = [
    Kind::Chariot,
    Kind::Cannon,
    Kind::Horse,
    Kind::Elephant,
    Kind::Guard,
    Kind::Soldier,
    Kind::General,
];

pub fn kinds(unit: Unit) -> Vec<Kind> {
    unit.members().map(|piece| KINDS[piece as usize]).collect()
}

pub fn letter(piece: Piece) -> char {
    char::from(b"rcnbapk"[piece as usize])
}

/// The letter that ends the id of a move in which this kind leaves a stack.
pub fn leaving_letter(kind: Kind) -> Option<char> {
    KINDS.iter().position(|&known| known == kind).map(|index| letter(Piece::ALL[index]))
}

/// `h` and `e` are what some programs write for horse and elephant.
pub fn piece_of_letter(text: char) -> Option<Piece> {
    match text.to_ascii_lowercase() {
        'h' => Some(Piece::Horse),
        'e' => Some(Piece::Elephant),
        text => Piece::ALL.into_iter().find(|&piece| letter(piece) == text),
    }
}

pub fn hangul(piece: Piece, side: Seat) -> char {
    if piece == Piece::Soldier && side == HAN {
        return '병';
    }
    ['차', '포', '마', '상', '사', '졸', '장'][piece as usize]
}

/// Reads a piece in hangul or in hanja. U+F902 is the form of 車 that CP949 also has.
pub fn piece_of_word(word: char) -> Option<Piece> {
    match word {
        '차' | '車' | '\u{f902}' => Some(Piece::Chariot),
        '포' | '包' | '砲' => Some(Piece::Cannon),
        '마' | '馬' => Some(Piece::Horse),
        '상' | '象' => Some(Piece::Elephant),
        '사' | '士' => Some(Piece::Guard),
        '졸' | '병' | '卒' | '兵' => Some(Piece::Soldier),
        '장' | '궁' | '왕' | '將' | '宮' => Some(Piece::General),
        _ => None,
    }
}

pub fn name(point: Point) -> String {
    format!("{}{}", char::from(b'a' + file(point)), rank(point) + 1)
}

/// Row then file: rows are 1 to 9 and 0 from Han's side, and files 1 to 9 from Cho's left.
pub fn korean(point: Point) -> [char; 2] {
    [char::from(b'0' + (10 - rank(point)) % 10), char::from(b'1' + file(point))]
}

/// A point in a message: `d1` in English, and `04` in Korean, as each language's board marks it.
pub fn in_words(point: Point) -> Message {
    message!("janggi-point", name = name(point), digits = String::from_iter(korean(point)))
}

/// Takes a point such as `e10` off the front of lower-case text.
pub fn take_point(letters: &mut &[char]) -> Option<Point> {
    let (file, rank, rest) = match **letters {
        [file @ 'a'..='i', '1', '0', ref rest @ ..] => (file, 9, rest),
        [file @ 'a'..='i', rank @ '1'..='9', ref rest @ ..] => (file, rank as u8 - b'1', rest),
        _ => return None,
    };
    *letters = rest;
    Some(point(file as u8 - b'a', rank))
}

/// Takes a point such as `79` off the front of text.
pub fn take_korean_point(letters: &mut &[char]) -> Option<Point> {
    let [row @ '0'..='9', file @ '1'..='9', ref rest @ ..] = **letters else { return None };
    *letters = rest;
    Some(point(file as u8 - b'1', (10 - (row as u8 - b'0')) % 10))
}

/// Reads a text that is one point's name.
pub fn read(text: &str) -> Option<Point> {
    let letters: Vec<char> =
        text.trim().chars().map(|letter| letter.to_ascii_lowercase()).collect();
    let mut rest = letters.as_slice();
    take_point(&mut rest).filter(|_| rest.is_empty())
}
