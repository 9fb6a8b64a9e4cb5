//! Hands out a position's moves, the most promising first.

use super::Search;
use crate::ai::tactics::Tactics;
use crate::rules::Moves;

const TABLE_MOVE: i32 = 1 << 30;
const CAPTURE: i32 = 1 << 24;
const KILLER: i32 = 1 << 20;
/// Below every quiet move.
pub const LOSING_CAPTURE: i32 = -(1 << 20);

pub struct Picker<M> {
    pub moves: Moves<M>,
    ranks: Moves<i32>,
    next: usize,
}

impl<M: Copy> Picker<M> {
    #[inline(always)]
    pub fn new() -> Self {
        Self { moves: Moves::new(), ranks: Moves::new(), next: 0 }
    }

    /// The moves handed out before the last one.
    #[inline(always)]
    pub fn earlier(&self) -> &[M] {
        &self.moves[..self.next - 1]
    }
}

impl<R: Tactics> Search<'_, R> {
    #[inline(always)]
    fn rank(&self, picker: &mut Picker<R::Move>, ply: usize) {
        let (position, context) = (&self.frame().position, self.context(ply));
        let killer = self.plies[ply].killer;
        picker.ranks.resize(picker.next, 0);
        picker.ranks.extend(picker.moves[picker.next..].iter().map(|&mv| {
            let history = self.memory.history.score(context, R::history_index(position, mv));
            match self.rules.gain(position, mv) {
                0 if R::code(mv) == killer => KILLER,
                0 => history,
                gain => CAPTURE + gain * 256 + history / 8,
            }
        }));
    }

    /// The next move with its rank. The others are ranked only if the table's move is not enough.
    #[inline(always)]
    pub(super) fn pick(
        &self,
        picker: &mut Picker<R::Move>,
        table_code: u16,
        ply: usize,
    ) -> Option<(R::Move, i32)> {
        let at = picker.next;
        if at == picker.moves.len() {
            return None;
        }
        // Where exchanges are judged, even a lone move needs its rank.
        let only = picker.moves.len() == 1 && R::TUNING.futility == 0;
        if at == 0
            && (table_code != 0 || only)
            && let Some(found) =
                picker.moves.iter().position(|&mv| only || R::code(mv) == table_code)
        {
            picker.moves.swap(0, found);
            picker.next = 1;
            return Some((picker.moves[0], TABLE_MOVE));
        }
        if picker.ranks.is_empty() {
            self.rank(picker, ply);
        }
        let (moves, ranks) = (&mut picker.moves[at..], &mut picker.ranks[at..]);
        loop {
            let (mut best, mut rank) = (0, i32::MIN);
            for (index, &other) in ranks.iter().enumerate() {
                if other > rank {
                    (best, rank) = (index, other);
                }
            }
            let mv = moves[best];
            if rank > KILLER && !self.rules.exchange_wins(&self.frame().position, mv, 0) {
                ranks[best] = LOSING_CAPTURE + (rank - CAPTURE) / 256;
                continue;
            }
            moves.swap(0, best);
            ranks[best] = ranks[0];
            picker.next += 1;
            return Some((mv, rank));
        }
    }
}
