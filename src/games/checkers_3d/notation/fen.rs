//! Positions as FEN, such as `red:black=A24,B24:red=KB28`, and as lists of pieces.

use super::names::{self, SIDES, name};
use crate::core::data::{Diagram, Kind, Piece};
use crate::core::error::{Code, Error, Result};
use crate::core::message::{message, quoted};
use crate::core::notation::Notation;
use crate::core::text;
use crate::games::checkers_3d::rules::squares::bit;
use crate::games::checkers_3d::rules::{Checkers3d, Colour, Position, Square, Squares, far_row};

pub fn start(rules: &Checkers3d) -> Position {
    let (three_rows, one_row) = (0xfff, 0xf);
    let far = u32::reverse_bits;
    let red = [far(three_rows), far(one_row), 0, 0];
    let green = [0, 0, far(one_row), far(three_rows)];
    let pieces = match rules.players {
        2 => [[three_rows, 0, 0, 0], [0, far(three_rows), 0, 0], [0; 4], [0; 4]],
        3 => [[0; 4], red, [one_row; 4], green],
        _ => [[three_rows, one_row, 0, 0], red, [0, 0, one_row, three_rows], green],
    };
    Position { pieces: pieces.map(Squares), turn: rules.colours().start, ..Position::default() }
}

fn put(
    rules: &Checkers3d,
    position: &mut Position,
    colour: Colour,
    is_king: bool,
    text: &str,
) -> Result<()> {
    let square = names::read(rules.boards(), text)
        .ok_or_else(|| text::no_square(Code::BadPosition, text))?;
    if position.owner(square).is_some() {
        return Err(text::square_twice(name(square)));
    }
    position.pieces[colour].toggle(square);
    if is_king {
        position.kings.toggle(square);
    }
    Ok(())
}

/// Reads a FEN, possible or not.
pub fn read(rules: &Checkers3d, fen: &str) -> Result<Position> {
    let malformed = || {
        let sides: Vec<_> = rules.sides().iter().map(|side| side.name()).collect();
        Error::position(message!(
            "checkers-3d-fen-malformed",
            sides = sides.join(", "),
            fen = quoted(fen)
        ))
    };
    let is_named =
        |colour: Colour, text: &str| text.trim().eq_ignore_ascii_case(SIDES[colour].name());
    let mut fields = fen.split(':');
    let mover = fields.next().unwrap_or_default();
    let turn = rules.colours().find(|&colour| is_named(colour, mover)).ok_or_else(malformed)?;
    let mut position = Position { turn, ..Position::default() };
    for colour in rules.colours() {
        let field = fields.next().and_then(|field| field.split_once('='));
        let (_, list) = field.filter(|(side, _)| is_named(colour, side)).ok_or_else(malformed)?;
        for item in list.split(',').map(str::trim).filter(|item| !item.is_empty()) {
            let is_king = matches!(item.as_bytes()[0], b'K' | b'k');
            put(rules, &mut position, colour, is_king, &item[usize::from(is_king)..])?;
        }
    }
    if fields.next().is_some() { Err(malformed()) } else { Ok(position) }
}

/// Refuses a position that no game can reach, and puts out a side to move that cannot.
pub fn check(rules: &Checkers3d, mut position: Position) -> Result<Position> {
    if position.occupied().is_empty() {
        return Err(Error::position(message!("draughts-empty-board")));
    }
    let most = if rules.players == 2 { 12 } else { 16 };
    for colour in rules.colours() {
        let (pieces, side) = (position.pieces[colour], SIDES[colour]);
        if pieces.len() > most {
            return Err(text::too_many_pieces(side, pieces.len(), most));
        }
        let is_uncrowned =
            |&square: &Square| bit(square) & far_row(colour) != 0 && !position.kings.has(square);
        if let Some(square) = pieces.iter().find(is_uncrowned) {
            return Err(Error::position(message!(
                "draughts-uncrowned",
                side,
                square = name(square)
            )));
        }
    }
    rules.settle(&mut position);
    Ok(position)
}

pub fn write(rules: &Checkers3d, position: &Position) -> String {
    let mut fen = SIDES[position.turn].name().to_owned();
    for colour in rules.colours() {
        fen += &format!(":{}=", SIDES[colour].name());
        for square in position.pieces[colour].iter() {
            fen += if fen.ends_with('=') { "" } else { "," };
            fen += if position.kings.has(square) { "K" } else { "" };
            fen += &name(square);
        }
    }
    fen
}

pub fn kind(position: &Position, square: Square) -> Kind {
    if position.kings.has(square) { Kind::King } else { Kind::Man }
}

pub fn diagram(position: &Position) -> Diagram {
    let mut pieces = Vec::new();
    for square in position.occupied().iter() {
        let (side, kinds) =
            (SIDES[position.owner(square).unwrap_or(0)], vec![kind(position, square)]);
        pieces.push(Piece { square: name(square), side, kinds, unmoved: false });
    }
    Diagram::new(pieces, SIDES[position.turn])
}

pub fn from_diagram(rules: &Checkers3d, diagram: &Diagram) -> Result<Position> {
    text::check_set(diagram, rules.sides(), &[Kind::Man, Kind::King], 1)?;
    let colour = |side| SIDES.iter().position(|&known| known == side).unwrap_or(0);
    let mut position = Position { turn: colour(diagram.turn), ..Position::default() };
    for piece in &diagram.pieces {
        put(rules, &mut position, colour(piece.side), piece.kinds[0] == Kind::King, &piece.square)?;
    }
    Ok(position)
}
