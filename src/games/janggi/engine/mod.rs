//! What the search knows about Janggi and Eopgi.

pub(crate) mod exchange;
mod features;
mod forcing;
mod levels;
mod outlook;
mod reach;
mod threats;

use crate::core::data::MoveKind;
use crate::core::{EndReason, Frame, Moves, Rules, mix, repeats};
use crate::engine::score;
use crate::engine::tactics::{PartKeys, Stage, Tactics, Tuning};
use crate::games::janggi::rules::board::{Bits, bit};
use crate::games::janggi::rules::{Counters, Janggi, Layer, Move, Passing, Piece, Position, Scope};
use levels::LEVELS;
use outlook::Outlook;

/// The evaluation turns into the points count over this many plies before a limit stops the game.
const FADE: i32 = 30;
/// What leading on points is worth by then.
const POINTS_WIN: i32 = 800;
/// What it is worth when a position arises again. It is no win yet: shuttling may come first.
const REPEATED_LEAD: i32 = 150;
/// What it costs to have repeated a position by checks alone, where that is not yet a sure loss.
const REPEATED_CHECKS: i32 = 3000;
/// Perpetual check that the rules would allow for longer than this many plies is no sure loss.
const LONGEST_PERPETUAL: usize = 200;

impl<L: Layer> Janggi<L> {
    /// 1, 0 or -1, as stopping now would win, draw or lose for the side to move.
    #[inline(always)]
    fn stopping(&self, position: &Position<L>) -> i32 {
        let verdict = self.book.stop(position.points, EndReason::MoveLimit);
        score::of_verdict(verdict, position.turn(), 0).signum()
    }

    #[inline(always)]
    fn plies_left(&self, position: &Position<L>) -> i32 {
        let in_all = self.book.max_plies.map_or(i32::MAX, |most| most as i32 - position.ply as i32);
        let left = in_all.min(self.book.quiet_plies as i32 - position.quiet as i32);
        if self.book.adjudicate { left } else { i32::MAX }
    }

    /// The plies until the rules punish the checks that have just repeated the position of `cycle`
    /// plies ago, if they go on and nothing else stops the game first.
    fn plies_to_perpetual(&self, frames: &[Frame<Self>], cycle: usize) -> Option<usize> {
        let frame = frames.last()?;
        let (mut times, mut first) = (1, cycle);
        for ago in repeats(self, frames, frame.position.quiet as usize) {
            times += 1;
            first = ago;
        }
        let plies = (self.book.repetitions as usize).saturating_sub(times) * cycle;
        let is_all_checks =
            self.repetition_verdict(frame, first).reason == EndReason::PerpetualCheck;
        let is_in_time =
            plies <= LONGEST_PERPETUAL && plies as i32 <= self.plies_left(&frame.position);
        (is_all_checks && is_in_time).then_some(plies)
    }
}

impl<L: Layer> Tactics for Janggi<L> {
    const TUNING: Tuning = Tuning {
        reverse_futility: 45,
        reverse_futility_depth: 7,
        futility: 50,
        probcut: 0,
        skips_late_moves: true,
        reduction: 46,
        shortfall_reduction: 0,
        full_moves: 1,
        singular_depth: 7,
        aspiration: 15,
        staged: true,
        judges_last_move: true,
        levels: &LEVELS,
    };
    const HISTORY_SIZE: usize = 2 * 8 * 128;
    const MOVE_CLASSES: usize = Outlook::CLASSES;
    type Outlook = Outlook;

    #[inline(always)]
    fn table_key(&self, frame: &Frame<Self>) -> u64 {
        let position = &frame.position;
        let waiting = self.stacking.opens_at.saturating_sub(position.ply);
        let fading = (FADE - self.plies_left(position).min(FADE)) as u32;
        // A side that is one move from losing by shuttling has one move fewer.
        let [cho, han] = frame.counters.shuttles.map(|run| u32::from(run.length >= 4));
        let extra = position.passing as u32 | waiting << 2 | cho << 5 | han << 6 | fading << 7;
        position.hash ^ if extra == 0 { 0 } else { mix(u64::from(extra) << 32) }
    }

    #[inline(always)]
    fn pack(mv: Move) -> u16 {
        let leaver = mv.stayer().map_or(1, |stayer| 2 + u16::from(stayer < mv.piece()));
        leaver << 14 | mv.bits() as u16 & 0x3fff
    }

    #[inline(always)]
    fn history_index(position: &Position<L>, mv: Move) -> usize {
        let plain = mv.kind() == MoveKind::Plain || mv.kind() == MoveKind::Unstack;
        let mover = if plain { mv.piece() as usize } else { 7 };
        (position.turn() * 8 + mover) * 128 + usize::from(mv.to())
    }

    /// The soldiers, the material, and the generals with the cannons.
    #[inline(always)]
    fn part_keys(position: &Position<L>) -> Option<PartKeys> {
        let key =
            |bits: Bits| bits as u64 ^ ((bits >> 64) as u64).wrapping_mul(0x2545_f491_4f6c_dd1d);
        Some([
            key(position.all(Piece::Soldier)),
            u16::from_le_bytes(position.points).into(),
            key(position.all(Piece::General) | position.all(Piece::Cannon)),
        ])
    }

    #[inline(always)]
    fn outlook(&self, position: &Position<L>) -> Option<Outlook> {
        Some(self.outlook_of(position))
    }

    #[inline(always)]
    fn move_class(outlook: &Outlook, mv: Move) -> usize {
        outlook.class(mv)
    }

    #[inline(always)]
    fn is_forced(&self, frame: &Frame<Self>) -> bool {
        frame.counters.in_check || self.under_bikjang(&frame.position)
    }

    #[inline(always)]
    fn moves(&self, frame: &Frame<Self>, moves: &mut Moves<Move>) {
        self.list(&frame.position, frame.counters.in_check, Scope::ALL, moves);
    }

    #[inline(always)]
    fn staged_moves(&self, frame: &Frame<Self>, stage: Stage, moves: &mut Moves<Move>) {
        let position = &frame.position;
        let enemy = position.sides[position.turn() ^ 1];
        let (from, to) = match stage {
            Stage::TtMove(packed) => (bit(packed as u8 & 127), bit((packed >> 7) as u8 & 127)),
            Stage::Captures => (Bits::MAX, enemy),
            Stage::Quiet => (Bits::MAX, !enemy),
            Stage::Forcing => {
                (Bits::MAX, !enemy & self.checking_points(position) | self.stopping_pass(position))
            }
        };
        let first = moves.len();
        self.list(position, false, Scope { from, to }, moves);
        let mut keep = |wanted: &dyn Fn(Move) -> bool| {
            for index in (first..moves.len()).rev() {
                if !wanted(moves[index]) {
                    moves.swap_remove(index);
                }
            }
        };
        match stage {
            Stage::TtMove(packed) if L::STACKS => keep(&|mv| Self::pack(mv) == packed),
            Stage::Forcing => keep(&|mv| self.forces(position, mv)),
            _ => {}
        }
    }

    /// The captures, and a pass that would stop the game.
    #[inline(always)]
    fn noisy_moves(&self, frame: &Frame<Self>, moves: &mut Moves<Move>) {
        let position = &frame.position;
        let to = position.sides[position.turn() ^ 1] | self.stopping_pass(position);
        self.list(position, false, Scope { from: Bits::MAX, to }, moves);
    }

    #[inline(always)]
    fn gain(&self, position: &Position<L>, mv: Move) -> i32 {
        match exchange::victim(position, mv) {
            0 => 0,
            victim => victim - exchange::value(mv.movers()).min(1000) / 64,
        }
    }

    #[inline(always)]
    fn exchange_wins(&self, position: &Position<L>, mv: Move, least: i32) -> bool {
        self.exchange(position, mv, least)
    }

    fn forces(&self, position: &Position<L>, mv: Move) -> bool {
        if mv.is_pass() {
            return position.passing == Passing::Once;
        }
        self.gives_check(position, mv)
    }

    #[inline(always)]
    fn adjust(&self, frame: &Frame<Self>, eval: i32) -> i32 {
        match self.plies_left(&frame.position) {
            FADE.. => eval,
            left => {
                (eval * left + self.stopping(&frame.position) * POINTS_WIN * (FADE - left)) / FADE
            }
        }
    }

    #[inline(always)]
    fn null_move(&self, frame: &Frame<Self>) -> Option<Frame<Self>> {
        let mut position = frame.position;
        position.end_turn();
        position.passing = Passing::No;
        Some(Frame { position, counters: Counters::default() })
    }

    #[inline(always)]
    fn ending(&self, frames: &[Frame<Self>], ply: usize) -> Option<i32> {
        let frame = frames.last()?;
        let position = &frame.position;
        let stopped =
            matches!(position.passing, Passing::StoppedByPasses | Passing::StoppedByBikjang);
        let repeated = repeats(self, frames, position.quiet as usize).next();
        if !stopped && repeated.is_none() && self.counted_verdict(frame).is_none() {
            return None;
        }
        let verdict = if self.has_moves(position) {
            self.adjudicate(frames)
        } else {
            Some(self.stuck(position))
        };
        if let Some(verdict) = verdict {
            return Some(score::of_verdict(verdict, position.turn(), ply));
        }
        let cycle = repeated?;
        let verdict = self.repetition_verdict(frame, cycle);
        if self.book.adjudicate
            && verdict.reason == EndReason::PerpetualCheck
            && let Some(plies) = self.plies_to_perpetual(frames, cycle)
        {
            // Where the position first arose in this line, the search has tried every way out of the
            // checks. Where it arose earlier in the game, the search must go on and try them here.
            return (cycle <= ply)
                .then(|| score::of_verdict(verdict, position.turn(), ply + plies));
        }
        let worth = match verdict.reason {
            _ if !self.book.adjudicate => 0,
            EndReason::PerpetualCheck => REPEATED_CHECKS,
            _ => REPEATED_LEAD,
        };
        Some(score::of_verdict(verdict, position.turn(), 0).signum() * worth)
    }
}
