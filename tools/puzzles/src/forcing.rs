//! The cheap filter: searches in which every move of the solver forces the reply.

use hansu::History;
use hansu::core::{Frame, Moves};
use hansu::engine::tactics::Tactics;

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
    // The longest take most of the time, so they are looked for only now and then.
    let (rules, longest) =
        (&history.rules, LONGEST - usize::from(!history.moves.len().is_multiple_of(7)));
    leads(history, |frame| {
        if mating_checks(rules, frame, longest).take(2).count() != 1 {
            return None;
        }
        (1..=longest).find(|&turns| mating_checks(rules, frame, turns).next().is_some())
    })
}

fn mating_checks<R: Tactics>(
    rules: &R,
    frame: &Frame<R>,
    turns: usize,
) -> impl Iterator<Item = R::Move> {
    let mut checks = moves(rules, frame);
    checks.retain(|mv| rules.forces(&frame.position, *mv));
    checks.into_iter().filter(move |&mv| is_mated(rules, &rules.advance(frame, mv), turns - 1))
}

fn is_mated<R: Tactics>(rules: &R, frame: &Frame<R>, turns: usize) -> bool {
    let loses = |reply| {
        turns > 0 && mating_checks(rules, &rules.advance(frame, reply), turns).next().is_some()
    };
    rules.is_forced(frame) && moves(rules, frame).into_iter().all(loses)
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
