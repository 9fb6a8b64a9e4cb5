//! Draughts positions as FEN and as lists of pieces.

use super::king_runs;
use super::names::{self, SIDES};
use crate::core::data::{Diagram, Kind, Piece, Side};
use crate::core::error::{Code, Error, Result};
use crate::core::message::{message, quoted};
use crate::core::text;
use crate::games::draughts::rules::{BLACK, Position, Spec, WHITE, squares};

fn colour_of(spec: &Spec, letter: u8) -> Option<usize> {
    b"wb".iter().position(|&known| known == letter).map(|colour| names::viewed(spec, colour))
}

/// Pieces being put on a board.
#[derive(Default)]
struct Setting {
    pieces: [u64; 2],
    kings: u64,
}

impl Setting {
    fn put(&mut self, spec: &Spec, colour: usize, king: bool, square: u8) -> Result<()> {
        if (self.pieces[WHITE] | self.pieces[BLACK]) >> square & 1 != 0 {
            return Err(text::square_twice(names::name(spec, square)));
        }
        self.pieces[colour] |= 1 << square;
        self.kings |= u64::from(king) << square;
        Ok(())
    }

    /// Reads `18`, `k10`, `31-50` or `k1-5`.
    fn read(&mut self, spec: &Spec, colour: usize, item: &str) -> Result<()> {
        let range = item.strip_prefix('k').unwrap_or(item);
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        let square =
            |name| names::read(spec, name).ok_or_else(|| text::no_square(Code::BadPosition, name));
        let start = names::number(spec, square(first)?);
        let end = names::number(spec, square(last.strip_prefix('k').unwrap_or(last))?);
        if start > end || start != end && range.bytes().any(|byte| (b'a'..=b'j').contains(&byte)) {
            return Err(Error::position(message!("draughts-fen-range", range = quoted(range))));
        }
        (start..=end).try_for_each(|number| {
            self.put(spec, colour, range != item, names::with_number(spec, number))
        })
    }
}

/// Reads a FEN, possible or not.
pub fn read(spec: &Spec, fen: &str) -> Result<Position> {
    let malformed = || {
        Error::position(message!(
            "draughts-fen-malformed",
            example = spec.example_fen,
            fen = quoted(fen)
        ))
    };
    let tight = fen.trim().trim_end_matches('.').to_ascii_lowercase();
    let fields: Vec<_> = tight.split(':').map(str::trim).collect();
    let (turn, fields) = match fields[..] {
        // Some programs put a second turn before the FEN's own: `W:B:W31:B1`.
        [_, turn @ ("w" | "b"), one, other, ..]
            if one.starts_with(['w', 'b']) && other.starts_with(['w', 'b']) =>
        {
            (turn, &fields[2..])
        }
        _ => (fields[0], &fields[1..]),
    };
    let mover = match turn.as_bytes() {
        // PDN lets a FEN leave the turn open.
        b"?" => spec.first,
        &[letter] => colour_of(spec, letter).ok_or_else(malformed)?,
        _ => return Err(malformed()),
    };
    let (mut setting, mut seen) = (Setting::default(), [false; 2]);
    let mut runs = None;
    for field in fields {
        match field.as_bytes() {
            // lidraughts adds its own counts of moves.
            [b'h' | b'f', count @ ..] if count.iter().all(u8::is_ascii_digit) => {}
            [b'+', ..] if spec.king_steps_in_a_row.is_some() && runs.is_none() => {
                runs = Some(field)
            }
            [letter, ..] => {
                let colour = colour_of(spec, *letter)
                    .filter(|&colour| !seen[colour])
                    .ok_or_else(malformed)?;
                seen[colour] = true;
                for item in field[1..].split(',').map(str::trim).filter(|item| !item.is_empty()) {
                    setting.read(spec, colour, item)?;
                }
            }
            [] => {}
        }
    }
    if seen != [true; 2] {
        return Err(malformed());
    }
    let position = Position::new(setting.pieces, setting.kings, mover);
    runs.map_or(Ok(position), |field| king_runs::read(spec, position, field, false))
}

/// Refuses a position that no game can reach.
pub fn check(spec: &Spec, position: Position) -> Result<Position> {
    if position.occupied() == 0 {
        return Err(Error::position(message!("draughts-empty-board")));
    }
    for (colour, pieces) in position.pieces.into_iter().enumerate() {
        let most = spec.start[colour].count_ones();
        if pieces.count_ones() > most {
            return Err(text::too_many_pieces(
                names::side(spec, colour),
                pieces.count_ones(),
                most,
            ));
        }
        if let Some(square) = squares(pieces & !position.kings & spec.grid.crowning[colour]).next()
        {
            return Err(Error::position(message!(
                "draughts-uncrowned",
                side = names::side(spec, colour),
                square = names::name(spec, square)
            )));
        }
    }
    Ok(position)
}

pub fn write(spec: &Spec, position: &Position) -> String {
    let write_piece = |square| {
        let crown = if position.is_king(square) { "K" } else { "" };
        format!("{crown}{}", names::name(spec, square))
    };
    let [white, black] = [WHITE, BLACK].map(|colour| {
        let pieces = position.pieces[names::viewed(spec, colour)];
        let listed: Vec<_> = names::listed(spec, pieces).into_iter().map(write_piece).collect();
        listed.join(",")
    });
    let turn = ["W", "B"][names::viewed(spec, position.mover())];
    format!("{turn}:W{white}:B{black}{}", king_runs::write(spec, position))
}

/// The FEN with kings for the men on their crowning row, if it has any.
pub fn crowned(spec: &Spec, text: &str) -> Option<String> {
    let position = read(spec, text).ok()?;
    let [white, black] = [0, 1].map(|colour| position.pieces[colour] & spec.grid.crowning[colour]);
    let kings = position.kings | white | black;
    (kings != position.kings).then(|| write(spec, &Position { kings, ..position }))
}

pub fn kind(position: &Position, square: u8) -> Kind {
    if position.is_king(square) { Kind::King } else { Kind::Man }
}

pub fn diagram(spec: &Spec, position: &Position) -> Diagram {
    let piece = |square| Piece {
        square: names::name(spec, square),
        side: names::side(spec, (position.pieces[BLACK] >> square & 1) as usize),
        kinds: vec![kind(position, square)],
        unmoved: false,
    };
    let pieces = names::listed(spec, position.occupied()).into_iter().map(piece).collect();
    let king_steps = king_runs::write(spec, position).strip_prefix(':').map(str::to_owned);
    Diagram { king_steps, ..Diagram::new(pieces, names::side(spec, position.mover())) }
}

pub fn from_diagram(spec: &Spec, diagram: &Diagram) -> Result<Position> {
    text::check_set(diagram, &SIDES, &[Kind::Man, Kind::King], 1)?;
    let colour = |side| names::viewed(spec, usize::from(side == Side::Black));
    let mut setting = Setting::default();
    for piece in &diagram.pieces {
        let square = names::read(spec, &piece.square)
            .ok_or_else(|| text::no_square(Code::BadPosition, &piece.square))?;
        setting.put(spec, colour(piece.side), piece.kinds[0] == Kind::King, square)?;
    }
    let position = Position::new(setting.pieces, setting.kings, colour(diagram.turn));
    match &diagram.king_steps {
        Some(field) if spec.king_steps_in_a_row.is_some() => {
            king_runs::read(spec, position, field, true)
        }
        _ => Ok(position),
    }
}
