//! Turns a game into its calm positions, each given as a change from the one before.

use hansu::History;
use hansu::core::{Frame, Moves};
use hansu::engine::eval::{Features, TERM_UNITS};
use hansu::engine::score::is_forced;
use hansu::engine::tactics::{Stage, Tactics};

use crate::games::{Played, RANDOM};

/// What training needs to know about a game's features.
pub struct Shape {
    pub features: usize,
    pub plane: usize,
    /// The units of the layer that reads the terms; 0 for none.
    pub term_units: usize,
    /// For the mover's terms, then the opponent's.
    pub hand_weights: Vec<i16>,
}

impl Shape {
    pub fn of<R: Features>(_: &History<R>) -> Self {
        let against = R::HAND_WEIGHTS.iter().map(|weight| -weight);
        let hand_weights = R::HAND_WEIGHTS.iter().copied().chain(against).collect();
        let term_units = if R::HAS_TERM_LAYER { TERM_UNITS } else { 0 };
        Self { features: R::FEATURES, plane: R::PLANE, term_units, hand_weights }
    }
}

/// A feature that appears or goes.
#[derive(Clone, Copy)]
pub struct Change {
    /// As each seat sees it.
    pub feature: [usize; 2],
    /// 1 if it appears, and -1 if it goes.
    pub sign: f32,
}

#[derive(Clone, Copy)]
pub struct Sample {
    /// How many changes lead here from the sample before.
    pub changes: usize,
    pub turn: usize,
    pub bucket: usize,
    /// From 0 to 1, for the mover.
    pub target: f32,
}

/// The samples of one game.
#[derive(Default)]
pub struct Samples {
    pub list: Vec<Sample>,
    /// They lead from an empty board through each sample, and back to an empty board.
    pub changes: Vec<Change>,
    /// Each sample's terms, and a 1 for the constant.
    pub terms: Vec<f32>,
}

/// Whether a position's score is owed to no tactic under way. The sacrifices that are played are
/// mostly sound, so a network that saw the middle of them would take any loss of material for one.
fn is_calm<R: Tactics>(rules: &R, frame: &Frame<R>, best: R::Move) -> bool {
    let position = &frame.position;
    let pressed = rules.is_forced(frame) || rules.is_threatened(position);
    !pressed && rules.gain(position, best) == 0 && !rules.forces(position, best)
}

/// The legal move that packs so. None if there are two, as there can be among captures.
fn unpack<R: Tactics>(rules: &R, frame: &Frame<R>, packed: u16) -> Option<R::Move> {
    let mut moves = Moves::new();
    if R::TUNING.staged && !rules.is_forced(frame) {
        rules.staged_moves(frame, Stage::TtMove(packed), &mut moves);
    }
    if moves.is_empty() {
        rules.moves(frame, &mut moves);
    }
    let mut alike = moves.iter().copied().filter(|&mv| R::pack(mv) == packed);
    alike.next().filter(|_| alike.next().is_none())
}

impl Samples {
    /// The samples up to the first move that cannot be replayed, and whether that is all of them.
    pub fn replay<R: Tactics>(
        &mut self,
        start: &History<R>,
        game: &Played,
        targets: &[f32],
        mirrored: bool,
    ) -> bool {
        let (rules, mut frame, mut last) = (start.rules, *start.now(), R::blank());
        self.list.clear();
        self.changes.clear();
        self.terms.clear();
        let is_whole = game.plies.iter().zip(targets).all(|(&(packed, score), &target)| {
            let Some(mv) = unpack(&rules, &frame, packed) else { return false };
            let is_scored = score != RANDOM && !is_forced(score.into());
            if is_scored && is_calm(&rules, &frame, mv) && rules.adjust(&frame, 100) == 100 {
                self.add(&rules, &last, &frame.position, target, mirrored);
                last = frame.position;
            }
            frame = rules.advance(&frame, mv);
            true
        });
        self.add_changes::<R>(&last, &R::blank(), mirrored);
        is_whole
    }

    /// Adds a sample. `last` is the position of the one before.
    pub fn add<R: Features>(
        &mut self,
        rules: &R,
        last: &R::Position,
        position: &R::Position,
        target: f32,
        mirrored: bool,
    ) {
        let changes = self.add_changes::<R>(last, position, mirrored);
        let (turn, bucket) = (rules.turn(position), R::bucket(position));
        self.list.push(Sample { changes, turn, bucket, target });
        self.terms.extend(rules.terms(position).as_ref().iter().map(|&term| f32::from(term)));
        self.terms.push(1.0);
    }

    /// Gives how many there were.
    fn add_changes<R: Features>(
        &mut self,
        before: &R::Position,
        after: &R::Position,
        mirrored: bool,
    ) -> usize {
        let earlier = self.changes.len();
        R::changes(before, after, |feature, added| {
            let feature = R::mirror(feature).filter(|_| mirrored).unwrap_or(feature);
            let sign = if added { 1.0 } else { -1.0 };
            self.changes.push(Change { feature: [feature, R::flip(feature)], sign });
        });
        self.changes.len() - earlier
    }
}
