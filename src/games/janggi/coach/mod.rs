//! The themes of Janggi and Eopgi.

mod attacks;
mod development;
mod endings;
mod material;
mod palace;
mod screens;
mod stacks;
mod words;

use crate::core::data::Kind;
use crate::core::message::Message;
use crate::core::{Moves, Rules, Seat};
use crate::engine::coach::line::DescribedLine;
use crate::engine::coach::reasons::{Mark, Note, Theme};
use crate::engine::coach::{Aspect, FindThemes, Play};
use crate::games::janggi::notation::names::{KINDS, name};
use crate::games::janggi::rules::board::{Bits, Point, bit, rank};
use crate::games::janggi::rules::{
    Janggi, Layer, Move, Passing, Piece, Position, Scope, Stacked, View,
};

type Board = Position<Stacked>;

/// A point of the count, in score units.
const POINT: i32 = 60;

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
    const PIECE: Option<Kind> = Some(Kind::Horse);

    fn worth(&self, kind: Kind) -> i32 {
        let index = KINDS.iter().position(|&known| known == kind);
        index.map_or(0, |index| POINT * i32::from(Piece::ALL[index].points()))
    }

    fn settling_capture(&self, position: &Position<L>) -> Option<Move> {
        self.stacked().winning_capture(&position.stacked())
    }

    fn notes(&self, play: &Play<Position<L>, Move>, aspect: Aspect) -> Vec<Note> {
        self.analysis(play).notes(aspect)
    }

    fn faults(
        &self,
        play: &Play<Position<L>, Move>,
        better: &Play<Position<L>, Move>,
    ) -> Vec<Note> {
        self.analysis(play).faults(&self.analysis(better))
    }
}

impl<L: Layer> Janggi<L> {
    fn stacked(&self) -> Janggi<Stacked> {
        let mut rules = Janggi::new(self.book, self.stacking);
        if !L::STACKS {
            rules.stacking.opens_at = u32::MAX;
        }
        rules
    }

    fn analysis<'a>(&self, play: &'a Play<Position<L>, Move>) -> LineAnalysis<'a> {
        let Play { positions, moves, described } = play;
        let positions = positions.iter().map(Position::stacked).collect();
        LineAnalysis { rules: self.stacked(), positions, moves, described, side: described.seat }
    }
}

impl LineAnalysis<'_> {
    fn notes(&self, aspect: Aspect) -> Vec<Note> {
        let notes = match aspect {
            Aspect::Attacks => match self.forced_mate().or_else(|| self.win_on_points()) {
                Some(win) => vec![Some(win), self.cannon_attack()],
                None => vec![
                    self.mate_threat(),
                    self.fork().or_else(|| self.pin()),
                    self.capture(),
                    self.stack_taken(),
                    self.cannon_attack().or_else(|| self.attack()),
                    self.lead_taken(),
                ],
            },
            Aspect::Merits if self.described.wins_by_force() => vec![self.stack_used()],
            Aspect::Merits => vec![
                self.mate_stopped(),
                self.rescue().or_else(|| self.screen_spoilt()).or_else(|| self.defence()),
                self.stack_used(),
                self.quiet_merit(),
            ],
            Aspect::Cause => vec![self.threat_ignored(), self.piece_left()],
        };
        notes.into_iter().flatten().collect()
    }

    /// The first thing that a move does for its side's position, if no capture or check is its point.
    fn quiet_merit(&self) -> Option<Note> {
        let line = self.described;
        if line.captures(0) || line.captures(1) || line.checks[0] || self.moves[0].is_pass() {
            return None;
        }
        let merits = [
            Self::invasion,
            Self::file_opened,
            Self::palace_built,
            Self::development,
            Self::soldiers_joined,
            Self::outpost,
            Self::freedom,
        ];
        merits.into_iter().find_map(|merit| merit(self))
    }

    fn faults(&self, better: &Self) -> Vec<Note> {
        let themes = [
            Self::loss_on_points,
            Self::screen_given,
            Self::palace_weakened,
            Self::invasion_allowed,
            Self::tempo_lost,
            Self::chariot_shut_in,
            Self::retreat,
        ];
        // What both moves do is not what tells them apart.
        let own_fault =
            |theme: fn(&Self) -> _| Option::filter(theme(self), |_| theme(better).is_none());
        themes.into_iter().filter_map(own_fault).collect()
    }

    /// A note that draws the first move, and marks some points.
    fn note(&self, theme: Theme, sentence: Message, points: &[Point]) -> Note {
        let mut shapes = self.described.arrows(1);
        shapes.extend(points.iter().map(|&point| Mark::square(name(point))));
        Note { theme, sentence, shapes }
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

impl Janggi<Stacked> {
    /// The legal moves that land on some points.
    fn moves_to(&self, board: &Board, to: Bits) -> Moves<Move> {
        let (mut moves, scope) = (Moves::new(), Scope { from: Bits::MAX, to });
        self.list(board, self.in_check(board, board.turn()), scope, &mut moves);
        moves
    }

    /// The points that a capture wins once both sides have taken there for as long as it pays.
    fn points_won(&self, board: &Board, capture: Move) -> i32 {
        let answer = self.best_capture(&self.play(board, capture), capture.to());
        i32::from(board.unit(capture.to()).points()) - answer.map_or(0, |(_, won)| won.max(0))
    }

    /// The cheapest legal capture of an enemy on a point, with what its exchange wins.
    fn best_capture(&self, board: &Board, point: Point) -> Option<(Move, i32)> {
        let captures = self.moves_to(board, bit(point) & board.sides[board.turn() ^ 1]);
        let capture = captures.into_iter().min_by_key(|mv| mv.movers().points())?;
        Some((capture, self.points_won(board, capture)))
    }

    /// Whether the side to move can take what stands on a point without losing by it.
    fn can_remove(&self, board: &Board, point: Point) -> bool {
        self.best_capture(board, point).is_some_and(|(_, won)| won >= 0)
    }

    /// The capture whose exchange wins the most, if any wins.
    fn winning_capture(&self, board: &Board) -> Option<Move> {
        let captures = self.moves_to(board, board.sides[board.turn() ^ 1]).into_iter();
        let scored = captures.map(|mv| (mv, self.points_won(board, mv)));
        scored.filter(|&(_, won)| won > 0).max_by_key(|&(_, won)| won).map(|(mv, _)| mv)
    }
}

/// How many ranks a point is from a side's own edge.
fn advance(side: Seat, point: Point) -> u8 {
    [rank(point), 9 - rank(point)][side]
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
