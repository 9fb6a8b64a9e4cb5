//! Janggi moves in the notations of other programs, turned into one that `Game` reads.

use crate::core::error::Result;
use crate::core::message::message;
use crate::game::Game;
use crate::games::janggi::notation::names::{self, piece_of_letter};
use crate::games::janggi::rules::board::{Point, file, point, rank};
use crate::games::janggi::rules::{Flat, Janggi, Piece};
use crate::record::errors::bad;
use crate::record::words;

/// How a file names the points.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Coordinates {
    /// Korean notation's row and file, or `a1` to `i10`.
    Usual,
    /// GIB's `구좌표`: ten times the file, plus the rank.
    Old,
    /// WinBoard counts the ranks of `a3b3` from 0.
    RanksFromZero,
}

/// No move is nearly this long, in bytes.
const MAX_LENGTH: usize = 100;

/// A move's text as `Game` reads it. None if it needs no change, or is in no notation that we know.
pub(crate) fn translate(game: &Game, text: &str, style: Coordinates) -> Result<Option<String>> {
    if matches!(text, "--" | "@@@@" | "0000" | "Z0") || text.ends_with("한수쉼") {
        return Ok(Some("pass".to_owned()));
    }
    let lettered = words::first_char(text).is_ascii_alphabetic();
    if text.len() > MAX_LENGTH || !lettered && style != Coordinates::Old {
        return Ok(None);
    }
    let text = words::compact(text);
    if words::is_korean_move(&text) {
        return Ok(with_korean_points(&text, lettered));
    }
    let first_rank = if style == Coordinates::RanksFromZero { 0 } else { 1 };
    match Algebraic::read(&text, first_rank) {
        Some(algebraic) => algebraic.id_in(game),
        None => Ok(without_piece_letter(&text).map(str::to_owned)),
    }
}

/// `75-65` for `P75-65`, which is Fairy-Stockfish's form of Korean notation.
fn without_piece_letter(text: &str) -> Option<&str> {
    piece_of_letter(words::first_char(text))?;
    let rest = words::skip_char(text);
    let digits = words::prefix_length(rest, |digit| digit.is_ascii_digit());
    // `b10a10r` begins in the same way, but is one of our ids.
    let is_id = matches!(words::first_char(&rest[digits..]), 'a'..='i');
    (text.is_ascii() && digits == 2 && !is_id).then_some(rest)
}

/// Rewrites the points of `i3卒h3`, or else of the old `84졸74`, as today's Korean notation has them.
fn with_korean_points(mut rest: &str, lettered: bool) -> Option<String> {
    let mut text = String::new();
    while let Some(letter) = rest.chars().next() {
        if !letter.is_ascii_alphanumeric() {
            text.push(letter);
            rest = words::skip_char(rest);
            continue;
        }
        let (name, after) =
            rest.split_at(words::prefix_length(rest, |letter| letter.is_ascii_alphanumeric()));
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

/// As much of a point as a move gives.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct PartialPoint {
    file: Option<u8>,
    rank: Option<u8>,
}

impl PartialPoint {
    /// Takes a file, a rank and any signs after them off the front of `rest`. Each may be missing.
    fn take(rest: &mut &[u8], first_rank: u8) -> Self {
        let mut taken = Self::default();
        if let [letter @ b'a'..=b'i', after @ ..] = *rest {
            taken.file = Some(letter - b'a');
            *rest = after;
        }
        match *rest {
            [b'1', b'0', after @ ..] if first_rank == 1 => {
                taken.rank = Some(9);
                *rest = after;
            }
            [digit @ b'0'..=b'9', after @ ..] if digit - b'0' >= first_rank => {
                taken.rank = Some(digit - b'0' - first_rank);
                *rest = after;
            }
            _ => {}
        }
        while let [b'x' | b'-' | b'+' | b'#', after @ ..] = *rest {
            *rest = after;
        }
        taken
    }

    fn complete(self) -> Option<Point> {
        Some(point(self.file?, self.rank?))
    }

    fn fits(self, point: Point) -> bool {
        self.file.is_none_or(|given| given == file(point))
            && self.rank.is_none_or(|given| given == rank(point))
    }
}

/// `Hc3`, `Pexd7` or `Ra1-a7+`. A pass is the general's move to its own point.
struct Algebraic {
    piece: Piece,
    from: PartialPoint,
    to: Point,
}

impl Algebraic {
    fn read(text: &str, first_rank: u8) -> Option<Self> {
        let mut rest = text.as_bytes();
        let mut piece = Piece::Soldier;
        if let [letter @ b'A'..=b'Z', second, ..] = *rest
            && !second.is_ascii_uppercase()
        {
            piece = piece_of_letter(letter.into())?;
            rest = &rest[1..];
        }
        let mut from = PartialPoint::take(&mut rest, first_rank);
        let mut to = PartialPoint::take(&mut rest, first_rank);
        // A lone point is where the move ends.
        if to == PartialPoint::default() {
            std::mem::swap(&mut from, &mut to);
        }
        rest.is_empty().then_some(Self { piece, from, to: to.complete()? })
    }

    /// The move's id. None if its start is left out in a game with stacks, where a piece's letter
    /// does not tell which move is meant.
    fn id_in(&self, game: &Game) -> Result<Option<String>> {
        let id = |from| Some(names::name(from) + &names::name(self.to));
        if let Some(from) = self.from.complete() {
            return Ok(id(from));
        }
        let Some(history) = game.any_history().with_rules::<Janggi<Flat>>() else {
            return Ok(None);
        };
        let legal = history.legal_moves();
        let mut fitting = legal
            .iter()
            .filter(|mv| mv.piece() == self.piece && mv.to() == self.to)
            .filter(|mv| self.from.fits(mv.from()));
        match (fitting.next(), fitting.next()) {
            (Some(only), None) => Ok(id(only.from())),
            (None, _) => Err(bad(message!("pgn-no-piece"))),
            _ => Err(bad(message!("pgn-two-pieces"))),
        }
    }
}
