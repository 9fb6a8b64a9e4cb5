//! Turns a game into the positions to learn from, each given as a change from the one before.

use hansu::History;
use hansu::core::{Frame, Moves};
use hansu::engine::eval::{Features, MAX_PATTERNS, TERM_UNITS};
use hansu::engine::score::is_forced;
use hansu::engine::tactics::{Stage, Tactics};

use crate::games::{Played, RANDOM, TAKE_BACK};

/// What training needs to know about a game's features.
pub struct Shape {
    pub features: usize,
    pub plane: usize,
    /// The units of the layer that reads the terms; 0 for none.
    pub term_units: usize,
    pub patterns: usize,
    pub arrangements: usize,
    /// By feature: what it adds to the number of each pattern's arrangement.
    steps: Vec<[i32; MAX_PATTERNS]>,
    /// For the mover's terms, then the opponent's.
    pub hand_weights: Vec<i16>,
}

impl Shape {
    pub fn of<R: Features>(_: &History<R>) -> Self {
        let against = R::HAND_WEIGHTS.iter().map(|weight| -weight);
        let hand_weights = R::HAND_WEIGHTS.iter().copied().chain(against).collect();
        let term_units = if R::HAS_TERM_LAYER { TERM_UNITS } else { 0 };
        let steps = |feature| {
            std::array::from_fn(|at| if at < R::PATTERNS { R::step(at, feature).into() } else { 0 })
        };
        Self {
            features: R::FEATURES,
            plane: R::PLANE,
            term_units,
            patterns: R::PATTERNS,
            arrangements: R::ARRANGEMENTS,
            steps: (0..R::FEATURES).map(steps).collect(),
            hand_weights,
        }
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
    /// Whether nothing is threatened, and the best move forces no reply.
    pub is_calm: bool,
    /// From 0 to 1, for the mover.
    pub target: f32,
}

/// The samples of one game.
pub struct Samples<'a> {
    shape: &'a Shape,
    pub list: Vec<Sample>,
    /// They lead from an empty board through each sample, and back to an empty board.
    pub changes: Vec<Change>,
    /// Each sample's terms, and a 1 for the constant.
    pub terms: Vec<f32>,
    /// For each sample, the places of its patterns' weights.
    patterns: Vec<usize>,
    /// By seat: the number of each pattern's arrangement, after the changes so far.
    arrangements: [[i32; MAX_PATTERNS]; 2],
}

/// A position on the way through a game.
#[derive(Clone, Copy)]
struct Step<R: Tactics> {
    frame: Frame<R>,
    /// Whether the last move had to be made, and whether the search chose the last that did not.
    follows_reply: bool,
    was_chosen: bool,
}

impl<R: Tactics> Step<R> {
    fn after(&self, rules: &R, mv: R::Move, score: i16) -> Self {
        let forced = rules.is_forced(&self.frame);
        let was_chosen = if forced { self.was_chosen } else { score != RANDOM };
        Self { frame: rules.advance(&self.frame, mv), follows_reply: forced, was_chosen }
    }

    /// Whether the search would go by the evaluation here, and the position is a fair one to learn
    /// from. The middle of a combination that was chosen is not: those are mostly sound, so a
    /// network that saw them would take any loss of material for one.
    fn teaches(&self, rules: &R, best: R::Move) -> bool {
        let Self { frame, follows_reply, was_chosen } = self;
        let is_left_to_quiescence =
            rules.is_forced(frame) || R::TUNING.staged && rules.gain(&frame.position, best) != 0;
        let combines = *follows_reply && *was_chosen && rules.forces(&frame.position, best);
        !is_left_to_quiescence && !combines && rules.adjust(frame, 100) == 100
    }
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

impl<'a> Samples<'a> {
    pub fn new(shape: &'a Shape) -> Self {
        let (list, changes, terms, patterns) = Default::default();
        Self { shape, list, changes, terms, patterns, arrangements: [[0; MAX_PATTERNS]; 2] }
    }

    /// The places of the weights of one sample's patterns.
    pub fn patterns(&self, sample: usize) -> &[usize] {
        &self.patterns[sample * self.shape.patterns..][..self.shape.patterns]
    }

    /// The samples up to the first move that cannot be replayed, and whether that is all of them.
    pub fn replay<R: Tactics>(
        &mut self,
        start: &History<R>,
        game: &Played,
        targets: &[f32],
        mirrored: bool,
    ) -> bool {
        let (rules, mut last, mut line) = (start.rules, R::blank(), Vec::new());
        let mut step = Step { frame: *start.now(), follows_reply: false, was_chosen: false };
        self.list.clear();
        self.changes.clear();
        self.terms.clear();
        self.patterns.clear();
        let is_whole = game.plies.iter().zip(targets).all(|(&(packed, score), &target)| {
            if (packed, score) == TAKE_BACK {
                return line.pop().map(|earlier| step = earlier).is_some();
            }
            let Some(mv) = unpack(&rules, &step.frame, packed) else { return false };
            if score != RANDOM && !is_forced(score.into()) && step.teaches(&rules, mv) {
                self.add(&rules, &mut last, &step.frame.position, (mv, target), mirrored);
            }
            line.push(step);
            step = step.after(&rules, mv, score);
            true
        });
        self.add_changes::<R>(&last, &R::blank(), mirrored);
        is_whole
    }

    /// Adds a sample. `last` has the inputs of the one before, and gets those of this one.
    pub fn add<R: Tactics>(
        &mut self,
        rules: &R,
        last: &mut R::Inputs,
        position: &R::Position,
        (best, target): (R::Move, f32),
        mirrored: bool,
    ) {
        let (inputs, terms) = rules.describe(position);
        let changes = self.add_changes::<R>(last, &inputs, mirrored);
        *last = inputs;
        let (turn, bucket) = (rules.turn(position), R::bucket(position));
        let is_calm = !rules.is_threatened(position) && !rules.forces(position, best);
        self.list.push(Sample { changes, turn, bucket, is_calm, target });
        self.terms.extend(terms.as_ref().iter().map(|&term| f32::from(term)));
        self.terms.push(1.0);
        let seen = self.arrangements[turn][..R::PATTERNS].iter().enumerate();
        self.patterns.extend(seen.map(|(at, &number)| at * R::ARRANGEMENTS + number as usize));
    }

    /// Gives how many there were.
    fn add_changes<R: Features>(
        &mut self,
        before: &R::Inputs,
        after: &R::Inputs,
        mirrored: bool,
    ) -> usize {
        let earlier = self.changes.len();
        R::changes(before, after, |feature, added| {
            let feature = R::mirror(feature).filter(|_| mirrored).unwrap_or(feature);
            let (feature, sign) = ([feature, R::flip(feature)], if added { 1 } else { -1 });
            self.changes.push(Change { feature, sign: sign as f32 });
            for (numbers, seen) in self.arrangements.iter_mut().zip(feature) {
                let steps = numbers.iter_mut().zip(&self.shape.steps[seen][..R::PATTERNS]);
                steps.for_each(|(number, step)| *number += sign * step);
            }
        });
        self.changes.len() - earlier
    }
}
