//! A line of play with its moves described, which makes it the same type in every game.

use super::material::Taken;
use super::reasons::{Colour, Mark};
use crate::core::data::{Move, MoveKind, Side};
use crate::core::message::{Argument, Message, message};
use crate::core::{Seat, Verdict};
use crate::engine::score;

#[derive(Clone)]
pub struct DescribedLine {
    pub moves: Vec<Move>,
    /// How many of them the search has chosen or the rules compel. The rest are captures that
    /// merely look good, so they may refute a gain, but not make one.
    pub sure_plies: usize,
    /// What each of them takes.
    pub taken: Vec<Vec<Taken>>,
    /// How far the mover is ahead in material before the line, in score units.
    pub lead: i32,
    /// The material that it has just lost, in the captures that the line goes on with.
    pub owed: i32,
    /// Whether the side to move is in check: before each move, and after the last.
    pub checks: Vec<bool>,
    /// For `seat`, which makes the first move.
    pub score: i32,
    pub seat: Seat,
    pub sides: &'static [Side],
    /// How the game has ended at the end of the line, if it has.
    pub verdict: Option<Verdict>,
    /// Whether the line ends in a position that has been on the board before.
    pub repeats: bool,
    pub is_only_move: bool,
    /// Whether the line is the opponent's answer to the move that is being judged.
    pub is_reply: bool,
}

impl DescribedLine {
    /// The line from the reply on, if it has one.
    pub fn reply(&self) -> Option<Self> {
        self.moves.get(1)?;
        Some(Self {
            moves: self.moves[1..].to_vec(),
            sure_plies: self.sure_plies - 1,
            taken: self.taken[1..].to_vec(),
            lead: -self.lead - self.net(1),
            owed: self.net(1),
            checks: self.checks[1..].to_vec(),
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
        if self.is_reply && played.kind == MoveKind::Pass {
            message!("coach-subject-reply-pass", side = self.mover())
        } else if self.is_reply {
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
