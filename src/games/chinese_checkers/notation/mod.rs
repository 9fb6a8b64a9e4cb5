//! Chinese Checkers in words.

mod chains;
mod fen;
pub(crate) mod names;
pub(crate) mod options;
mod read;
mod setup;

use crate::core::Verdict;
use crate::core::data::{self, Diagram, Kind, MoveKind, Outcome, Route, Side};
use crate::core::error::Result;
use crate::core::notation::Notation;
use crate::core::options::Object;
use crate::games::chinese_checkers::rules::movement::hop;
use crate::games::chinese_checkers::rules::star::{CAMPS, next};
use crate::games::chinese_checkers::rules::{ChineseCheckers, Move, Position};
use names::{SEATED_SIDES, SIDES, name};
use options::ChineseCheckersOptions;
use setup::Setup;

const MAX_ROUTES: usize = 1000;

impl Notation for ChineseCheckers {
    type Options = ChineseCheckersOptions;

    fn imply_options(fen: &str, rules: &mut Object) -> Result<()> {
        let players = fen::read(fen)?.camps.len();
        rules.entry("players").or_insert(players.into());
        Ok(())
    }

    fn options(&self) -> ChineseCheckersOptions {
        ChineseCheckersOptions::of(self)
    }

    fn sides(&self) -> &'static [Side] {
        SEATED_SIDES.into_iter().find(|sides| sides.len() == self.players()).unwrap_or(&SIDES)
    }

    fn start_fen(&self, _: &Object, _: &[Kind]) -> Result<String> {
        Ok(fen::write(&Setup { camps: self.camps, marbles: CAMPS, ..Setup::default() }))
    }

    fn read_diagram(&self, text: &str) -> Result<Diagram> {
        Ok(fen::read(text)?.diagram())
    }

    fn write_diagram(&self, diagram: &Diagram) -> Result<String> {
        Ok(fen::write(&Setup::from_diagram(self, diagram)?))
    }

    fn read_fen(&self, text: &str) -> Result<Position> {
        fen::read(text)?.position(self)
    }

    fn fen(&self, position: &Position) -> String {
        fen::write(&Setup::of(self, position))
    }

    fn diagram(&self, position: &Position) -> Diagram {
        Setup::of(self, position).diagram()
    }

    fn square(&self, text: &str) -> Option<String> {
        names::read(text).map(name)
    }

    fn read_move(&self, position: &Position, text: &str) -> Result<Move> {
        read::read_move(self, position, text)
    }

    fn describe(&self, position: &Position, mv: Move) -> data::Move {
        let Route { path, captures } = chains::shortest(position.taken(), mv, 1).swap_remove(0);
        let (id, kind) = if mv.from == mv.to {
            ("pass".to_owned(), MoveKind::Pass)
        } else {
            (format!("{}-{}", name(mv.from), path.join("-")), MoveKind::Plain)
        };
        data::Move {
            notation: id.clone(),
            id,
            side: self.sides()[position.turn],
            kind,
            pieces: vec![Kind::Marble],
            crowns: false,
            from: name(mv.from),
            to: name(mv.to),
            path,
            captures,
        }
    }

    /// Only a step or a single hop has a path that its ends settle.
    fn key(&self, position: &Position, mv: Move) -> u32 {
        let taken = position.taken();
        let arrives = |way| next(mv.from, way) == mv.to || hop(&taken, mv.from, way) == Some(mv.to);
        let camp = self.camp(position.turn) as u8;
        if (0..6).any(arrives) { u32::from_le_bytes([mv.from, mv.to, camp, 0]) } else { 0 }
    }

    fn routes(&self, position: &Position, mv: Move, _: Option<&str>) -> Vec<Route> {
        chains::shortest(position.taken(), mv, MAX_ROUTES)
    }

    fn finished(&self, position: &Position) -> Vec<Side> {
        position.finishers().map(|seat| self.sides()[seat]).collect()
    }

    fn outcome(&self, position: &Position, verdict: Verdict) -> Outcome {
        let order = self.standings(position, verdict.quitter);
        // An agreement to stop takes no win from those who are already home.
        let is_won = verdict.winner.is_some() || self.team_arrival(position, order[0]).is_some();
        let side = |seat: usize| self.sides()[seat];
        let (first, partner) = (order[0], self.partner(order[0]));
        let (mut winners, mut places) = (Vec::new(), Vec::new());
        for (seat, &placed) in order.iter().enumerate().filter(|_| is_won) {
            if seat == first || seat == partner {
                winners.push(side(seat));
            }
            if self.play_on {
                places.push(side(placed));
            }
        }
        let winner = is_won.then(|| side(first));
        Outcome { winner, winners, reason: verdict.reason, by_points: false, places }
    }
}
