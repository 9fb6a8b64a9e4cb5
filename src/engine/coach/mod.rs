//! The coach: why a move is good or bad. All that it says is read off the board and the line.

mod compose;
pub(crate) mod grade;
pub(crate) mod line;
pub(crate) mod material;
pub(crate) mod reasons;

pub use grade::Grade;
pub use reasons::{Colour, Mark, Reasons, Theme};

use crate::core::data::Kind;
use crate::core::history::History;
use crate::core::notation::Notation;
use crate::core::{Rules, repeats};
use crate::game::Game;
use crate::variants::with_history;
use line::DescribedLine;
use material::Taken;
use reasons::Note;

/// The most captures that are added to a line which stops in the middle of an exchange.
const SETTLING_PLIES: usize = 8;
/// How far back the captures that lead up to a line are counted.
const EARLIER_PLIES: usize = 8;

/// What to look for in the first move of a line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Aspect {
    /// What it takes or threatens.
    Attacks,
    /// What it does for its own side.
    Merits,
    /// How it comes to lose material, given that it does.
    Cause,
}

/// A line in a game's own types.
pub(crate) struct Play<P, M> {
    /// The position before each of `moves`, and the one after the last.
    pub positions: Vec<P>,
    pub moves: Vec<M>,
    pub described: DescribedLine,
}

type PlayIn<R> = Play<<R as Rules>::Position, <R as Rules>::Move>;

/// A game's themes.
pub(crate) trait FindThemes: Notation {
    /// The least piece that it is a mistake to give away.
    const PIECE: Option<Kind> = None;

    /// Whether a side that can take must do so.
    const MUST_CAPTURE: bool = false;

    /// A piece's worth, in score units.
    fn worth(&self, _kind: Kind) -> i32 {
        0
    }

    /// The best capture, if the side to move must take or gains by it.
    fn settling_capture(&self, _position: &Self::Position) -> Option<Self::Move> {
        None
    }

    fn notes(&self, _play: &PlayIn<Self>, _aspect: Aspect) -> Vec<Note> {
        Vec::new()
    }

    /// What a line gives up, other than material, that a better one keeps.
    fn faults(&self, _play: &PlayIn<Self>, _better: &PlayIn<Self>) -> Vec<Note> {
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
    with_history!(game.any_history(), history => {
        let play = played_out(history, play);
        let notes = |aspect| history.rules.notes(&play, aspect);
        compose::praise(&play.described, notes(Aspect::Attacks), notes(Aspect::Merits))
    })
}

/// What is wrong with the first move of a line. It does not give the better move away.
pub fn blame(game: &Game, play: &ScoredLine, better: &ScoredLine) -> Reasons {
    with_history!(game.any_history(), history => {
        let rules = &history.rules;
        let (play, better) = (played_out(history, play), played_out(history, better));
        let merits = |play| [Aspect::Attacks, Aspect::Merits].map(|of| rules.notes(play, of));
        let reply = play.reply();
        let evidence = compose::Evidence {
            causes: rules.notes(&play, Aspect::Cause),
            replies: reply.map(|reply| rules.notes(&reply, Aspect::Attacks)).unwrap_or_default(),
            faults: rules.faults(&play, &better),
            achieved: merits(&play),
            missed: merits(&better),
        };
        compose::blame(&play.described, &better.described, evidence)
    })
}

/// The grade and accuracy of a line's first move, beside a better one.
pub fn grade_of(game: &Game, play: &ScoredLine, better: &ScoredLine) -> (Grade, f64) {
    let (piece, [play, better]) = with_history!(game.any_history(), history => {
        (piece_worth(&history.rules), [play, better].map(|line| played_out(history, line).described))
    });
    grade::judge(game.variant(), piece, &play, &better)
}

fn piece_worth<R: FindThemes>(rules: &R) -> Option<i32> {
    R::PIECE.map(|kind| rules.worth(kind))
}

impl<P: Copy, M: Copy> Play<P, M> {
    fn reply(&self) -> Option<Self> {
        let described = self.described.reply()?;
        let (positions, moves) = (self.positions[1..].to_vec(), self.moves[1..].to_vec());
        Some(Self { positions, moves, described })
    }
}

/// A line, with the captures that are due at its end.
#[inline(never)]
fn played_out<R: FindThemes>(history: &History<R>, line: &ScoredLine) -> PlayIn<R> {
    let (rules, start) = (&history.rules, history.moves.len());
    let mut ahead = history.clone();
    for id in &line.ids {
        match rules.read_move(&ahead.now().position, id) {
            Ok(mv) if ahead.verdict().is_none() => ahead.push(mv),
            _ => break,
        }
    }
    // The first reply is plain to see, even where the line lacks it.
    let searched = (ahead.moves.len() - start).max(2);
    for _ in 0..SETTLING_PLIES {
        match rules.settling_capture(&ahead.now().position) {
            Some(capture) if ahead.verdict().is_none() => ahead.push(capture),
            _ => break,
        }
    }

    let first = start.saturating_sub(EARLIER_PLIES);
    let worth = |kind| rules.worth(kind);
    let pieces = |ply: usize| rules.diagram(&ahead.frames[ply].position).pieces;
    let describe = |ply: usize| rules.describe(&ahead.frames[ply].position, ahead.moves[ply]);
    let mut moves: Vec<_> = (first..ahead.moves.len()).map(describe).collect();
    let taken = |(mv, ply)| Taken::by(mv, &|| pieces(ply), &worth);
    let mut earlier: Vec<_> = moves.iter().zip(first..).map(taken).collect();
    let moves = moves.split_off(start - first);
    let taken = material::uncrowned(&moves, earlier.split_off(start - first), worth(Kind::Man));

    let frames = &ahead.frames[start..];
    let seat = rules.turn(&frames[0].position);
    let described = DescribedLine {
        sure_plies: if R::MUST_CAPTURE { moves.len() } else { searched.min(moves.len()) },
        moves,
        taken,
        lead: material::lead(&pieces(start), rules.sides()[seat], &worth),
        owed: material::owed(&earlier),
        checks: frames.iter().map(|frame| rules.checked(&frame.counters)).collect(),
        score: line.score,
        seat,
        sides: rules.sides(),
        verdict: ahead.verdict(),
        repeats: repeats(rules, &ahead.frames, ahead.moves.len()).next().is_some(),
        is_only_move: rules.count_moves(&frames[0].position) == 1,
        is_reply: false,
    };
    let positions = frames.iter().map(|frame| frame.position).collect();
    Play { positions, moves: ahead.moves[start..].to_vec(), described }
}
