//! A quantised network with one hidden layer, which each seat fills from its own point of view.
//! Beside it there may be a small layer for the terms, and weights for patterns.

use super::Features;
use super::patterns::Patterns;
use super::term_layer::{self, TERM_UNITS};

/// Hidden units that are worked on at once. A network's width is a multiple of half of it.
pub const LANES: usize = 64;
pub const BUCKETS: usize = 4;

/// What stands for 1.0 in a hidden unit, in an output weight and in a term's weight.
pub const ACTIVATION_ONE: i16 = 127;
pub const OUTPUT_ONE: i32 = 128;
pub const TERM_ONE: i32 = 16;

const VERSION: i16 = 1;

/// A network as it is stored: little-endian `i16`s, with all low bytes before all high bytes,
/// which deflates better. First come the version, `width` and `scale`, then the lists in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights {
    pub width: usize,
    /// Score units for an output of 1.0.
    pub scale: i16,
    /// By feature, then by hidden unit.
    pub inputs: Vec<i16>,
    pub biases: Vec<i16>,
    /// By bucket: the mover's hidden units, then the opponent's.
    pub outputs: Vec<i16>,
    /// By bucket: each term's weight, then a constant.
    pub terms: Vec<i16>,
    /// The layer that reads the terms, if the game has one: by term, then by unit. The last row has the biases.
    pub term_inputs: Vec<i16>,
    /// By bucket, then by unit.
    pub term_outputs: Vec<i16>,
    /// By pattern, if the game has any, then by arrangement.
    pub patterns: Vec<i8>,
}

impl Weights {
    pub fn to_bytes(&self) -> Vec<u8> {
        let head = [VERSION, self.width as i16, self.scale];
        let Self { inputs, biases, outputs, terms, term_inputs, term_outputs, patterns, .. } = self;
        let patterns: Vec<_> = patterns.iter().copied().map(i16::from).collect();
        let numbers =
            [&head[..], inputs, biases, outputs, terms, term_inputs, term_outputs, &patterns]
                .concat();
        // The sign goes to the lowest bit, so that small numbers have no high byte.
        let folded = numbers.iter().map(|&number| (number << 1 ^ number >> 15) as u16);
        folded.clone().map(|bits| bits as u8).chain(folded.map(|bits| (bits >> 8) as u8)).collect()
    }

    /// None unless the bytes are a network for this game.
    pub fn from_bytes<R: Features>(bytes: &[u8]) -> Option<Self> {
        let (low, high) = bytes.split_at(bytes.len() / 2);
        let mut numbers = low.iter().zip(high).map(|(&low, &high)| {
            let bits = u16::from_le_bytes([low, high]);
            (bits >> 1) as i16 ^ -((bits & 1) as i16)
        });
        let (version, width, scale) = (numbers.next()?, numbers.next()?, numbers.next()?);
        let width =
            usize::try_from(width).ok().filter(|width| (width * 2).is_multiple_of(LANES))?;
        let terms = R::HAND_WEIGHTS.len() * 2 + 1;
        let units = if R::HAS_TERM_LAYER { TERM_UNITS } else { 0 };
        let sizes = [
            R::FEATURES * width,
            width,
            BUCKETS * width * 2,
            BUCKETS * terms,
            terms * units,
            BUCKETS * units,
        ];
        let count = sizes.iter().sum::<usize>() + R::PATTERNS * R::ARRANGEMENTS;
        if version != VERSION || numbers.len() != count {
            return None;
        }
        let [inputs, biases, outputs, terms, term_inputs, term_outputs] =
            sizes.map(|size| numbers.by_ref().take(size).collect());
        let patterns = numbers.map(|number| number.clamp(-128, 127) as i8).collect();
        Some(Self {
            width,
            scale,
            inputs,
            biases,
            outputs,
            terms,
            term_inputs,
            term_outputs,
            patterns,
        })
    }
}

/// Weights laid out for the search: the first seat's hidden units, then the second's.
#[derive(Clone, Debug)]
pub struct Network {
    pub(super) rows: Vec<[i16; LANES]>,
    pub(super) biases: Vec<[i16; LANES]>,
    /// By bucket, then by the seat to move.
    outputs: Vec<[i16; LANES]>,
    terms: Vec<i16>,
    pub(super) term_rows: Vec<term_layer::Row>,
    /// By bucket.
    pub(super) term_outputs: Vec<term_layer::Row>,
    pub(super) patterns: Option<Patterns>,
    scale: i64,
}

impl Network {
    pub fn new<R: Features>(weights: &Weights) -> Self {
        let width = weights.width;
        let blocks = |parts: Vec<&[i16]>| parts.concat().as_chunks().0.to_vec();
        let row = |feature: usize| &weights.inputs[feature * width..][..width];
        let by_turn = weights.outputs.chunks(2 * width).flat_map(|bucket| {
            let (own, other) = bucket.split_at(width);
            [own, other, other, own]
        });
        Self {
            rows: blocks((0..R::FEATURES).flat_map(|at| [row(at), row(R::flip(at))]).collect()),
            biases: blocks(vec![&weights.biases, &weights.biases]),
            outputs: blocks(by_turn.collect()),
            terms: weights.terms.clone(),
            term_rows: weights.term_inputs.as_chunks().0.to_vec(),
            term_outputs: weights.term_outputs.as_chunks().0.to_vec(),
            patterns: (R::PATTERNS > 0).then(|| Patterns::new::<R>(&weights.patterns)),
            scale: weights.scale.into(),
        }
    }

    #[inline(always)]
    pub(super) fn output(&self, bucket: usize, turn: usize) -> &[[i16; LANES]] {
        &self.outputs[(bucket * 2 + turn) * self.biases.len()..][..self.biases.len()]
    }

    #[inline(always)]
    pub(super) fn term_weights(&self, bucket: usize) -> &[i16] {
        let length = self.terms.len() / BUCKETS;
        &self.terms[bucket * length..][..length]
    }

    /// The score, from the hidden layer's output and the weighed terms.
    #[inline(always)]
    pub(super) fn score(&self, bucket: usize, output: i32, terms: i32) -> i32 {
        const ONE: i64 = (ACTIVATION_ONE as i64).pow(2) * OUTPUT_ONE as i64;
        let constant = self.term_weights(bucket).last().map_or(0, |&constant| constant.into());
        (i64::from(output) * self.scale / ONE) as i32 + (terms + constant) / TERM_ONE
    }
}
