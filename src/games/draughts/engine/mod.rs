//! What the search knows about draughts.

pub mod endgame;
mod features;
mod levels;
mod patterns;

use crate::core::{Frame, Moves, Rules, mix, repeats};
use crate::engine::score;
use crate::engine::tactics::{EndgameFiles, Tactics, Tuning};
use crate::games::draughts::rules::generate::{jumpers, own_jumpers, own_steps};
use crate::games::draughts::rules::{
    BLACK, Draughts, DrawBook, EndgameTables, Move, Position, RuleSet, WHITE,
};
use levels::LEVELS;

/// An advantage fades over the last this many plies before a count draws the game.
const FADE: i32 = 24;

impl<S: RuleSet> Tactics for Draughts<S> {
    // There is no null move: zugzwang is everywhere.
    const TUNING: Tuning = Tuning {
        reverse_futility: 45,
        reverse_futility_depth: 2,
        futility: 30,
        probcut: 7,
        skips_late_moves: false,
        reduction: 40,
        shortfall_reduction: 15,
        full_moves: 2,
        singular_depth: 8,
        aspiration: 10,
        staged: false,
        judges_last_move: false,
        levels: &LEVELS,
    };
    const HISTORY_SIZE: usize = 1 << 13;
    type Outlook = ();

    /// Near a drawing count, the same position is worth more with more plies left. So it is in
    /// the endgame tables, whose wins may need any number of them.
    #[inline(always)]
    fn table_key(&self, frame: &Frame<Self>) -> u64 {
        let left = frame.counters.plies_left(self.spec());
        let count_matters =
            i32::from(left) < FADE || endgame::is_within(self.spec(), &frame.position, 0);
        frame.position.hash ^ if count_matters { mix(1000 + u64::from(left / 2)) } else { 0 }
    }

    #[inline(always)]
    fn pack(mv: Move) -> u16 {
        let victims = (mv.captured.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 61) as u16;
        1 << 15 | victims << 12 | u16::from(mv.from) << 6 | u16::from(mv.to)
    }

    #[inline(always)]
    fn history_index(position: &Position, mv: Move) -> usize {
        position.mover() << 12 | usize::from(mv.from) << 6 | usize::from(mv.to)
    }

    #[inline(always)]
    fn is_forced(&self, frame: &Frame<Self>) -> bool {
        own_jumpers::<S>(self.spec(), &frame.position) != 0
    }

    #[inline(always)]
    fn is_threatened(&self, position: &Position) -> bool {
        if position.black_to_move {
            jumpers::<S>(self.spec(), position, WHITE) != 0
        } else {
            jumpers::<S>(self.spec(), position, BLACK) != 0
        }
    }

    #[inline(always)]
    fn is_blocked(&self, position: &Position) -> bool {
        own_steps::<S>(position) == 0
    }

    #[inline(always)]
    fn moves(&self, frame: &Frame<Self>, moves: &mut Moves<Move>) {
        self.legal_moves(&frame.position, moves);
    }

    #[inline(always)]
    fn noisy_moves(&self, _: &Frame<Self>, _: &mut Moves<Move>) {}

    #[inline(always)]
    fn gain(&self, position: &Position, mv: Move) -> i32 {
        let pieces = mv.captured.count_ones() + (mv.captured & position.kings).count_ones();
        100 * (pieces as i32 + i32::from(mv.crowns))
    }

    fn forces(&self, position: &Position, mv: Move) -> bool {
        own_jumpers::<S>(self.spec(), &position.play(mv)) != 0
    }

    #[inline(always)]
    fn adjust(&self, frame: &Frame<Self>, eval: i32) -> i32 {
        let left = i32::from(frame.counters.plies_left(self.spec()));
        let eval = if self.adjudicate && left < FADE { eval * left / FADE } else { eval };
        let (position, leader) = (&frame.position, frame.position.mover() ^ usize::from(eval < 0));
        let drawish = self.spec().king_escapes_three
            && position.pieces[leader ^ 1] & position.kings != 0
            && position.pieces[leader].count_ones() <= 3;
        if drawish { eval / 8 } else { eval }
    }

    fn is_near_endgame(&self, position: &Position) -> bool {
        endgame::is_within(self.spec(), position, EndgameTables::CAPTURES_AHEAD)
    }

    #[inline(always)]
    fn probe_endgame(
        &self,
        files: EndgameFiles,
        frames: &[Frame<Self>],
        ply: usize,
    ) -> Option<i32> {
        let is_within = endgame::is_within(self.spec(), &frames.last()?.position, 0);
        if is_within { endgame::probe(self, files, frames, ply) } else { None }
    }

    /// A position that the search itself has repeated is scored as the draw that it leads to.
    #[inline(always)]
    fn ending(&self, frames: &[Frame<Self>], ply: usize) -> Option<i32> {
        let Frame { position, counters } = frames.last()?;
        let one_each = || position.pieces.iter().all(|pieces| pieces.is_power_of_two());
        let counted_out = counters.plies_left(self.spec()) == 0
            || self.spec().draws == DrawBook::Turkish && one_each();
        if self.adjudicate && counted_out {
            let stuck = || score::of_verdict(self.stuck(position), self.turn(position), ply);
            return Some(if self.has_moves(position) { 0 } else { stuck() });
        }
        let mut earlier = repeats(self, frames, counters.reversible.into());
        let more = self.spec().draws.occurrences() - 3;
        (earlier.next()? < ply || earlier.nth(more).is_some()).then_some(0)
    }
}
