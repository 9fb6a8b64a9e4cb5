//! The themes of Janggi and Eopgi.

mod attacks;
mod endings;
mod material;
mod screens;
mod stacks;
mod words;

use crate::core::{Moves, Rules, Seat};
use crate::engine::coach::line::DescribedLine;
use crate::engine::coach::reasons::{Mark, Note};
use crate::engine::coach::{Aspect, FindThemes};
use crate::games::janggi::notation::names::name;
use crate::games::janggi::rules::board::{Bits, Point, bit};
use crate::games::janggi::rules::{Janggi, Layer, Move, Passing, Position, Scope, Stacked, View};

type Board = Position<Stacked>;

/// A line whose first move is being explained. Janggi is Eopgi in which stacking never opens.
struct LineAnalysis<'a> {
    rules: Janggi<Stacked>,
    positions: Vec<Board>,
    moves: &'a [Move],
    described: &'a DescribedLine,
    /// The side that makes the first move.
    side: Seat,
}

impl<L: Layer> FindThemes for Janggi<L> {
    fn notes(
        &self,
        positions: &[Position<L>],
        moves: &[Move],
        described: &DescribedLine,
        aspect: Aspect,
    ) -> Vec<Note> {
        let mut rules = Janggi::new(self.book, self.stacking);
        if !L::STACKS {
            rules.stacking.opens_at = u32::MAX;
        }
        let positions = positions.iter().map(Position::stacked).collect();
        LineAnalysis { rules, positions, moves, described, side: described.seat }.notes(aspect)
    }
}

impl LineAnalysis<'_> {
    fn notes(&self, aspect: Aspect) -> Vec<Note> {
        let notes = match aspect {
            Aspect::Attacks => match self.forced_mate().or_else(|| self.win_on_points()) {
                Some(win) => vec![Some(win), self.cannon_attack()],
                None => vec![
                    self.mate_threat(),
                    self.fork(),
                    self.capture(),
                    self.stack_taken(),
                    self.pin(),
                    self.cannon_attack(),
                    self.lead_taken(),
                ],
            },
            Aspect::Merits if self.described.wins_by_force() => vec![self.stack_used()],
            Aspect::Merits => {
                vec![self.mate_stopped(), self.rescue(), self.screen_spoilt(), self.stack_used()]
            }
            Aspect::Faults => vec![self.loss_on_points(), self.screen_given()],
        };
        notes.into_iter().flatten().collect()
    }

    /// The legal moves that land on some points.
    fn moves_to(&self, board: &Board, to: Bits) -> Moves<Move> {
        let (mut moves, scope) = (Moves::new(), Scope { from: Bits::MAX, to });
        self.rules.list(board, self.rules.in_check(board, board.turn()), scope, &mut moves);
        moves
    }

    /// The points that a capture wins once both sides have taken there for as long as it pays.
    fn exchange(&self, board: &Board, capture: Move) -> i32 {
        let answer = self.best_capture(&self.rules.play(board, capture), capture.to());
        i32::from(board.unit(capture.to()).points()) - answer.map_or(0, |(_, won)| won.max(0))
    }

    /// The cheapest legal capture of an enemy on a point, with what its exchange wins.
    fn best_capture(&self, board: &Board, point: Point) -> Option<(Move, i32)> {
        let captures = self.moves_to(board, bit(point) & board.sides[board.turn() ^ 1]);
        let capture = captures.into_iter().min_by_key(|mv| mv.movers().points())?;
        Some((capture, self.exchange(board, capture)))
    }

    /// Whether the side to move can take what stands on a point without losing by it.
    fn can_remove(&self, board: &Board, point: Point) -> bool {
        self.best_capture(board, point).is_some_and(|(_, won)| won >= 0)
    }

    /// Whether the unit on `from` gives check, were the points in `lifted` empty.
    fn checks(&self, board: &Board, from: Point, lifted: Bits) -> bool {
        let Some(side) = board.side_at(from) else { return false };
        let View { occupied, cannons, .. } = View::of(board, side);
        let view =
            View { occupied: occupied & !lifted, cannons: cannons & !lifted, attackers: bit(from) };
        self.rules.exposed(board, side ^ 1, board.generals[side ^ 1], view)
    }

    /// An arrow for a threat by the mover, or against it.
    fn threat(&self, from: Point, to: Point, movers: bool) -> Mark {
        Mark::arrow(name(from), name(to), self.described.colour(movers))
    }
}

/// The board with `side` to move.
fn turn_of(board: &Board, side: Seat) -> Board {
    let mut board = *board;
    if board.turn() != side {
        board.end_turn();
        board.passing = Passing::No;
    }
    board
}
