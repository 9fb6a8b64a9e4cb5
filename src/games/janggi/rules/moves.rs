use super::board::Point;
use crate::core::data::MoveKind;

/// In the order in which a stack's members are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Piece {
    Chariot,
    Cannon,
    Horse,
    Elephant,
    Guard,
    Soldier,
    General,
}

impl Piece {
    pub const ALL: [Self; 7] = [
        Self::Chariot,
        Self::Cannon,
        Self::Horse,
        Self::Elephant,
        Self::Guard,
        Self::Soldier,
        Self::General,
    ];

    /// Its worth in the points count.
    #[inline(always)]
    pub const fn points(self) -> u8 {
        [13, 7, 5, 3, 3, 2, 0][self as usize]
    }

    #[inline(always)]
    const fn from_bits(bits: u32) -> Option<Self> {
        match bits & 7 {
            0 => Some(Self::Chariot),
            1 => Some(Self::Cannon),
            2 => Some(Self::Horse),
            3 => Some(Self::Elephant),
            4 => Some(Self::Guard),
            5 => Some(Self::Soldier),
            6 => Some(Self::General),
            _ => None,
        }
    }
}

/// What stands on a point or travels in a move: a single, or a stack with its members in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unit {
    pub first: Piece,
    pub second: Option<Piece>,
}

impl Unit {
    #[inline(always)]
    pub const fn single(piece: Piece) -> Self {
        Self { first: piece, second: None }
    }

    #[inline(always)]
    pub fn stack(one: Piece, other: Piece) -> Self {
        Self { first: one.min(other), second: Some(one.max(other)) }
    }

    #[inline(always)]
    pub fn holds(self, piece: Piece) -> bool {
        self.first == piece || self.second == Some(piece)
    }

    pub fn members(self) -> impl Iterator<Item = Piece> {
        std::iter::once(self.first).chain(self.second)
    }

    #[inline(always)]
    pub fn points(self) -> u8 {
        self.first.points() + self.second.map_or(0, Piece::points)
    }
}

/// From the low bits: from (7), to (7), piece (3), partner (3), kind (3).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move(u32);

impl Move {
    /// `partner` is the other member of the stack on `from`, whether it travels or stays.
    #[inline(always)]
    pub const fn new(kind: MoveKind, piece: Piece, partner: Option<Piece>, from: Point) -> Self {
        let partner = match partner {
            Some(partner) => partner as u32,
            None => 7,
        };
        Self(from as u32 | (piece as u32) << 14 | partner << 17 | (kind as u32) << 20)
    }

    /// Completes a move from `new` with its landing point.
    #[inline(always)]
    pub const fn landing(self, to: Point) -> Self {
        Self(self.0 | (to as u32) << 7)
    }

    pub const fn pass(general: Point) -> Self {
        Self::new(MoveKind::Pass, Piece::General, None, general).landing(general)
    }

    #[inline(always)]
    pub const fn bits(self) -> u32 {
        self.0
    }

    #[inline(always)]
    pub const fn from(self) -> Point {
        (self.0 & 127) as Point
    }

    #[inline(always)]
    pub const fn to(self) -> Point {
        (self.0 >> 7 & 127) as Point
    }

    #[inline(always)]
    pub fn piece(self) -> Piece {
        Piece::from_bits(self.0 >> 14).unwrap_or(Piece::General)
    }

    #[inline(always)]
    pub const fn partner(self) -> Option<Piece> {
        Piece::from_bits(self.0 >> 17)
    }

    #[inline(always)]
    pub const fn kind(self) -> MoveKind {
        match self.0 >> 20 {
            0 => MoveKind::Plain,
            1 => MoveKind::Pass,
            2 => MoveKind::Stack,
            3 => MoveKind::Carry,
            _ => MoveKind::Unstack,
        }
    }

    #[inline(always)]
    pub fn is_pass(self) -> bool {
        self.kind() == MoveKind::Pass
    }

    /// The pieces that travel.
    #[inline(always)]
    pub fn movers(self) -> Unit {
        let second = self.partner().filter(|_| self.kind() == MoveKind::Carry);
        Unit { first: self.piece(), second }
    }

    /// The member that an unstack leaves behind.
    #[inline(always)]
    pub fn stayer(self) -> Option<Piece> {
        self.partner().filter(|_| self.kind() == MoveKind::Unstack)
    }
}
