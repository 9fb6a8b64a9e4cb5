//! The cheap filter: searches in which every move of the solver forces the reply.

use hansu::History;
use hansu::ai::tactics::Tactics;
use hansu::rules::{Frame, Moves};

/// The most moves of the solver in a mate, and the most sacrifices in a shot.
const LONGEST: usize = 4;

/// Each move after which the opponent seems to have a puzzle: its index among the legal moves,
/// and the least number of moves in the solution.
pub type Leads = Vec<(usize, usize)>;

fn moves<R: Tactics>(rules: &R, frame: &Frame<R>) -> Moves<R::Move> {
    let mut moves = Moves::new();
    rules.moves(frame, &mut moves);
    moves
}

fn leads<R: Tactics>(history: &History<R>, length: impl Fn(&Frame<R>) -> Option<usize>) -> Leads {
    let (rules, legal) = (&history.rules, history.legal_moves());
    let frames = legal.iter().map(|&mv| rules.advance(history.now(), mv)).enumerate();
    let free = frames.filter(|(_, frame)| !rules.is_forced(frame));
    free.filter_map(|(index, frame)| Some((index, length(&frame)?))).collect()
}

/// Mates by a check at every move, as 박보 has them.
pub fn mates<R: Tactics>(history: &History<R>) -> Leads {
    leads(history, |frame| (1..=LONGEST).find(|&turns| can_mate(&history.rules, frame, turns)))
}

fn can_mate<R: Tactics>(rules: &R, frame: &Frame<R>, turns: usize) -> bool {
    moves(rules, frame).into_iter().filter(|&mv| rules.forces(&frame.position, mv)).any(|mv| {
        let next = rules.advance(frame, mv);
        let loses = |reply| turns > 1 && can_mate(rules, &rules.advance(&next, reply), turns - 1);
        rules.is_forced(&next) && moves(rules, &next).into_iter().all(loses)
    })
}

/// Sacrifices that win more than they give.
pub fn shots<R: Tactics>(history: &History<R>) -> Leads {
    let wins = |frame: &Frame<R>, gifts| can_gain(&history.rules, frame, gifts, 1);
    leads(history, |frame| Some((1..=LONGEST).find(|&gifts| wins(frame, gifts))? + 1))
}

/// Whether the side to move can force a gain of `least`, with at most `gifts` sacrifices.
fn can_gain<R: Tactics>(rules: &R, frame: &Frame<R>, gifts: usize, least: i32) -> bool {
    let captures = rules.is_forced(frame);
    if !captures && (least <= 0 || gifts == 0) {
        return least <= 0;
    }
    let mut tries = moves(rules, frame);
    tries.retain(|mv| captures || rules.forces(&frame.position, *mv));
    tries.into_iter().any(|mv| {
        let (next, least) = (rules.advance(frame, mv), least - rules.gain(&frame.position, mv));
        if !rules.is_forced(&next) {
            return least <= 0;
        }
        moves(rules, &next).into_iter().all(|reply| {
            let least = least + rules.gain(&next.position, reply);
            can_gain(rules, &rules.advance(&next, reply), gifts - usize::from(!captures), least)
        })
    })
}
