//! The positions of one game, and the view of them that hides which rules they follow.

use serde_json::Value;

use super::data::{Diagram, Move, Outcome, Route, Side};
use super::notation::Notation;
use super::options::Fields;
use super::{Variant, text};
use crate::error::Result;
use crate::rules::{EndReason, Frame, Moves, Rules, Seat, Verdict, perft};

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

    pub(super) fn start(variant: Variant, options: &mut Fields) -> Result<Self>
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

/// A history in names and numbers. `ply` picks the position after that many moves, or the move
/// that was played in it.
pub(crate) trait Timeline {
    fn options(&self) -> Vec<(&'static str, Value)>;
    fn sides(&self) -> &'static [Side];
    fn square(&self, text: &str) -> Option<String>;
    fn read_diagram(&self, fen: &str) -> Result<Diagram>;
    fn write_diagram(&self, diagram: &Diagram) -> Result<String>;

    fn plies(&self) -> usize;
    fn fen(&self, ply: usize) -> String;
    fn diagram(&self, ply: usize) -> Diagram;
    fn played(&self, ply: usize) -> Move;
    fn played_key(&self, ply: usize) -> u32;

    fn turn(&self) -> Seat;
    fn in_check(&self) -> bool;
    fn score(&self) -> Option<[f64; 2]>;
    fn moves_until_stacking(&self) -> u32;
    fn finished(&self) -> Vec<Side>;
    fn verdict(&self) -> Option<Verdict>;
    fn forfeit(&self, seat: Seat, reason: EndReason) -> Verdict;
    fn outcome(&self, verdict: Verdict) -> Outcome;
    fn perft(&self, depth: u32) -> u64;

    /// Appends the key of each legal move.
    fn legal_keys(&self, keys: &mut Vec<u32>);
    /// Describes the legal moves whose place in the list is `wanted`.
    fn legal(&self, wanted: &dyn Fn(usize) -> bool) -> Vec<Move>;
    fn routes(&self, text: &str) -> Result<Vec<Route>>;

    fn play(&mut self, text: &str) -> Result<()>;
    fn undo(&mut self);
}

impl<R: Notation> Timeline for History<R> {
    fn options(&self) -> Vec<(&'static str, Value)> {
        self.rules.options()
    }

    fn sides(&self) -> &'static [Side] {
        self.rules.sides()
    }

    fn square(&self, text: &str) -> Option<String> {
        self.rules.square(text)
    }

    fn read_diagram(&self, fen: &str) -> Result<Diagram> {
        self.rules.read_diagram(fen)
    }

    fn write_diagram(&self, diagram: &Diagram) -> Result<String> {
        self.rules.write_diagram(diagram)
    }

    fn plies(&self) -> usize {
        self.moves.len()
    }

    fn fen(&self, ply: usize) -> String {
        self.rules.fen(&self.frames[ply].position)
    }

    fn diagram(&self, ply: usize) -> Diagram {
        self.rules.diagram(&self.frames[ply].position)
    }

    fn played(&self, ply: usize) -> Move {
        self.rules.describe(&self.frames[ply].position, self.moves[ply])
    }

    fn played_key(&self, ply: usize) -> u32 {
        self.rules.key(&self.frames[ply].position, self.moves[ply])
    }

    fn turn(&self) -> Seat {
        self.rules.turn(&self.now().position)
    }

    fn in_check(&self) -> bool {
        self.rules.checked(&self.now().counters)
    }

    fn score(&self) -> Option<[f64; 2]> {
        self.rules.score(&self.now().position)
    }

    fn moves_until_stacking(&self) -> u32 {
        self.rules.moves_until_stacking(&self.now().position)
    }

    fn finished(&self) -> Vec<Side> {
        self.rules.finished(&self.now().position)
    }

    fn verdict(&self) -> Option<Verdict> {
        History::verdict(self)
    }

    fn forfeit(&self, seat: Seat, reason: EndReason) -> Verdict {
        self.rules.forfeit(&self.now().position, seat, reason)
    }

    fn outcome(&self, verdict: Verdict) -> Outcome {
        self.rules.outcome(&self.now().position, verdict)
    }

    fn perft(&self, depth: u32) -> u64 {
        let position = &self.now().position;
        if depth > 0 && !self.rules.has_moves(position) {
            return 0;
        }
        perft(&self.rules, position, depth)
    }

    fn legal_keys(&self, keys: &mut Vec<u32>) {
        let (position, mut moves) = (&self.now().position, Moves::new());
        self.rules.legal_moves(position, &mut moves);
        keys.extend(moves.iter().map(|&mv| self.rules.key(position, mv)));
    }

    fn legal(&self, wanted: &dyn Fn(usize) -> bool) -> Vec<Move> {
        let (legal, mut described) = (self.legal_moves(), Vec::new());
        for (index, &mv) in legal.iter().enumerate() {
            if wanted(index) {
                described.push(self.rules.describe_among(&self.now().position, &legal, mv));
            }
        }
        described
    }

    fn routes(&self, text: &str) -> Result<Vec<Route>> {
        let position = &self.now().position;
        Ok(self.rules.routes(position, self.rules.read_move(position, text)?))
    }

    fn play(&mut self, text: &str) -> Result<()> {
        self.push(self.rules.read_move(&self.now().position, text)?);
        Ok(())
    }

    fn undo(&mut self) {
        self.pop();
    }
}
