//! The material that changes hands in a line. It is counted only where the captures have paused.

use std::cmp::Reverse;

use super::line::DescribedLine;
use crate::core::data::{Kind, Move, Piece, Side};
use crate::core::message::{Message, message};

/// Less than a man or a soldier is not worth naming.
pub const LEAST_GAIN: i32 = 100;
/// For how many more plies of the line a gain or a loss must last.
const LASTING_PLIES: usize = 8;

/// A captured piece.
#[derive(Clone, Copy)]
pub struct Taken {
    kind: Kind,
    worth: i32,
}

type Worth<'a> = &'a dyn Fn(Kind) -> i32;

impl Taken {
    /// What a move takes, of the `pieces` that stand before it.
    pub fn by(mv: &Move, pieces: &dyn Fn() -> Vec<Piece>, worth: Worth) -> Vec<Self> {
        let pieces = if mv.captures.is_empty() { Vec::new() } else { pieces() };
        let victims = pieces.into_iter().filter(|piece| mv.captures.contains(&piece.square));
        victims
            .flat_map(|piece| piece.kinds)
            .map(|kind| Self { kind, worth: worth(kind) })
            .collect()
    }
}

fn total(taken: &[Taken]) -> i32 {
    taken.iter().map(|piece| piece.worth).sum()
}

/// A king that is both made and taken in a line costs its side only the man that it was.
pub fn uncrowned(moves: &[Move], mut taken: Vec<Vec<Taken>>, man: i32) -> Vec<Vec<Taken>> {
    let mut new_kings = [0, 0];
    for (ply, mv) in moves.iter().enumerate() {
        new_kings[ply % 2] += u32::from(mv.crowns);
        let enemy_kings = &mut new_kings[(ply + 1) % 2];
        for piece in &mut taken[ply] {
            if piece.kind == Kind::King && *enemy_kings > 0 {
                *enemy_kings -= 1;
                *piece = Taken { kind: Kind::Man, worth: man };
            }
        }
    }
    taken
}

/// How far a side is ahead.
pub fn lead(pieces: &[Piece], side: Side, worth: Worth) -> i32 {
    let signed = |piece: &Piece| {
        let worth: i32 = piece.kinds.iter().map(|&kind| worth(kind)).sum();
        if piece.side == side { worth } else { -worth }
    };
    pieces.iter().map(signed).sum()
}

/// What the side to move has lost in the captures just before. They reach back to the last two
/// quiet moves in a row, since one alone may be a sacrifice or a check.
pub fn owed(earlier: &[Vec<Taken>]) -> i32 {
    let mut owed = 0;
    let mut quiet_moves = 0;
    for (ago, taken) in earlier.iter().rev().enumerate() {
        quiet_moves = if taken.is_empty() { quiet_moves + 1 } else { 0 };
        if quiet_moves == 2 {
            break;
        }
        owed += if ago % 2 == 0 { total(taken) } else { -total(taken) };
    }
    owed.max(0)
}

/// Material that one side wins in the first `plies` of a line.
pub struct Gain {
    pub plies: usize,
    /// In score units, and above 0.
    pub worth: i32,
    /// "a chariot for a soldier". Like pieces that both sides lose are left out.
    pub words: Message,
}

impl DescribedLine {
    /// What the mover has won after some plies.
    pub fn net(&self, plies: usize) -> i32 {
        let signed = |(ply, taken): (usize, &Vec<_>)| total(taken) * [1, -1][ply % 2];
        self.taken.iter().take(plies).enumerate().map(signed).sum()
    }

    pub fn captures(&self, ply: usize) -> bool {
        self.taken.get(ply).is_some_and(|taken| !taken.is_empty())
    }

    /// The counts of plies after which neither side takes anything with its next move.
    pub fn pauses(&self) -> impl Iterator<Item = usize> {
        let is_pause = |&plies: &usize| !self.captures(plies) && !self.captures(plies + 1);
        (1..=self.moves.len()).filter(is_pause)
    }

    /// The plies of the first move, and of the captures that follow it without a break.
    pub fn exchange_plies(&self) -> usize {
        1 + (1..).take_while(|&ply| self.captures(ply)).count()
    }

    /// The last pause within `plies`, or else the first after them.
    pub fn pause_near(&self, plies: usize) -> usize {
        let within = self.pauses().take_while(|&pause| pause <= plies).last();
        within.or_else(|| self.pauses().next()).unwrap_or(self.moves.len())
    }

    /// What the mover has won when the captures first pause.
    pub fn net_at_once(&self) -> i32 {
        self.settled_net(0)
    }

    pub fn settled_net(&self, plies: usize) -> i32 {
        self.net(self.pause_near(plies))
    }

    /// The mover's first lasting gain, if it comes within `plies`.
    pub fn gain(&self, plies: usize) -> Option<Gain> {
        self.lasting(0, LEAST_GAIN).filter(|gain| gain.plies <= plies)
    }

    /// The same, unless it only wins back what has just been lost.
    pub fn new_gain(&self, plies: usize) -> Option<Gain> {
        self.gain(plies).filter(|gain| gain.worth >= self.owed + LEAST_GAIN)
    }

    /// The opponent's first lasting gain, if it comes within `plies`.
    pub fn loss(&self, plies: usize) -> Option<Gain> {
        self.lasting(1, LEAST_GAIN).filter(|loss| loss.plies <= plies)
    }

    /// The first lasting gain of at least `least`, by the side that plays the ply `first`: 0 or 1.
    pub fn lasting(&self, first: usize, least: i32) -> Option<Gain> {
        let won = |plies| self.net(plies) * [1, -1][first];
        let lasts = |&pause: &usize| {
            let soon = pause..=pause + LASTING_PLIES;
            self.pauses().filter(|later| soon.contains(later)).all(|later| won(later) >= least)
        };
        let pause = self.pauses().find(lasts)?;
        let sure = pause.min(self.sure_plies);
        let end = if won(sure) <= won(pause) { sure } else { pause };
        let worth = Some(won(end)).filter(|&worth| worth >= least)?;
        // Even trades may follow before the pause. They are no part of the gain.
        let is_over = |&plies: &usize| won(plies) == worth && !self.captures(plies);
        let plies = (1..end).find(is_over).unwrap_or(end);
        Some(Gain { plies, worth, words: self.trade_words(first, plies)? })
    }

    fn trade_words(&self, first: usize, plies: usize) -> Option<Message> {
        let taken_by = |first: usize| -> Vec<Taken> {
            self.taken[..plies].iter().skip(first).step_by(2).flatten().copied().collect()
        };
        let mut won = taken_by(first);
        let mut given = taken_by(first ^ 1);
        given.retain(|piece| {
            let like = won.iter().position(|other| other.kind == piece.kind);
            like.map(|index| won.remove(index)).is_none()
        });
        let winner = self.seat ^ first;
        let more = pieces_words(won, self.sides[winner ^ 1])?;
        Some(match pieces_words(given, self.sides[winner]) {
            Some(less) if first == 0 => message!("coach-won-for", more, less),
            Some(less) => message!("coach-lost-for", more, less),
            None => more,
        })
    }
}

/// "a chariot, a horse and 2 soldiers", unless there are none.
fn pieces_words(mut pieces: Vec<Taken>, side: Side) -> Option<Message> {
    pieces.sort_by_key(|piece| (Reverse(piece.worth), piece.kind.name()));
    let mut groups = pieces.chunk_by(|one, other| one.kind == other.kind).map(|group| {
        let kind = group[0].kind;
        let name = kind.of_side(Some(side));
        message!("coach-pieces", count = group.len(), kind = kind.name(), name)
    });
    let last = groups.next_back()?;
    Some(match groups.reduce(|first, second| message!("coach-comma", first, second)) {
        Some(first) => message!("coach-and", first, second = last),
        None => last,
    })
}
