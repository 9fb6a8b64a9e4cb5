//! What a position is, which moves are legal in it and when play stops. No text lives here.

use std::fmt::Debug;

use super::verdict::{EndReason, Seat, Verdict};

/// A list of moves. It lives on the stack; only a contrived position outgrows that.
pub type Moves<M> = smallvec::SmallVec<[M; 128]>;

/// A position, with what the ending rules have counted on the way to it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame<R: Rules> {
    pub position: R::Position,
    pub counters: R::Counters,
}

/// One game with its options, as the search, perft and the history see it.
pub trait Rules: Copy + Debug + PartialEq {
    type Position: Copy + Debug + PartialEq;
    type Move: Copy + Debug + PartialEq;
    type Counters: Copy + Debug + PartialEq;

    fn turn(&self, position: &Self::Position) -> Seat;

    /// Equal for positions that repeat each other.
    fn hash(&self, position: &Self::Position) -> u64;

    /// Fills an empty list with the legal moves.
    fn legal_moves(&self, position: &Self::Position, moves: &mut Moves<Self::Move>);

    /// The length of the list that `legal_moves` makes.
    fn count_moves(&self, position: &Self::Position) -> usize {
        let mut moves = Moves::new();
        self.legal_moves(position, &mut moves);
        moves.len()
    }

    fn has_moves(&self, position: &Self::Position) -> bool {
        self.count_moves(position) > 0
    }

    /// The position after a legal move.
    fn play(&self, position: &Self::Position, mv: Self::Move) -> Self::Position;

    /// The counters of a game that starts here.
    fn first_counters(&self, position: &Self::Position) -> Self::Counters;

    /// The counters once `mv` has led from `before` to `after`.
    fn next_counters(
        &self,
        before: &Frame<Self>,
        mv: Self::Move,
        after: &Self::Position,
    ) -> Self::Counters;

    /// How the game ends in a position with no legal move.
    fn stuck(&self, position: &Self::Position) -> Verdict;

    /// How the game ends in the last of `frames`, given that a move is still possible there.
    fn adjudicate(&self, frames: &[Frame<Self>]) -> Option<Verdict>;

    /// How the game ends when a side resigns or runs out of time.
    fn forfeit(&self, _position: &Self::Position, seat: Seat, reason: EndReason) -> Verdict {
        Verdict::win(seat ^ 1, reason)
    }

    /// The frame after a legal move.
    #[inline(always)]
    fn advance(&self, before: &Frame<Self>, mv: Self::Move) -> Frame<Self> {
        let position = self.play(&before.position, mv);
        let counters = self.next_counters(before, mv, &position);
        Frame { position, counters }
    }
}

/// How many plies ago the last position arose before, nearest first, within `span` plies.
#[inline]
pub fn repeats<'a, R: Rules>(
    rules: &'a R,
    frames: &'a [Frame<R>],
    span: usize,
) -> impl Iterator<Item = usize> + 'a {
    let now = frames.len() - 1;
    let hash = rules.hash(&frames[now].position);
    (1..span.min(now) / 2 + 1)
        .map(|turns| turns * 2)
        .filter(move |ago| rules.hash(&frames[now - ago].position) == hash)
}
