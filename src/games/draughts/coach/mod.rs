//! The themes of draughts.

mod kings;
mod mobility;
mod placement;
mod probe;
mod tactics;
mod threats;

use crate::core::data::Kind;
use crate::core::message::Message;
use crate::engine::coach::line::DescribedLine;
use crate::engine::coach::reasons::{Mark, Note, Theme};
use crate::engine::coach::{Aspect, FindThemes, Play};
use crate::games::draughts::notation::names;
use crate::games::draughts::rules::generate::legal_moves;
use crate::games::draughts::rules::{Draughts, Move, Position, RuleSet, Spec};
use probe::{Generator, Probe};

/// How far into a line its position is looked at.
const SOON_PLIES: usize = 6;

/// A line whose first move is being explained.
struct LineAnalysis<'a> {
    spec: &'static Spec,
    probe: Probe,
    positions: &'a [Position],
    moves: &'a [Move],
    described: &'a DescribedLine,
    /// The colour that makes the first move.
    colour: usize,
}

impl<S: RuleSet> FindThemes for Draughts<S> {
    const PIECE: Option<Kind> = Some(Kind::Man);
    const MUST_CAPTURE: bool = true;

    fn worth(&self, kind: Kind) -> i32 {
        match kind {
            Kind::King if self.spec().flying_kings => 200,
            Kind::King => 130,
            _ => 100,
        }
    }

    fn settling_capture(&self, position: &Position) -> Option<Move> {
        Probe::new(self.spec(), legal_moves::<S>).best_capture(position)
    }

    fn notes(&self, play: &Play<Position, Move>, aspect: Aspect) -> Vec<Note> {
        LineAnalysis::new(self.spec(), legal_moves::<S>, play).notes(aspect)
    }

    fn faults(&self, play: &Play<Position, Move>, better: &Play<Position, Move>) -> Vec<Note> {
        let analysis = |play| LineAnalysis::new(self.spec(), legal_moves::<S>, play);
        analysis(play).faults(&analysis(better))
    }
}

impl<'a> LineAnalysis<'a> {
    fn new(spec: &'static Spec, generate: Generator, play: &'a Play<Position, Move>) -> Self {
        let Play { positions, moves, described } = play;
        let (probe, colour) = (Probe::new(spec, generate), positions[0].mover());
        Self { spec, probe, positions, moves, described, colour }
    }

    fn notes(&self, aspect: Aspect) -> Vec<Note> {
        let themes: &[fn(&Self) -> Option<Note>] = match aspect {
            Aspect::Attacks => &[
                |line| line.shot().or_else(|| line.finish()),
                Self::zugzwang,
                |line| line.crowning().or_else(|| line.free_run()),
                Self::trap,
                Self::threat,
            ],
            // A move that takes, or that must be answered by a capture, is about that exchange.
            Aspect::Merits if self.described.captures(0) || self.described.captures(1) => &[
                Self::threat_met,
                Self::right_capture,
                Self::outpost_exchanged,
                Self::centre_exchange,
                Self::tempi_gained,
            ],
            Aspect::Merits => &[
                |line| line.threat_met().or_else(|| line.only_safe_move()),
                Self::wing_locked,
                Self::moves_taken_away,
                Self::back_rank_kept,
                Self::outpost,
                Self::centre,
                |line| line.backing().or_else(|| line.column()),
                |line| line.development().or_else(|| line.balance()),
                Self::king_brought_in,
            ],
            Aspect::Cause => &[Self::threat_ignored, Self::piece_left],
        };
        themes.iter().filter_map(|&theme| self.afresh(theme)).collect()
    }

    fn faults(&self, better: &Self) -> Vec<Note> {
        let themes: [fn(&Self) -> Option<Note>; 10] = [
            Self::king_allowed,
            Self::own_wing_locked,
            Self::lock_released,
            Self::short_of_moves,
            Self::outpost_allowed,
            Self::support,
            Self::isolated_by_exchange,
            Self::back_rank_left,
            Self::centre_given,
            Self::edge,
        ];
        // What both moves do is not what tells them apart.
        let own_fault = |theme| self.afresh(theme).filter(|_| better.afresh(theme).is_none());
        let faults: Vec<_> = themes.into_iter().filter_map(own_fault).collect();
        if faults.is_empty() { Vec::from_iter(self.cramped(better)) } else { faults }
    }

    /// Looks for a theme, with a full budget for its proofs.
    fn afresh(&self, theme: fn(&Self) -> Option<Note>) -> Option<Note> {
        self.probe.refill();
        theme(self)
    }

    /// A few moves into the line, where no capture is going on: the plies, and the position.
    fn soon(&self) -> (usize, &Position) {
        let plies = self.described.pause_near(SOON_PLIES);
        (plies, &self.positions[plies])
    }

    /// The squares within one step of some, and those themselves.
    fn around(&self, bits: u64) -> u64 {
        let grid = &self.spec.grid;
        (0..4).fold(bits, |all, way| all | grid.step(bits, way)) & grid.squares
    }

    fn name(&self, square: u8) -> String {
        names::name(self.spec, square)
    }

    /// A note that marks some squares.
    fn note(&self, theme: Theme, sentence: Message, squares: &[u8]) -> Note {
        let shapes = squares.iter().map(|&square| Mark::square(self.name(square))).collect();
        Note { theme, sentence, shapes }
    }

    /// The first move, if it is a man's step.
    fn step(&self) -> Option<Move> {
        let mv = self.moves[0];
        (mv.captured == 0 && !self.positions[0].is_king(mv.from)).then_some(mv)
    }

    fn is_on_side(&self, square: u8) -> bool {
        let (_, column) = self.spec.grid.place(square);
        column == 0 || column == self.spec.grid.size - 1
    }
}

fn men(position: &Position, colour: usize) -> u64 {
    position.pieces[colour] & !position.kings
}

fn has(bits: u64, square: u8) -> bool {
    bits >> square & 1 != 0
}
