//! The endgame tables: perfect play in the endings that a search alone shuffles in.

pub mod distances;
pub mod layout;
pub mod results;

use crate::core::Frame;
use crate::engine::tactics::EndgameFiles;
use crate::games::draughts::rules::generate::own_jumpers;
use crate::games::draughts::rules::{Draughts, Position, RuleSet, Spec};

/// Whether the variant's tables may hold a position, once `captures` more pieces are gone.
#[inline(always)]
pub(super) fn is_within(spec: &Spec, position: &Position, captures: u32) -> bool {
    let pieces = position.occupied().count_ones();
    spec.endgame.is_some_and(|tables| pieces <= tables.pieces + captures)
}

/// What the tables say of the last of `frames`.
#[inline(never)]
pub(super) fn probe<S: RuleSet>(
    rules: &Draughts<S>,
    files: EndgameFiles,
    frames: &[Frame<Draughts<S>>],
    ply: usize,
) -> Option<i32> {
    let frame =
        frames.last().filter(|frame| own_jumpers::<S>(rules.spec(), &frame.position) == 0)?;
    distances::probe(rules, files.distances, frame, ply)
        .or_else(|| results::probe(rules, files.results, frames, ply))
}
