//! Hands out a position's moves, the most promising first. Most searches of a position end after
//! a move or two, so the rest are listed and ranked as late as possible.

use super::Search;
use crate::core::Moves;
use crate::engine::tactics::{Stage, Tactics};

// Ranks, by which moves are ordered. A quiet move's rank is its history.
const TT_MOVE: i32 = 1 << 30;
const CAPTURE: i32 = 1 << 24;
const KILLER: i32 = 1 << 20;
/// Below every quiet move.
pub const LOSING_CAPTURE: i32 = -(1 << 20);

pub struct MovePicker<R: Tactics> {
    pub moves: Moves<R::Move>,
    ranks: Moves<i32>,
    next: usize,
    /// The stages that are still to be listed.
    pub stages: &'static [Stage],
    /// It is there once all the quiet moves are listed, in a game that has one.
    pub outlook: Option<R::Outlook>,
}

impl<R: Tactics> MovePicker<R> {
    #[inline(always)]
    pub fn new() -> Self {
        Self { moves: Moves::new(), ranks: Moves::new(), next: 0, stages: &[], outlook: None }
    }

    /// Leaves only the captures that lose material. Every stage has been listed.
    #[inline(always)]
    pub fn skip_quiet_moves(&mut self) {
        for rank in self.ranks.iter_mut().skip(self.next) {
            *rank = if *rank < LOSING_CAPTURE / 2 { *rank } else { i32::MIN };
        }
    }

    /// The moves handed out before the last one.
    #[inline(always)]
    pub fn earlier(&self) -> &[R::Move] {
        &self.moves[..self.next - 1]
    }
}

impl<R: Tactics> Search<'_, R> {
    /// How good the quiet moves of this one's class have been.
    #[inline(always)]
    pub(super) fn class_history(&self, outlook: Option<&R::Outlook>, mv: R::Move) -> i32 {
        outlook.map_or(0, |outlook| self.tables.history.class_value(R::move_class(outlook, mv)))
    }

    /// Ranks the moves that have no rank yet. The TT move, if listed again, ranks lowest.
    #[inline(never)]
    fn rank(&self, picker: &mut MovePicker<R>, tt_move: u16, ply: usize) {
        let position = &self.frame().position;
        let context = self.context(ply);
        let killer = self.plies[ply].killer;
        let first = picker.ranks.len().max(picker.next);
        picker.ranks.resize(picker.moves.len(), 0);
        for (rank, &mv) in picker.ranks[first..].iter_mut().zip(&picker.moves[first..]) {
            let history = self.tables.history.value(context, R::history_index(position, mv));
            *rank = match self.rules.gain(position, mv) {
                _ if R::pack(mv) == tt_move => i32::MIN,
                0 if R::pack(mv) == killer => KILLER,
                0 => history + self.class_history(picker.outlook.as_ref(), mv),
                gain => CAPTURE + gain * 256 + history / 8,
            };
        }
    }

    /// The next move, with its rank.
    #[inline(always)]
    pub(super) fn pick(
        &self,
        picker: &mut MovePicker<R>,
        tt_move: u16,
        ply: usize,
    ) -> Option<(R::Move, i32)> {
        let at = picker.next;
        // Where exchanges are judged, even a lone move needs its rank.
        let only = picker.moves.len() == 1 && !R::TUNING.staged;
        if at == 0 && (tt_move != 0 || only) {
            if !picker.stages.is_empty() {
                self.rules.staged_moves(self.frame(), Stage::TtMove(tt_move), &mut picker.moves);
            }
            if let Some(found) = picker.moves.iter().position(|&mv| only || R::pack(mv) == tt_move)
            {
                picker.moves.swap(0, found);
                picker.next = 1;
                return Some((picker.moves[0], TT_MOVE));
            }
        }
        loop {
            if picker.ranks.len() < picker.moves.len() && at < picker.moves.len() {
                // In draughts, two captures may pack alike, and neither may be lost.
                self.rank(picker, if R::TUNING.staged { tt_move } else { 0 }, ply);
            }
            let ranks = picker.ranks.get_mut(at..).unwrap_or_default();
            let rank = ranks.iter().copied().fold(i32::MIN, i32::max);
            if R::TUNING.staged
                && rank <= KILLER
                && let [stage, later @ ..] = picker.stages
            {
                self.rules.staged_moves(self.frame(), *stage, &mut picker.moves);
                picker.stages = later;
                if *stage == Stage::Quiet {
                    picker.outlook = self.rules.outlook(&self.frame().position);
                }
                continue;
            }
            let best =
                ranks.iter().position(|&other| other == rank).filter(|_| rank != i32::MIN)?;
            let mv = picker.moves[at + best];
            if rank > KILLER && !self.rules.exchange_wins(&self.frame().position, mv, 0) {
                ranks[best] = LOSING_CAPTURE + (rank - CAPTURE) / 256;
                continue;
            }
            ranks[best] = ranks[0];
            picker.moves.swap(at, at + best);
            picker.next += 1;
            return Some((mv, rank));
        }
    }
}
