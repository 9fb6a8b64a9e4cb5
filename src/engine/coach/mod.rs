//! The coach: why a move is good or bad. All that it says is read off the board and the line.

mod compose;
pub(crate) mod grade;
pub(crate) mod line;
pub(crate) mod reasons;

pub use grade::Grade;
pub use reasons::{Colour, Mark, Reasons, Theme};

use crate::core::history::History;
use crate::core::notation::Notation;
use crate::game::Game;
use crate::variants::with_history;
use line::DescribedLine;
use reasons::Note;

/// The most forced captures that are added to a line which stops in the middle of an exchange.
const FORCED_TAIL: usize = 8;

/// What to look for in the first move of a line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Aspect {
    /// What it takes or threatens.
    Attacks,
    /// What it does for its own side.
    Merits,
    /// What it gives up.
    Faults,
}

/// A game's themes.
pub(crate) trait FindThemes: Notation {
    /// `positions` has the position before each of `moves`, and the one after the last.
    fn notes(
        &self,
        _positions: &[Self::Position],
        _moves: &[Self::Move],
        _described: &DescribedLine,
        _aspect: Aspect,
    ) -> Vec<Note> {
        Vec::new()
    }
}

/// A line of play from a game's present position.
#[derive(Clone, Debug)]
pub struct ScoredLine<'a> {
    /// Legal moves, at least one.
    pub ids: Vec<&'a str>,
    /// For the side that starts it.
    pub score: i32,
}

/// What the first move of a line achieves.
pub fn praise(game: &Game, play: &ScoredLine) -> Reasons {
    let wanted = [(0, Aspect::Attacks), (0, Aspect::Merits)];
    let (described, [attacks, merits]) = analyse(game, play, wanted);
    compose::praise(&described, attacks, merits)
}

/// What is wrong with the first move of a line. It does not give the better move away.
pub fn blame(game: &Game, play: &ScoredLine, better: &ScoredLine) -> Reasons {
    let wanted = [(1, Aspect::Attacks), (0, Aspect::Attacks), (0, Aspect::Faults)];
    let (described, [replies, attacks, mut faults]) = analyse(game, play, wanted);
    let (_, [mut missed, shared]) =
        analyse(game, better, [(0, Aspect::Attacks), (0, Aspect::Faults)]);
    // What both moves do is not what tells them apart.
    missed.retain(|note| attacks.iter().all(|attack| attack.theme != note.theme));
    faults.retain(|note| shared.iter().all(|fault| fault.theme != note.theme));
    compose::blame(&described, replies, &missed, faults)
}

/// The line in words, and the notes on each wanted aspect of its move 0 or its reply, move 1.
fn analyse<const N: usize>(
    game: &Game,
    play: &ScoredLine,
    wanted: [(usize, Aspect); N],
) -> (DescribedLine, [Vec<Note>; N]) {
    with_history!(game.any_history(), history => analyse_in(history, play, wanted))
}

fn analyse_in<R: FindThemes, const N: usize>(
    history: &History<R>,
    play: &ScoredLine,
    wanted: [(usize, Aspect); N],
) -> (DescribedLine, [Vec<Note>; N]) {
    let (rules, start) = (&history.rules, history.moves.len());
    let ahead = played_out(history, &play.ids);
    let positions: Vec<_> = ahead.frames[start..].iter().map(|frame| frame.position).collect();
    let describe = |ply: usize| rules.describe(&ahead.frames[ply].position, ahead.moves[ply]);
    let points = |ply: usize| rules.points(&ahead.frames.get(ply)?.position).map(|[a, b]| a + b);
    let taken = |ply: usize| Some(points(ply.checked_sub(1)?)? - points(ply)?);
    let described = DescribedLine {
        moves: (start..ahead.moves.len()).map(describe).collect(),
        previous: start.checked_sub(1).map(describe),
        points_taken: [start, start + 1].map(|ply| taken(ply).unwrap_or(0.0)),
        score: play.score,
        seat: rules.turn(&positions[0]),
        sides: rules.sides(),
        verdict: ahead.verdict(),
        is_only_move: rules.count_moves(&positions[0]) == 1,
        is_reply: false,
    };
    let notes = wanted.map(|(ply, aspect)| {
        let Some(described) = described.at_ply(ply) else { return Vec::new() };
        rules.notes(&positions[ply..], &ahead.moves[start + ply..], &described, aspect)
    });
    (described, notes)
}

/// The game after a line, and after the captures that have no alternative at its end.
fn played_out<R: Notation>(history: &History<R>, ids: &[&str]) -> History<R> {
    let rules = &history.rules;
    let mut ahead = history.clone();
    for id in ids {
        match rules.read_move(&ahead.now().position, id) {
            Ok(mv) if ahead.verdict().is_none() => ahead.push(mv),
            _ => return ahead,
        }
    }
    for _ in 0..FORCED_TAIL {
        let (None, &[only]) = (ahead.verdict(), ahead.legal_moves().as_slice()) else { break };
        if rules.describe(&ahead.now().position, only).captures.is_empty() {
            break;
        }
        ahead.push(only);
    }
    ahead
}
