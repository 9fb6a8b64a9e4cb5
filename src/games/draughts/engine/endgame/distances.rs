//! A table of the plies until the end, which gives the shortest win.
//!
//! It has a byte for each place. 0 is a draw. Anything else is one more than the plies, and the side
//! to move wins if they are odd. Where a capture is due the byte means nothing, so it deflates well.

use super::layout::{Layout, OTHER_KINGS, OTHER_MEN, OWN_KINGS, OWN_MEN};
use crate::core::Frame;
use crate::engine::score;
use crate::games::draughts::rules::{Draughts, EndgameTables, RuleSet, Spec};

pub const fn layout(spec: &Spec) -> Option<Layout> {
    let Some(EndgameTables { distances: Some(table), .. }) = spec.endgame else { return None };
    let order = [OWN_MEN, OWN_KINGS, OTHER_MEN, OTHER_KINGS];
    Some(Layout::new(spec.grid, table.pieces, table.men, order))
}

/// The score of a position with no capture due. There is none if a count might draw the game first.
pub(super) fn probe<S: RuleSet>(
    rules: &Draughts<S>,
    table: &[u8],
    frame: &Frame<Draughts<S>>,
    ply: usize,
) -> Option<i32> {
    let layout = const { &layout(S::BASE) }.as_ref()?;
    if !layout.covers(&frame.position) {
        return None;
    }
    let Some(plies) = table.get(layout.index(&frame.position))?.checked_sub(1) else {
        return Some(0);
    };
    let longest_quiet = rules.spec().endgame?.distances?.longest_quiet;
    let in_time = frame.counters.plies_left(rules.spec()) >= longest_quiet.min(plies.into());
    let win = score::WIN - ply as i32 - i32::from(plies);
    (in_time || !rules.adjudicate).then_some(if plies % 2 == 1 { win } else { -win })
}
