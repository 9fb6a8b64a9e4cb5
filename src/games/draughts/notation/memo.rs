//! What has been worked out about the last position with a long capture. A Turkish king can have
//! hundreds of thousands of chains of jumps, which would else be followed again for each move.

use std::cell::RefCell;
use std::collections::HashMap;

use crate::core::Moves;
use crate::games::draughts::rules::{Move, Position, Spec};

/// A capture of fewer pieces is quicker to work out again than to remember.
const LONG_CAPTURE: u32 = 7;

/// The pieces that a capture takes in all, those that it has taken so far, and the rest of a `Walk`.
pub type Stage = [u64; 3];

struct Memo {
    spec: &'static Spec,
    position: Position,
    legal: Vec<Move>,
    /// The squares on which a capture can end from each stage.
    ends: HashMap<Stage, u64>,
}

thread_local! {
    static MEMO: RefCell<Option<Memo>> = const { RefCell::new(None) };
}

fn with_memo<T>(spec: &Spec, position: &Position, read: impl FnOnce(&mut Memo) -> T) -> Option<T> {
    let is_same = |memo: &&mut Memo| std::ptr::eq(memo.spec, spec) && memo.position == *position;
    MEMO.with_borrow_mut(|memo| memo.as_mut().filter(is_same).map(read))
}

/// Fills an empty list with the legal moves. `generate` does that, unless they are known.
pub fn legal_moves(
    spec: &'static Spec,
    position: &Position,
    legal: &mut Moves<Move>,
    generate: &dyn Fn(&mut Moves<Move>),
) {
    if with_memo(spec, position, |memo| legal.extend_from_slice(&memo.legal)).is_none() {
        generate(legal);
        remember(spec, position, legal);
    }
}

/// Makes this the position that is remembered, if it has a long capture.
pub fn remember(spec: &'static Spec, position: &Position, legal: &[Move]) {
    let is_long = legal.first().is_some_and(|mv| mv.captured.count_ones() >= LONG_CAPTURE);
    if is_long && with_memo(spec, position, |_| ()).is_none() {
        let legal = legal.to_vec();
        MEMO.set(Some(Memo { spec, position: *position, legal, ends: HashMap::new() }));
    }
}

/// Where a capture can end from this stage, which `find` works out the first time. In a position
/// that is not remembered, the answer is every square.
pub fn ends(spec: &Spec, position: &Position, stage: Stage, find: &dyn Fn() -> u64) -> u64 {
    let Some(known) = with_memo(spec, position, |memo| memo.ends.get(&stage).copied()) else {
        return u64::MAX;
    };
    known.unwrap_or_else(|| {
        let ends = find();
        with_memo(spec, position, |memo| memo.ends.insert(stage, ends));
        ends
    })
}
