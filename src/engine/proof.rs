//! Which results are certain. A score can prove a win or a loss, but 0 may be a mere estimate.

use super::score;
use super::tactics::{EndgameFiles, Tactics};
use crate::core::named::named;
use crate::core::{Frame, Moves};

named! {
    /// A result that best play is certain to give, for the side to move.
    pub enum Proven {
        Win = "win",
        Draw = "draw",
        Loss = "loss",
    }
}

impl Proven {
    pub(crate) fn of_score(score: i32) -> Option<Self> {
        score::is_forced(score).then_some(if score > 0 { Self::Win } else { Self::Loss })
    }
}

/// The longest line, and the most positions, that a proof of a draw may take.
const MOST_PLIES: u32 = 16;
const MOST_NODES: u32 = 2000;

/// Proves draws by trying every move, with only the rules and the endgame tables to end a line.
pub(crate) struct DrawProver<'a, R: Tactics> {
    rules: R,
    frames: Vec<Frame<R>>,
    endgame: Option<EndgameFiles<'a>>,
    nodes: u32,
}

impl<'a, R: Tactics> DrawProver<'a, R> {
    /// For the position in the last of `frames`.
    pub fn new(rules: R, frames: &[Frame<R>], endgame: Option<EndgameFiles<'a>>) -> Self {
        Self { rules, frames: frames.to_vec(), endgame, nodes: 0 }
    }

    pub fn is_draw(&mut self) -> bool {
        self.nodes = 0;
        [true, false]
            .into_iter()
            .all(|defends| (0..=MOST_PLIES).any(|plies| self.holds(defends, plies)))
    }

    pub fn is_draw_after(&mut self, mv: R::Move) -> bool {
        self.after(mv, Self::is_draw)
    }

    /// Whether a side is sure not to lose, by lines of at most `plies`. It is the side to move if
    /// `defends`, and else the other.
    fn holds(&mut self, defends: bool, plies: u32) -> bool {
        if let Some(score) = self.known_score() {
            return if defends { score >= 0 } else { score <= 0 };
        }
        if plies == 0 || self.nodes >= MOST_NODES {
            return false;
        }
        let mut moves = Moves::new();
        self.rules.legal_moves(&self.frame().position, &mut moves);
        let holds = |&mv: &R::Move| self.after(mv, |prover| prover.holds(!defends, plies - 1));
        if defends { moves.iter().any(holds) } else { moves.iter().all(holds) }
    }

    fn known_score(&self) -> Option<i32> {
        let position = &self.frame().position;
        let verdict = if self.rules.has_moves(position) {
            self.rules.adjudicate(&self.frames)
        } else {
            Some(self.rules.stuck(position))
        };
        verdict
            .map(|verdict| score::of_verdict(verdict, self.rules.turn(position), 0))
            .or_else(|| self.rules.probe_endgame(self.endgame?, &self.frames, 0))
    }

    fn after(&mut self, mv: R::Move, ask: impl FnOnce(&mut Self) -> bool) -> bool {
        self.nodes += 1;
        self.frames.push(self.rules.advance(self.frame(), mv));
        let answer = ask(self);
        self.frames.pop();
        answer
    }

    fn frame(&self) -> &Frame<R> {
        &self.frames[self.frames.len() - 1]
    }
}
