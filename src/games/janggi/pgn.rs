//! Janggi moves in the notations of other programs, turned into one that `Game` reads.

use crate::core::error::Result;
use crate::core::message::message;
use crate::game::Game;
use crate::games::janggi::notation::names::{self, piece_of_letter};
use crate::games::janggi::rules::Piece;
use crate::games::janggi::rules::board::{Point, file, point, rank};
use crate::record::errors::bad;
use crate::record::words;
use crate::variants::AnyHistory;

/// How a file names the points.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Coordinates {
    Usual,
    /// GIB's `구좌표`: ten times the file, plus the rank.
    Old,
    /// WinBoard counts the ranks of `a3b3` from 0.
    FromZero,
}

/// The text in another notation. None if it needs no change, or is in none that we know.
pub(crate) fn translate(game: &Game, text: &str, style: Coordinates) -> Result<Option<String>> {
    if matches!(text, "--" | "@@@@" | "0000" | "Z0") || text.ends_with("한수쉼") {
        return Ok(Some("pass".to_owned()));
    }
    let lettered = words::first(text).is_ascii_alphabetic();
    if text.len() > 100 || !lettered && style != Coordinates::Old {
        return Ok(None);
    }
    let text = words::tight(text);
    if words::is_korean_move(&text) {
        return Ok(in_rows_and_files(&text, lettered));
    }
    let Some(short) = Algebraic::read(&text, u8::from(style != Coordinates::FromZero)) else {
        // Fairy-Stockfish's Korean notation, `P75-65`.
        let rest = words::without_first(&text);
        let fits = piece_of_letter(words::first(&text)).is_some() && lettered && text.is_ascii();
        let digits = words::span(rest, |digit| digit.is_ascii_digit());
        // `b10a10r` begins in the same way, but is one of our ids.
        let is_id = matches!(words::first(&rest[digits..]), 'a'..='i');
        return Ok((fits && digits == 2 && !is_id).then(|| rest.to_owned()));
    };
    short.find(game)
}

/// Rewrites the points of `i3卒h3`, or else of the old `84졸74`.
fn in_rows_and_files(mut rest: &str, lettered: bool) -> Option<String> {
    let mut text = String::new();
    while let Some(letter) = rest.chars().next() {
        if !letter.is_ascii_alphanumeric() {
            text.push(letter);
            rest = words::without_first(rest);
            continue;
        }
        let (name, after) =
            rest.split_at(words::span(rest, |letter| letter.is_ascii_alphanumeric()));
        let (column, row) = match name.to_ascii_lowercase().as_bytes() {
            &[column @ b'a'..=b'i', row @ b'0'..=b'9'] if lettered => (column - b'a', row - b'0'),
            _ => {
                let index =
                    words::number(name).filter(|old| !lettered && (1..=90).contains(old))?;
                ((index as u8 - 1) / 10, (index as u8 - 1) % 10)
            }
        };
        text.extend(names::korean(point(column, row)));
        rest = after;
    }
    Some(text)
}

/// `Hc3`, `Pexd7` or `Ra1-a7+`. A pass is the general's move to its own point.
struct Algebraic {
    piece: Option<Piece>,
    file: Option<u8>,
    rank: Option<u8>,
    to: Point,
}

impl Algebraic {
    /// `base` is the number of the first rank.
    fn read(text: &str, base: u8) -> Option<Self> {
        let mut rest = text.as_bytes();
        let mut piece = None;
        if let [letter @ b'A'..=b'Z', second, ..] = *rest
            && !second.is_ascii_uppercase()
        {
            (piece, rest) = (Some(piece_of_letter(letter.into())?), &rest[1..]);
        }
        let mut take = || {
            let mut place = (None, None);
            if let [letter @ b'a'..=b'i', after @ ..] = rest {
                (place.0, rest) = (Some(letter - b'a'), after);
            }
            match rest {
                [b'1', b'0', after @ ..] if base == 1 => (place.1, rest) = (Some(9), after),
                [digit @ b'0'..=b'9', after @ ..] if digit - b'0' >= base => {
                    (place.1, rest) = (Some(digit - b'0' - base), after);
                }
                _ => {}
            }
            while let [b'x' | b'-' | b'+' | b'#', after @ ..] = rest {
                rest = after;
            }
            place
        };
        let (from, to) = match (take(), take()) {
            (to, (None, None)) => ((None, None), to),
            both => both,
        };
        let to = point(to.0?, to.1?);
        rest.is_empty().then_some(Self { piece, file: from.0, rank: from.1, to })
    }

    fn find(&self, game: &Game) -> Result<Option<String>> {
        let id = |from| Some(names::name(from) + &names::name(self.to));
        if let (Some(column), Some(row)) = (self.file, self.rank) {
            return Ok(id(point(column, row)));
        }
        let AnyHistory::Janggi(history) = game.any_history() else { return Ok(None) };
        let legal = history.legal_moves();
        let mut fitting = legal.iter().filter(|mv| {
            (mv.to(), mv.piece()) == (self.to, self.piece.unwrap_or(Piece::Soldier))
                && self.file.is_none_or(|column| column == file(mv.from()))
                && self.rank.is_none_or(|row| row == rank(mv.from()))
        });
        match (fitting.next(), fitting.next()) {
            (Some(only), None) => Ok(id(only.from())),
            (None, _) => Err(bad(message!("pgn-no-piece"))),
            _ => Err(bad(message!("pgn-two-pieces"))),
        }
    }
}
