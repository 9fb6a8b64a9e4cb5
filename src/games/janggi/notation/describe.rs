//! A Janggi or Eopgi move in words.

use super::names::{self, SIDES, hangul, korean, name};
use crate::core::Seat;
use crate::core::data::{self, MoveKind};
use crate::games::janggi::rules::Move;

pub fn describe(mv: Move, side: Seat, captures: bool) -> data::Move {
    let (from, to) = (name(mv.from()), name(mv.to()));
    let mut id = format!("{from}{to}");
    let mut notation = String::from_iter(korean(mv.from()));
    notation.extend(mv.movers().members().map(|piece| hangul(piece, side)));
    notation.extend(korean(mv.to()));
    match mv.kind() {
        MoveKind::Pass => notation = "한수쉼".to_owned(),
        MoveKind::Stack => notation.push('업'),
        MoveKind::Unstack => {
            id.push(names::letter(mv.piece()));
            notation.push('풀');
        }
        MoveKind::Plain | MoveKind::Carry | MoveKind::Withdrawal => {}
    }
    data::Move {
        id,
        notation,
        side: SIDES[side],
        kind: mv.kind(),
        pieces: names::kinds(mv.movers()),
        crowns: false,
        from,
        path: vec![to.clone()],
        captures: if captures { vec![to.clone()] } else { Vec::new() },
        to,
    }
}
