//! A table of wins, draws and losses.
//!
//! A result alone would let the winner shuffle until a count draws the game. So a win also has a
//! bound on the plies to the next conversion: a capture or a crowning that starts the counts afresh.
//! There are few bounds, so that neighbouring places are mostly alike, and the table is kept as runs.
//!
//! | Bytes | |
//! |---|---|
//! | 1 | The version |
//! | 7 | The bounds, in rising order |
//! | 132 for each block | The place where it starts, little-endian, and then 128 runs |
//!
//! A run is a byte: an index into `RUN_LENGTHS`, times 16, plus an entry's code. At a place that
//! is not stored, the entry is whichever makes the run longest.

use super::layout::{Layout, OTHER_KINGS, OTHER_MEN, OWN_KINGS, OWN_MEN};
use crate::core::{Frame, Moves, Rules};
use crate::engine::score::TABLE_WIN;
use crate::games::draughts::rules::generate::own_jumpers;
use crate::games::draughts::rules::{Counters, Draughts, Move, Position, RuleSet, Spec};

pub const VERSION: u8 = 1;
pub const BOUNDS: usize = 7;
pub const RUNS_IN_BLOCK: usize = 128;
pub const RUN_LENGTHS: [u16; 16] = [1, 2, 3, 4, 5, 6, 8, 10, 13, 17, 23, 32, 50, 100, 300, 2000];

/// What the table says of a position, for the side to move. A number is the index of a bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// Under any draw rules, or none.
    Draw,
    /// One side would win if there were no draw rules, but perhaps too slowly.
    Slow,
    Win(u8),
    Loss(u8),
}

impl Entry {
    pub fn code(self) -> u8 {
        match self {
            Self::Draw => 0,
            Self::Slow => 1,
            Self::Win(bound) => 2 + 2 * bound,
            Self::Loss(bound) => 3 + 2 * bound,
        }
    }

    fn from_code(code: u8) -> Self {
        match code {
            0 => Self::Draw,
            1 => Self::Slow,
            _ if code & 1 == 0 => Self::Win(code / 2 - 1),
            _ => Self::Loss(code / 2 - 1),
        }
    }
}

/// The men change least often along the table, because they matter most.
pub const fn layout(spec: &Spec) -> Option<Layout> {
    let Some(tables) = spec.endgame else { return None };
    let order = [OWN_MEN, OTHER_MEN, OWN_KINGS, OTHER_KINGS];
    Some(Layout::new(spec.grid, tables.pieces, true, order))
}

/// Whether a position has an entry. Any other follows from those after its few moves: a capture is
/// due, or two pieces are to move against three, which is half of the largest table.
#[inline]
pub fn is_stored<S: RuleSet>(rules: &Draughts<S>, position: &Position) -> bool {
    let count = |colour: usize| position.pieces[colour].count_ones();
    let is_two_against_three = count(position.mover()) == 2 && count(position.mover() ^ 1) == 3;
    !is_two_against_three && own_jumpers::<S>(rules.spec(), position) == 0
}

/// Whether a move is a conversion. Some counts run on through a crowning.
pub fn converts(spec: &Spec, before: &Position, mv: Move, after: &Position) -> bool {
    Counters::first(spec, before).next(spec, false, before, mv, after)
        == Counters::first(spec, after)
}

/// The entry at a place, and the table's bounds.
pub fn read(table: &[u8], place: usize) -> Option<(Entry, &[u8])> {
    let (bounds, blocks) = table.strip_prefix(&[VERSION])?.split_at_checked(BOUNDS)?;
    let (blocks, _) = blocks.as_chunks::<{ 4 + RUNS_IN_BLOCK }>();
    let start =
        |block: &[u8]| u32::from_le_bytes([block[0], block[1], block[2], block[3]]) as usize;
    let block = &blocks[blocks.partition_point(|block| start(block) <= place).checked_sub(1)?];
    let mut end = start(block);
    let run = block[4..].iter().find(|&&run| {
        end += usize::from(RUN_LENGTHS[usize::from(run >> 4)]);
        end > place
    })?;
    Some((Entry::from_code(run & 15), bounds))
}

/// A position's result for the side to move, as 1, 0 or -1, and the most plies to a conversion.
fn result<S: RuleSet>(
    rules: &Draughts<S>,
    table: &[u8],
    layout: &Layout,
    position: &Position,
) -> Option<(i32, u16)> {
    if position.pieces[position.mover()] == 0 {
        return Some((-1, 0));
    }
    let fresh_plies = Counters::first(rules.spec(), position).plies_left(rules.spec());
    if is_stored(rules, position) {
        let (entry, bounds) = read(table, layout.index(position))?;
        // No win is in the table that fresh counts would cut short.
        let plies = |bound: u8| fresh_plies.min(bounds[usize::from(bound)].into());
        return match entry {
            Entry::Draw => Some((0, 0)),
            Entry::Slow => None,
            Entry::Win(bound) => Some((1, plies(bound))),
            Entry::Loss(bound) => Some((-1, plies(bound))),
        };
    }
    let mut moves = Moves::new();
    rules.legal_moves(position, &mut moves);
    let mut best = (-1, 0);
    for &mv in &moves {
        let after = position.play(mv);
        let (sign, plies) = result(rules, table, layout, &after)?;
        let found =
            (-sign, if converts(rules.spec(), position, mv, &after) { 1 } else { plies + 1 });
        // A quick win is best, and a slow loss.
        let worth = |(sign, plies): (i32, u16)| (sign, -sign * i32::from(plies));
        if worth(found) > worth(best) {
            best = found;
        }
    }
    (best.0 == 0 || best.1 <= fresh_plies).then_some(best)
}

/// The score of the last of `frames`. A win scores more the sooner the material changes, and has no
/// score if a count might draw the game before that.
pub(super) fn probe<S: RuleSet>(
    rules: &Draughts<S>,
    table: &[u8],
    frames: &[Frame<Draughts<S>>],
    ply: usize,
) -> Option<i32> {
    let layout = const { &layout(S::BASE) }.as_ref()?;
    let (Frame { position, counters }, earlier) = frames.split_last()?;
    if table.is_empty() || !layout.covers(position) {
        return None;
    }
    let (sign, plies) = result(rules, table, layout, position)?;
    if sign == 0 {
        return Some(0);
    }
    if rules.adjudicate && counters.plies_left(rules.spec()) < plies {
        return None;
    }
    let has_converted = earlier.last().is_some_and(|Frame { position: before, .. }| {
        before.occupied().count_ones() != position.occupied().count_ones()
            || before.kings.count_ones() != position.kings.count_ones()
    });
    Some(sign * (TABLE_WIN - ply as i32 - if has_converted { 0 } else { plies.into() }))
}
