//! Which of several captures must be played.

/// What the rules of choice ask about a capture.
#[derive(Clone, Copy, Debug)]
pub struct Haul {
    pub pieces: u32,
    /// How many of the pieces are kings.
    pub kings: u32,
    pub by_king: bool,
    /// A bit for each jump, with the last one lowest. It is set if that jump takes a king.
    pub king_order: u32,
}

impl Haul {
    /// A king is worth a little less than two men.
    pub const fn value(self) -> u32 {
        100 * self.pieces + 99 * self.kings
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CaptureChoice {
    Free,
    MostPieces,
    /// The most pieces, and then the most kings.
    Spanish,
    /// The most pieces, then by a king, then the most kings, then the kings met earliest.
    Italian,
    /// The highest value, and then by a king.
    Frisian,
}

impl CaptureChoice {
    /// Only the captures of the highest rank are legal.
    #[inline(always)]
    pub const fn rank(self, haul: Haul) -> u32 {
        let by_king = haul.by_king as u32;
        match self {
            Self::Free => 0,
            Self::MostPieces => haul.pieces,
            Self::Spanish => haul.pieces << 8 | haul.kings,
            Self::Italian => haul.pieces << 24 | by_king << 23 | haul.kings << 16 | haul.king_order,
            Self::Frisian => haul.value() << 1 | by_king,
        }
    }
}
