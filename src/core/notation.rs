use super::data::{Diagram, Kind, Move, Outcome, Route, Side};
use super::error::Result;
use super::message::Message;
use super::options::{Object, RuleOptions};
use super::{Frame, Rules, Seat, Verdict};

/// The side of a game that people see: its options, names and text forms.
pub trait Notation: Rules {
    type Options: RuleOptions;

    /// Fills in the rule options that a start position settles, where they were left out.
    fn imply_options(_fen: &str, _rules: &mut Object) -> Result<()> {
        Ok(())
    }

    /// Every rule option, filled in.
    fn options(&self) -> Self::Options;

    /// The sides, by seat.
    fn sides(&self) -> &'static [Side];

    /// The usual start as a FEN. `setup` and `handicap` are the options of those names, in a game
    /// that has them.
    fn start_fen(&self, setup: &Object, handicap: &[Kind]) -> Result<String>;

    /// Reads a FEN without asking whether the position is possible.
    fn read_diagram(&self, fen: &str) -> Result<Diagram>;

    fn write_diagram(&self, diagram: &Diagram) -> Result<String>;

    /// Reads a FEN, and refuses an impossible position.
    fn read_fen(&self, fen: &str) -> Result<Self::Position>;

    fn fen(&self, position: &Self::Position) -> String;

    fn diagram(&self, position: &Self::Position) -> Diagram;

    /// A square's name as we write it, from the name as someone typed it.
    fn square(&self, text: &str) -> Option<String>;

    /// The legal move that a text means, or why there is none.
    fn read_move(&self, position: &Self::Position, text: &str) -> Result<Self::Move>;

    fn describe(&self, position: &Self::Position, mv: Self::Move) -> Move;

    /// `describe`, for a caller that has the position's legal moves at hand.
    fn describe_among(&self, position: &Self::Position, _: &[Self::Move], mv: Self::Move) -> Move {
        self.describe(position, mv)
    }

    /// A number below 2^30 that settles the move's description in any position of the variant,
    /// so that descriptions can be cached. 0 where no such number does.
    fn key(&self, position: &Self::Position, mv: Self::Move) -> u32;

    /// Every way to travel the move. Given the landings made so far, with spaces between them, it
    /// need only hold one route through each square on which the piece can land next.
    fn routes(&self, position: &Self::Position, mv: Self::Move, _: Option<&str>) -> Vec<Route> {
        let Move { path, captures, .. } = self.describe(position, mv);
        vec![Route { path, captures }]
    }

    fn checked(&self, _counters: &Self::Counters) -> bool {
        false
    }

    /// Each seat's points, in a game that counts them.
    fn points(&self, _position: &Self::Position) -> Option<[f64; 2]> {
        None
    }

    fn moves_until_stacking(&self, _position: &Self::Position) -> u32 {
        0
    }

    /// The opening's name, in a game that names it by the shapes that the sides build.
    fn formations(&self, _frames: &[Frame<Self>]) -> Option<Message> {
        None
    }

    /// In a race, the sides that have arrived, in that order.
    fn finished(&self, _position: &Self::Position) -> Vec<Side> {
        Vec::new()
    }

    /// The move by which a side gives up, if the others would play on. It is never among the legal
    /// moves, but `read_move` takes its id. An error if the side is out already.
    fn withdrawal(&self, _position: &Self::Position, _seat: Seat) -> Result<Option<Self::Move>> {
        Ok(None)
    }

    fn outcome(&self, _position: &Self::Position, verdict: Verdict) -> Outcome {
        let winner = verdict.winner.map(|seat| self.sides()[seat]);
        Outcome {
            winner,
            winners: winner.into_iter().collect(),
            reason: verdict.reason,
            by_points: verdict.by_points,
            places: Vec::new(),
        }
    }
}
