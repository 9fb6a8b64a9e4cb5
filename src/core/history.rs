//! The positions and moves of one game.

use super::error::Result;
use super::fields::Fields;
use super::notation::Notation;
use super::{Frame, Moves, Rules, Verdict, text};
use crate::variants::Variant;

/// The most plies in a game.
pub(crate) const MAX_PLIES: usize = 20_000;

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

    pub(crate) fn start(variant: Variant, options: &mut Fields) -> Result<Self>
    where
        R: Notation,
    {
        let mut fields = options.object("rules")?;
        let given = text::fen_option(options)?;
        if let Some(fen) = &given {
            R::imply_options(fen, &mut fields)?;
        }
        let rules = R::configure(variant, &mut fields)?;
        fields.finish()?;
        let usual = rules.start_fen(options)?;
        let position = rules.read_fen(&given.unwrap_or(usual))?;
        let frames = vec![Frame { position, counters: rules.first_counters(&position) }];
        Ok(Self { rules, frames, moves: Vec::new() })
    }
}
