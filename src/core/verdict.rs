use super::Seat;
use super::named::named;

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
