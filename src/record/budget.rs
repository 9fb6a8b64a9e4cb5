//! The limit on the work that a file may cause, in the steps that `core::work` counts.
//!
//! Ordinary PDN takes about 7 steps for each byte. The costs below were measured in wasm, and
//! include what JavaScript does with the result.

use crate::core::error::{Code, Error, Result};
use crate::core::message::message;
use crate::core::work;

const STEPS_PER_BYTE: u64 = 16;
/// Every file is allowed the steps of this many bytes more than it has.
const EXTRA_BYTES: u64 = 1_000_000;

/// A move that is played or tried.
pub(crate) const MOVE: usize = 36;
/// A move's description, if it cannot be shared.
pub(crate) const DESCRIPTION: usize = 100;
pub(crate) const REFUSAL: usize = 150;
/// A token other than a move.
pub(crate) const TOKEN: usize = 8;
pub(crate) const TAG: usize = 130;
/// A game, besides its tags and its moves.
pub(crate) const GAME: usize = 300;
/// A start position that is not that of the game before.
pub(crate) const START: usize = 520;
/// Rules that are not those of the game before.
pub(crate) const ORIGIN: usize = 600;
/// An error or a warning.
pub(crate) const PROBLEM: usize = 1000;

#[derive(Clone, Copy, Default)]
pub(crate) struct Budget {
    /// The count of work at which reading must stop.
    limit: u64,
}

impl Budget {
    /// For a file of which nothing has been read yet.
    pub fn new() -> Self {
        Self { limit: work::total() + EXTRA_BYTES * STEPS_PER_BYTE }
    }

    /// The budget once so many bytes are known to be there.
    pub fn with_bytes(self, bytes: usize) -> Self {
        Self { limit: self.limit + bytes as u64 * STEPS_PER_BYTE }
    }

    /// Adds to the count of work. It is an error if the count has passed the limit.
    pub fn spend(self, steps: usize) -> Result<()> {
        work::add(steps);
        if work::total() <= self.limit {
            return Ok(());
        }
        Err(Error::new(Code::TooLarge, message!("record-too-much-work")))
    }
}
