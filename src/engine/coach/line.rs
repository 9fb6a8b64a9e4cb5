//! A line of play with its moves described, which makes it the same type in every game.

use super::reasons::{Colour, Mark};
use crate::core::data::{Move, MoveKind, Side};
use crate::core::message::{Argument, Message, message};
use crate::core::{Seat, Verdict};
use crate::engine::score;

#[derive(Clone)]
pub struct DescribedLine {
    pub moves: Vec<Move>,
    /// The move before the line.
    pub previous: Option<Move>,
    /// In a game with points, those that the move before the line took, and the first move.
    pub points_taken: [f64; 2],
    /// For `seat`, which makes the first move.
    pub score: i32,
    pub seat: Seat,
    pub sides: &'static [Side],
    /// How the game has ended at the end of the line, if it has.
    pub verdict: Option<Verdict>,
    pub is_only_move: bool,
    /// Whether the line is the opponent's answer to the move that is being judged.
    pub is_reply: bool,
}

impl DescribedLine {
    /// The line from its first move, 0, or from the reply, 1, if it has that move.
    pub fn at_ply(&self, ply: usize) -> Option<Self> {
        self.moves.get(ply)?;
        if ply == 0 {
            return Some(self.clone());
        }
        Some(Self {
            moves: self.moves[1..].to_vec(),
            previous: Some(self.moves[0].clone()),
            points_taken: [self.points_taken[1], 0.0],
            score: score::shifted(-self.score, 1),
            seat: self.seat ^ 1,
            is_only_move: false,
            is_reply: true,
            ..*self
        })
    }

    pub fn mover(&self) -> Side {
        self.sides[self.seat]
    }

    /// In a game of two.
    pub fn opponent(&self) -> Side {
        self.sides[self.seat ^ 1]
    }

    pub fn wins_by_force(&self) -> bool {
        self.score >= score::FORCED_WIN
    }

    /// The first move, as the subject of a sentence.
    pub fn subject(&self) -> Message {
        let played = &self.moves[0];
        if self.is_reply {
            message!("coach-subject-reply", side = self.mover(), played)
        } else if played.kind == MoveKind::Pass {
            message!("coach-subject-pass")
        } else {
            message!("coach-subject-move", played)
        }
    }

    /// The first `plies` moves, one after another.
    pub fn notation(&self, plies: usize) -> Argument {
        let later = self.moves.iter().take(plies).skip(1);
        later.fold((&self.moves[0]).into(), |first, second| {
            message!("coach-two-moves", first, second).into()
        })
    }

    /// The colour of the mover's threats, or of those against it.
    pub fn colour(&self, movers: bool) -> Colour {
        if movers != self.is_reply { Colour::Green } else { Colour::Red }
    }

    pub fn arrow(&self, mv: &Move) -> Option<Mark> {
        (mv.kind != MoveKind::Pass).then(|| Mark {
            from: mv.from.clone(),
            to: Some(mv.to.clone()),
            via: mv.path[..mv.path.len().saturating_sub(1)].to_vec(),
            colour: self.colour(mv.side == self.mover()),
        })
    }

    /// Arrows for the first `plies` moves.
    pub fn arrows(&self, plies: usize) -> Vec<Mark> {
        self.moves.iter().take(plies).filter_map(|mv| self.arrow(mv)).collect()
    }
}

/// Janggi's notation is Korean, so a language may write its moves in another way.
impl From<&Move> for Argument {
    fn from(mv: &Move) -> Self {
        let Move { id, notation, from, to, .. } = mv;
        match mv.kind {
            MoveKind::Pass => message!("coach-move-pass", notation).into(),
            MoveKind::Unstack => {
                let kind = mv.pieces[0].of_side(Some(mv.side));
                message!("coach-move-unstack", notation, from, to, kind).into()
            }
            _ if notation.is_ascii() => notation.into(),
            _ => message!("coach-move-janggi", notation, id).into(),
        }
    }
}
