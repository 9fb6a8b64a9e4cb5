//! The positions and moves of one game.

use super::data::Kind;
use super::error::Result;
use super::info::Definition;
use super::notation::Notation;
use super::options::{self, Object};
use super::{Frame, Moves, Rules, Verdict};

/// The most plies in a game.
pub(crate) const MAX_PLIES: usize = 20_000;

/// The options that set a game's rules and its first position. Only the variant can check them.
pub(crate) struct Start {
    pub rules: Object,
    /// In plain characters.
    pub fen: Option<String>,
    pub setup: Object,
    pub handicap: Vec<Kind>,
}

/// What two games have in common.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Likeness {
    None,
    Rules,
    RulesAndStart,
}

#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct History<R: Rules> {
    pub rules: R,
    /// Never empty: the start, then one for each move.
    pub frames: Vec<Frame<R>>,
    pub moves: Vec<R::Move>,
}

#[doc(hidden)]
impl<R: Rules> History<R> {
    pub fn now(&self) -> &Frame<R> {
        &self.frames[self.moves.len()]
    }

    pub fn push(&mut self, mv: R::Move) {
        self.frames.push(self.rules.advance(self.now(), mv));
        self.moves.push(mv);
    }

    pub fn pop(&mut self) {
        self.moves.pop();
        self.frames.truncate(self.moves.len() + 1);
    }

    /// How the rules end the game here, if they do. A win on the board comes before any count.
    pub fn verdict(&self) -> Option<Verdict> {
        let position = &self.now().position;
        if self.rules.has_moves(position) {
            self.rules.adjudicate(&self.frames)
        } else {
            Some(self.rules.stuck(position))
        }
    }

    pub fn legal_moves(&self) -> Moves<R::Move> {
        let mut moves = Moves::new();
        self.rules.legal_moves(&self.now().position, &mut moves);
        moves
    }

    pub(crate) fn likeness(&self, other: &Self) -> Likeness {
        match (self.rules == other.rules, self.frames[0].position == other.frames[0].position) {
            (false, _) => Likeness::None,
            (true, false) => Likeness::Rules,
            (true, true) => Likeness::RulesAndStart,
        }
    }

    pub(crate) fn start<D: Definition<Rules = R>>(mut start: Start) -> Result<Self>
    where
        R: Notation,
    {
        if let Some(fen) = &start.fen {
            R::imply_options(fen, &mut start.rules)?;
        }
        let rules = D::rules(options::read(&start.rules, D::INFO.options, "rules.")?)?;
        let fen = start.fen.map_or_else(|| rules.start_fen(&start.setup, &start.handicap), Ok)?;
        let position = rules.read_fen(&fen)?;
        let frames = vec![Frame { position, counters: rules.first_counters(&position) }];
        Ok(Self { rules, frames, moves: Vec::new() })
    }
}
