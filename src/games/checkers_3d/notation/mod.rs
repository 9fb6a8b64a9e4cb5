//! 3D checkers in words.

mod fen;
pub(crate) mod names;
pub(crate) mod options;
mod read;

use crate::core::data::{self, Diagram, Kind, MoveKind, Outcome, Route, Side};
use crate::core::error::{Error, Result};
use crate::core::message::message;
use crate::core::notation::Notation;
use crate::core::options::Object;
use crate::core::{Seat, Verdict};
use crate::games::checkers_3d::rules::{Checkers3d, Move, Position};
use names::{SEATINGS, SIDES, name};
use options::Checkers3dOptions;

impl Notation for Checkers3d {
    type Options = Checkers3dOptions;

    fn imply_options(fen: &str, rules: &mut Object) -> Result<()> {
        let players = fen.bytes().filter(|&byte| byte == b'=').count();
        if (2..=4).contains(&players) {
            rules.entry("players").or_insert(players.into());
        }
        Ok(())
    }

    fn options(&self) -> Checkers3dOptions {
        Checkers3dOptions::of(self)
    }

    fn sides(&self) -> &'static [Side] {
        SEATINGS[self.players - 2]
    }

    fn start_fen(&self, _: &Object, _: &[Kind]) -> Result<String> {
        Ok(self.fen(&fen::start(self)))
    }

    fn read_diagram(&self, text: &str) -> Result<Diagram> {
        // The FEN itself says how many play.
        let players = text.bytes().filter(|&byte| byte == b'=').count().clamp(2, 4);
        Ok(fen::diagram(&fen::read(&Self { players, ..*self }, text)?))
    }

    fn write_diagram(&self, diagram: &Diagram) -> Result<String> {
        Ok(self.fen(&fen::from_diagram(self, diagram)?))
    }

    fn read_fen(&self, text: &str) -> Result<Position> {
        fen::check(self, fen::read(self, text)?)
    }

    fn fen(&self, position: &Position) -> String {
        fen::write(self, position)
    }

    fn diagram(&self, position: &Position) -> Diagram {
        fen::diagram(position)
    }

    fn square(&self, text: &str) -> Option<String> {
        names::read(self.boards(), text).map(name)
    }

    fn read_move(&self, position: &Position, text: &str) -> Result<Move> {
        read::read_move(self, position, text)
    }

    fn describe(&self, position: &Position, mv: Move) -> data::Move {
        let Route { path, captures } = self.routes(position, mv, None).swap_remove(0);
        let side = SIDES[position.owner(mv.from).unwrap_or(position.turn)];
        let mark = if captures.is_empty() { "-" } else { "x" };
        let (id, kind) = if mv.is_withdrawal() {
            (side.name().to_owned() + read::OUT, MoveKind::Withdrawal)
        } else {
            (name(mv.from) + mark + &path.join(mark), MoveKind::Plain)
        };
        data::Move {
            notation: id.clone(),
            id,
            side,
            kind,
            pieces: vec![fen::kind(position, mv.from)],
            crowns: position.crowns(mv),
            from: name(mv.from),
            to: name(mv.to),
            path,
            captures,
        }
    }

    /// Only a step has a key.
    fn key(&self, position: &Position, mv: Move) -> u32 {
        let is_step = mv.captured.is_empty() && mv.from != mv.to;
        let is_king = position.kings.has(mv.from);
        if is_step {
            u32::from_le_bytes([mv.from, mv.to, position.turn as u8, is_king.into()])
        } else {
            0
        }
    }

    fn routes(&self, position: &Position, mv: Move, _: Option<&str>) -> Vec<Route> {
        if mv.captured.is_empty() {
            return vec![Route { path: vec![name(mv.to)], captures: Vec::new() }];
        }
        let mut routes = Vec::new();
        self.mover(position).routes(mv.from, &mut |found, jumps| {
            if found == mv {
                let mut route = Route::default();
                for jump in jumps {
                    route.path.push(name(jump.landing));
                    route.captures.push(name(jump.victim));
                }
                routes.push(route);
            }
        });
        routes
    }

    fn withdrawal(&self, position: &Position, seat: Seat) -> Result<Option<Move>> {
        let colour = self.colours().start + seat;
        let is_out = || Error::option(message!("checkers-3d-already-out", side = SIDES[colour]));
        let square = position.pieces[colour].iter().next().ok_or_else(is_out)?;
        Ok(self.has_rivals(position, Some(colour)).then_some(Move::withdrawal(square)))
    }

    /// A partner who is out wins too.
    fn outcome(&self, _: &Position, verdict: Verdict) -> Outcome {
        let survivor = verdict.winner.map(|seat| self.colours().start + seat);
        let wins =
            |&colour: &usize| survivor.is_some_and(|survivor| self.are_allies(survivor, colour));
        let winners: Vec<_> = self.colours().filter(wins).map(|colour| SIDES[colour]).collect();
        let winner = survivor.map(|colour| SIDES[colour]);
        Outcome { winner, winners, reason: verdict.reason, by_points: false, places: Vec::new() }
    }
}
