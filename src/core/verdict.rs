//! How a game ends, as the rules see it. `Outcome` says the same with the sides' names.

use super::named::named;

/// A side's place in the order of turns, from 0.
pub type Seat = usize;

named! {
    /// What stopped play.
    #[non_exhaustive]
    pub enum EndReason {
        NoMoves = "no-moves",
        Checkmate = "checkmate",
        Resignation = "resignation",
        Agreement = "agreement",
        Repetition = "repetition",
        MoveLimit = "move-limit",
        Material = "material",
        Bikjang = "bikjang",
        Passes = "passes",
        PerpetualCheck = "perpetual-check",
        Shuttling = "shuttling",
        Home = "home",
        Time = "time",
    }
}

/// The end of a game, in seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub winner: Option<Seat>,
    pub reason: EndReason,
    pub by_points: bool,
    /// Who resigned or ran out of time, where the winner does not tell.
    pub quitter: Option<Seat>,
}

impl Verdict {
    pub const fn win(seat: Seat, reason: EndReason) -> Self {
        Self { winner: Some(seat), reason, by_points: false, quitter: None }
    }

    pub const fn draw(reason: EndReason) -> Self {
        Self { winner: None, reason, by_points: false, quitter: None }
    }
}
