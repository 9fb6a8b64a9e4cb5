//! Names the formation (포진) that each side has built.
//!
//! Points are named as Cho's. The corners (귀) are d3 and f3, and the face (면) is e3.

use super::names::SIDES;
use crate::core::message::{Message, message};
use crate::core::{Frame, Seat};
use crate::games::janggi::rules::board::{CHO, HAN, has, point};
use crate::games::janggi::rules::{Janggi, Layer, Piece, Position};

/// A shape that is built after this many plies, or with fewer pieces left, is no opening.
const LAST_PLY: usize = 30;
const FEWEST_PIECES: u32 = 26;

/// A side may pass through one formation on its way to another, which is then later in this list.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Formation {
    /// 귀마: a horse on one corner.
    Gwima,
    /// 원앙마: a horse on e4, guarded by the other.
    Wonangma,
    /// 양귀마: horses on both corners.
    Yanggwima,
    /// 양귀상: elephants on both corners.
    Yanggwisang,
    /// 면상: an elephant on the face, in place of a cannon.
    Myeonsang,
}

const NAMES: [&str; 5] = ["gwima", "wonangma", "yanggwima", "yanggwisang", "myeonsang"];

/// Whether a side has this piece on a point, given as Cho's: `b"e3"`.
#[inline(never)]
fn stands<L: Layer>(position: &Position<L>, side: Seat, piece: Piece, at: &[u8; 2]) -> bool {
    let own = point(at[0] - b'a', at[1] - b'1');
    has(position.all(piece) & position.sides[side], if side == CHO { own } else { 89 - own })
}

#[inline(never)]
fn built<L: Layer>(frames: &[Frame<Janggi<L>>], side: Seat) -> Option<Formation> {
    let mut formation = None;
    let mut had_face_cannon = false;
    for Frame { position, .. } in frames.iter().take(LAST_PLY + 1) {
        if position.occupied().count_ones() < FEWEST_PIECES {
            break;
        }
        let horse = |at| stands(position, side, Piece::Horse, at);
        let elephant = |at| stands(position, side, Piece::Elephant, at);
        had_face_cannon |= stands(position, side, Piece::Cannon, b"e3");
        let shape = if elephant(b"e3") && !had_face_cannon {
            Formation::Myeonsang
        } else if elephant(b"d3") && elephant(b"f3") {
            Formation::Yanggwisang
        } else if horse(b"d3") && horse(b"f3") {
            Formation::Yanggwima
        } else if horse(b"e4") && (horse(b"c3") || horse(b"g3")) {
            Formation::Wonangma
        } else if horse(b"d3") || horse(b"f3") {
            Formation::Gwima
        } else {
            continue;
        };
        formation = formation.max(Some(shape));
    }
    formation
}

/// Whether the sides' outer elephants stand on opposite wings (맞상) or on the same one (엇상).
fn outer_elephants<L: Layer>(start: &Position<L>) -> &'static str {
    let is_on_own_left = |side| {
        let left = stands(start, side, Piece::Elephant, b"b1");
        (left != stands(start, side, Piece::Elephant, b"h1")).then_some(left)
    };
    match is_on_own_left(CHO).zip(is_on_own_left(HAN)) {
        Some((cho, han)) if cho == han => "opposite",
        Some(_) => "same",
        None => "none",
    }
}

pub fn name<L: Layer>(frames: &[Frame<Janggi<L>>]) -> Option<Message> {
    let name = |shape: Formation| message!("opening-formation", formation = NAMES[shape as usize]);
    let (cho, han) = (built(frames, CHO), built(frames, HAN));
    let Some((cho, han)) = cho.zip(han) else {
        let side = SIDES[if cho.is_some() { CHO } else { HAN }];
        return Some(message!("opening-of-one-side", side, name = name(cho.or(han)?)));
    };
    let are_both_gwima = cho == Formation::Gwima && han == Formation::Gwima;
    let elephants = if are_both_gwima { outer_elephants(&frames[0].position) } else { "none" };
    Some(message!("opening-of-both-sides", cho = name(cho), han = name(han), elephants))
}
