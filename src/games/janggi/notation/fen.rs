//! Janggi's FEN, with Eopgi's stacks and unmoved soldiers where `eopgi` is set.

use super::korean_board;
use super::names::{letter, piece_of_letter, piece_of_word};
use super::setup::{SOLDIER_RANKS, Setup};
use crate::core::Seat;
use crate::core::error::{Error, Result};
use crate::core::message::{message, quoted};
use crate::games::janggi::rules::board::{Bits, CHO, HAN, bit, file, point, points, rank};
use crate::games::janggi::rules::{Piece, Unit};

/// The start, from indexes into `JanggiSetup::ALL`.
pub fn start(cho: usize, han: usize, eopgi: bool) -> String {
    // Each side names its setup from its own seat, so Han's left is Cho's right.
    const CHO_RANKS: [&str; 4] = ["RNBA1ABNR", "RBNA1ANBR", "RBNA1ABNR", "RNBA1ANBR"];
    const HAN_RANKS: [&str; 4] = ["rnba1abnr", "rbna1anbr", "rnba1anbr", "rbna1abnr"];
    const MIDDLE: &str = "/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/";
    let unmoved = if eopgi { "ACEGIacegi" } else { "-" };
    format!("{}{MIDDLE}{} w {unmoved} - 0 1", HAN_RANKS[han], CHO_RANKS[cho])
}

fn cased(letter: char, side: Seat) -> char {
    if side == CHO { letter.to_ascii_uppercase() } else { letter }
}

fn side_of(letter: char) -> Seat {
    if letter.is_ascii_uppercase() { CHO } else { HAN }
}

pub fn write(setup: &Setup) -> String {
    let ranks: Vec<_> = setup.cells.chunks(9).rev().map(write_rank).collect();
    let turn = ["w", "b"][setup.ply as usize & 1];
    let unmoved = write_unmoved(setup.unmoved);
    format!("{} {turn} {unmoved} - {} {}", ranks.join("/"), setup.quiet, setup.ply / 2 + 1)
}

fn write_rank(cells: &[Option<(Seat, Unit)>]) -> String {
    let runs = cells.chunk_by(|one, next| one.is_none() && next.is_none());
    runs.map(|run| match run[0] {
        None => run.len().to_string(),
        Some((side, unit)) => {
            let letters: String = unit.members().map(|piece| cased(letter(piece), side)).collect();
            if unit.second.is_some() { format!("({letters})") } else { letters }
        }
    })
    .collect()
}

/// The files of the soldiers that have never moved.
fn write_unmoved(unmoved: Bits) -> String {
    if unmoved == 0 {
        return "-".to_owned();
    }
    let side = |point| if rank(point) == SOLDIER_RANKS[HAN] { HAN } else { CHO };
    points(unmoved).map(|point| cased(char::from(b'a' + file(point)), side(point))).collect()
}

fn read_piece(letter: char) -> Result<(Seat, Piece)> {
    piece_of_letter(letter)
        .map(|piece| (side_of(letter), piece))
        .ok_or_else(|| Error::position(message!("janggi-fen-letter", letter)))
}

/// Reads what follows an opening parenthesis.
fn read_stack(letters: &mut std::str::Chars, eopgi: bool) -> Result<(Seat, Unit)> {
    if !eopgi {
        let message = message!("janggi-fen-has-stack");
        return Err(Error::position(message));
    }
    match [letters.next(), letters.next(), letters.next()] {
        [Some(one), Some(other), Some(')')] if side_of(one) == side_of(other) => {
            Ok((side_of(one), Unit::stack(read_piece(one)?.1, read_piece(other)?.1)))
        }
        _ => Err(Error::position(message!("eopgi-fen-stack"))),
    }
}

fn read_board(board: &str, eopgi: bool, setup: &mut Setup) -> Result<()> {
    let ranks = board.split('/').count();
    if ranks != 10 {
        return Err(Error::position(message!("janggi-fen-ranks", ranks)));
    }
    for (rank, row) in (0..10).rev().zip(board.split('/')) {
        let (mut letters, mut width) = (row.chars(), 0);
        while let Some(letter) = letters.next() {
            let cell = match letter {
                '1'..='9' => {
                    width += letter as usize - '0' as usize;
                    continue;
                }
                '(' => read_stack(&mut letters, eopgi)?,
                _ => read_piece(letter).map(|(side, piece)| (side, Unit::single(piece)))?,
            };
            if width < 9 {
                setup.cells[rank * 9 + width] = Some(cell);
            }
            width += 1;
        }
        if width != 9 {
            return Err(Error::position(message!("janggi-fen-width", rank = rank + 1, width)));
        }
    }
    Ok(())
}

fn read_unmoved(files: &str, setup: &mut Setup) -> Result<()> {
    for letter in files.chars() {
        let side = side_of(letter);
        let start = ('a'..='i')
            .position(|file| file == letter.to_ascii_lowercase())
            .map(|file| point(file as u8, SOLDIER_RANKS[side]))
            .filter(|&start| setup.holds_starting_soldier(start));
        setup.unmoved |=
            bit(start.ok_or_else(|| Error::position(message!("eopgi-fen-unmoved", letter)))?);
    }
    Ok(())
}

/// Reads a FEN, possible or not. The fields after the side to move may be left out.
pub fn read(fen: &str, eopgi: bool) -> Result<Setup> {
    let mut fields: Vec<_> = fen.split(' ').filter(|field| !field.is_empty()).collect();
    // A `판` has the board, the turn, and perhaps a word for a handicap.
    if let [board, ..] = fields[..]
        && fields.len() <= 3
        && board.chars().any(|letter| piece_of_word(letter).is_some())
    {
        return read(&korean_board::to_fen(fen)?, eopgi);
    }
    // WinBoard leaves out the third and fourth fields.
    if let [board, turn, quiet, round] = fields[..]
        && quiet.bytes().all(|digit| digit.is_ascii_digit())
    {
        fields = vec![board, turn, "-", "-", quiet, round];
    }
    let mut fields = fields.into_iter();
    let mut setup = Setup::default();
    read_board(fields.next().unwrap_or_default(), eopgi, &mut setup)?;
    let wrong = |number: usize, field: &str, expected| {
        Error::position(message!("janggi-fen-field", number, given = quoted(field), expected))
    };
    let turn = match fields.next().unwrap_or_default() {
        "w" | "W" => 0,
        "b" | "B" => 1,
        other => {
            return Err(wrong(2, other, message!("janggi-fen-expected-turn")));
        }
    };
    for number in [3, 4] {
        match fields.next() {
            None | Some("-") => {}
            Some(files) if eopgi && number == 3 => read_unmoved(files, &mut setup)?,
            Some(other) => return Err(wrong(number, other, message!("janggi-fen-expected-dash"))),
        }
    }
    let mut counts = [0, 1];
    for ((number, count), field) in (5..).zip(&mut counts).zip(&mut fields) {
        *count = field
            .parse()
            .ok()
            .filter(|&count: &u32| count < 1_000_000)
            .ok_or_else(|| wrong(number, field, message!("janggi-fen-expected-count")))?;
    }
    if let Some(extra) = fields.next() {
        return Err(wrong(7, extra, message!("janggi-fen-expected-nothing")));
    }
    (setup.quiet, setup.ply) = (counts[0], counts[1].saturating_sub(1) * 2 + turn);
    Ok(setup)
}
