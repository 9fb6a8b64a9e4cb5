//! The view of a history that hides which rules it follows.

use crate::core::data::{Diagram, Move, Outcome, Route, Side};
use crate::core::error::Result;
use crate::core::history::History;
use crate::core::message::Message;
use crate::core::notation::Notation;
use crate::core::options::{self, Object};
use crate::core::{EndReason, Moves, Seat, Verdict, perft};

/// A history in names and numbers. `ply` picks the position after that many moves, or the move
/// that was played in it.
pub(crate) trait Timeline {
    /// All the options of the variant's family.
    fn options(&self) -> Object;
    fn sides(&self) -> &'static [Side];
    fn square(&self, text: &str) -> Option<String>;
    fn read_diagram(&self, fen: &str) -> Result<Diagram>;
    fn write_diagram(&self, diagram: &Diagram) -> Result<String>;

    fn plies(&self) -> usize;
    fn fen(&self, ply: usize) -> String;
    fn hash(&self, ply: usize) -> u64;
    fn diagram(&self, ply: usize) -> Diagram;
    fn played(&self, ply: usize) -> Move;
    fn played_key(&self, ply: usize) -> u32;

    fn turn(&self) -> Seat;
    fn in_check(&self) -> bool;
    fn points(&self) -> Option<[f64; 2]>;
    fn moves_until_stacking(&self) -> u32;
    fn finished(&self) -> Vec<Side>;
    fn formations(&self) -> Option<Message>;
    fn verdict(&self) -> Option<Verdict>;
    fn forfeit(&self, seat: Seat, reason: EndReason) -> Verdict;
    fn withdrawal(&self, seat: Seat) -> Result<Option<Move>>;
    fn outcome(&self, verdict: Verdict) -> Outcome;
    fn perft(&self, depth: u32) -> u64;

    /// Appends the key of each legal move.
    fn legal_keys(&self, keys: &mut Vec<u32>);
    /// Describes the legal moves whose place in the list is `wanted`.
    fn legal(&self, wanted: &dyn Fn(usize) -> bool) -> Vec<Move>;
    /// `Notation::routes` explains `landings`.
    fn routes(&self, text: &str, landings: Option<&str>) -> Result<Vec<Route>>;

    fn play(&mut self, text: &str) -> Result<()>;
    fn undo(&mut self);
}

impl<R: Notation> Timeline for History<R> {
    fn options(&self) -> Object {
        options::to_object(&self.rules.options())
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

    fn hash(&self, ply: usize) -> u64 {
        self.rules.hash(&self.frames[ply].position)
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

    fn points(&self) -> Option<[f64; 2]> {
        self.rules.points(&self.now().position)
    }

    fn moves_until_stacking(&self) -> u32 {
        self.rules.moves_until_stacking(&self.now().position)
    }

    fn finished(&self) -> Vec<Side> {
        self.rules.finished(&self.now().position)
    }

    fn formations(&self) -> Option<Message> {
        self.rules.formations(&self.frames)
    }

    fn verdict(&self) -> Option<Verdict> {
        History::verdict(self)
    }

    fn forfeit(&self, seat: Seat, reason: EndReason) -> Verdict {
        self.rules.forfeit(&self.now().position, seat, reason)
    }

    fn withdrawal(&self, seat: Seat) -> Result<Option<Move>> {
        let position = &self.now().position;
        Ok(self.rules.withdrawal(position, seat)?.map(|mv| self.rules.describe(position, mv)))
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
        let (position, legal) = (&self.now().position, self.legal_moves());
        let chosen = legal.iter().enumerate().filter(|&(index, _)| wanted(index));
        chosen.map(|(_, &mv)| self.rules.describe_among(position, &legal, mv)).collect()
    }

    fn routes(&self, text: &str, landings: Option<&str>) -> Result<Vec<Route>> {
        let position = &self.now().position;
        Ok(self.rules.routes(position, self.rules.read_move(position, text)?, landings))
    }

    fn play(&mut self, text: &str) -> Result<()> {
        self.push(self.rules.read_move(&self.now().position, text)?);
        Ok(())
    }

    fn undo(&mut self) {
        self.pop();
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use crate::core::Random;
    use crate::game::Game;
    use crate::variants::Variant;

    /// JavaScript describes a key once, and shares that move among all games of the variant.
    #[test]
    fn moves_with_one_key_have_one_description() {
        for &variant in Variant::ALL {
            let (mut known, mut random) = (HashMap::new(), Random::new(0));
            let mut game = Game::new(variant);
            for _ in 0..10_000 {
                if game.is_over() || game.plies() == 200 {
                    game = Game::new(variant);
                }
                let (moves, mut keys) = (game.legal_moves(), Vec::new());
                game.timeline().legal_keys(&mut keys);
                let chosen = random.below(moves.len());
                game.advance(&moves[chosen].id).unwrap();
                assert_eq!(game.timeline().played_key(game.plies() - 1), keys[chosen]);
                for (key, mv) in keys.into_iter().zip(moves).filter(|&(key, _)| key != 0) {
                    assert!(key < 1 << 30);
                    assert_eq!(known.entry(key).or_insert_with(|| mv.clone()), &mv);
                }
            }
        }
    }
}
