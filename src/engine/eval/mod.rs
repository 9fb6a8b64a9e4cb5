//! How good a calm position is.
//!
//! A game describes a position twice: as features, which say what stands where and what is
//! attacked, and as terms, which are counts such as material and mobility. A trained network reads
//! both. Without one, the terms are weighed by hand, which is where training starts from.

mod kernel;
mod network;
mod patterns;
mod term_layer;

pub use network::{ACTIVATION_ONE, BUCKETS, LANES, Network, OUTPUT_ONE, TERM_ONE, Weights};
pub use patterns::{MAX_PATTERNS, PATTERN_ONE};
pub use term_layer::{TERM_INPUT_ONE, TERM_UNITS};

use crate::core::Rules;
use patterns::Arrangements;
use term_layer::TermSums;

/// The most features that two positions can differ in, on one side of the difference.
pub const MAX_FEATURES: usize = 256;

pub trait Features: Rules {
    /// The bound on a feature.
    const FEATURES: usize;
    /// Features come in planes of this many, which differ only in their square.
    const PLANE: usize;
    /// The weight of each of the mover's terms, in 16ths of a score unit. The opponent's count
    /// against the mover alike.
    const HAND_WEIGHTS: &'static [i16];
    /// Whether the network also has a hidden layer that reads the terms. They must then come in eights.
    const HAS_TERM_LAYER: bool = false;
    /// How many groups of squares may have a weight for each arrangement of their pieces.
    const PATTERNS: usize = 0;
    /// The bound on the number of a pattern's arrangement.
    const ARRANGEMENTS: usize = 0;
    /// The mover's terms, then the opponent's.
    type Terms: AsRef<[i16]>;
    /// What a position's features are read from.
    type Inputs: Copy;

    /// The inputs of an empty board, which has no features.
    fn blank() -> Self::Inputs;

    /// Gives `visit` each feature that only one of the two has, and whether that is `after`.
    /// Features are as the first seat sees them.
    fn changes(before: &Self::Inputs, after: &Self::Inputs, visit: impl FnMut(usize, bool));

    /// A feature as the other seat sees it.
    fn flip(feature: usize) -> usize;

    /// A feature with left and right exchanged, in a game where that changes nothing.
    fn mirror(feature: usize) -> Option<usize>;

    /// What a feature adds to the number of a pattern's arrangement.
    fn step(_pattern: usize, _feature: usize) -> i16 {
        0
    }

    /// Both at once, since they share most of their work.
    fn describe(&self, position: &Self::Position) -> (Self::Inputs, Self::Terms);

    /// Which of the network's output layers judges this stage of the game.
    fn bucket(position: &Self::Position) -> usize;
}

pub struct Evaluator<'a, R: Features> {
    network: Option<&'a Network>,
    /// Of the position that `sums` is for. The next one to be evaluated is a near relative of it, so
    /// updating by their difference is cheap, and the search need not tell of its moves.
    last: R::Inputs,
    sums: Vec<[i16; LANES]>,
    arrangements: Arrangements,
    /// The features to take away, then those to add.
    changes: [[u16; MAX_FEATURES]; 2],
    /// By the seat to move, since the mover's terms come first.
    term_sums: [TermSums; 2],
}

impl<'a, R: Features> Evaluator<'a, R> {
    pub fn new(network: Option<&'a Network>) -> Self {
        let sums = network.map_or_else(Vec::new, |network| network.biases.clone());
        Self {
            network,
            last: R::blank(),
            sums,
            arrangements: [[0; LANES]; 2],
            changes: [[0; MAX_FEATURES]; 2],
            term_sums: [TermSums::EMPTY; 2],
        }
    }

    /// The score for the side to move.
    #[inline]
    pub fn evaluate(&mut self, rules: &R, position: &R::Position) -> i32 {
        let (inputs, terms) = rules.describe(position);
        let terms = terms.as_ref();
        let Some(network) = self.network else {
            let (own, other) = terms.split_at(R::HAND_WEIGHTS.len());
            return (dot(own, R::HAND_WEIGHTS) - dot(other, R::HAND_WEIGHTS)) / TERM_ONE;
        };
        let mut counts = [0; 2];
        R::changes(&self.last, &inputs, |feature, added| {
            let list = usize::from(added);
            self.changes[list][counts[list] % MAX_FEATURES] = feature as u16;
            counts[list] += 1;
        });
        self.last = inputs;
        let changes = [&self.changes[0][..counts[0]], &self.changes[1][..counts[1]]];
        let (bucket, turn) = (R::bucket(position), rules.turn(position));
        let mut weighed = dot(terms, network.term_weights(bucket));
        if R::PATTERNS > 0
            && let Some(patterns) = &network.patterns
        {
            let sum = patterns.read::<R>(&mut self.arrangements, changes, turn);
            weighed += sum * (TERM_ONE / PATTERN_ONE);
        }
        let output = network.output(bucket, turn);
        let mut sum = kernel::update_and_sum(&mut self.sums, &network.rows, changes, output);
        if R::HAS_TERM_LAYER {
            let output = &network.term_outputs[bucket];
            let layer = &mut self.term_sums[turn];
            sum = sum.wrapping_add(layer.read(terms, &network.term_rows, output));
        }
        network.score(bucket, sum, weighed)
    }
}

#[inline(always)]
fn dot(terms: &[i16], weights: &[i16]) -> i32 {
    let pairs = terms.iter().zip(&weights[..terms.len()]);
    pairs.map(|(&term, &weight)| i32::from(term) * i32::from(weight)).sum()
}
