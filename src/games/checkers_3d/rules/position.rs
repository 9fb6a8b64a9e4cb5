use super::squares::{Square, Squares, bit};

/// Black, red, blue and green, in the order of their turns.
pub type Colour = usize;

/// Black and blue advance toward squares 29 to 32, and red and green toward 1 to 4.
pub const fn advances_down(colour: Colour) -> bool {
    colour.is_multiple_of(2)
}

/// The squares of any level on which a colour is crowned.
pub const fn far_row(colour: Colour) -> u32 {
    if advances_down(colour) { 0xf000_0000 } else { 0xf }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    /// Men and kings, by colour. A side that is out has none.
    pub pieces: [Squares; 4],
    pub kings: Squares,
    pub turn: Colour,
    /// One side or team is left, or will be once the side to move is out.
    pub over: bool,
}

/// Routes with the same ends and victims are one move, so no route is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub from: Square,
    pub to: Square,
    pub captured: Squares,
}

impl Move {
    /// The side that has a piece on this square gives up, and the others play on.
    pub const fn withdrawal(square: Square) -> Self {
        Self { from: square, to: square, captured: Squares::NONE }
    }

    pub fn is_withdrawal(&self) -> bool {
        self.from == self.to && self.captured.is_empty()
    }
}

impl Position {
    pub fn occupied(&self) -> Squares {
        let mut all = Squares::NONE;
        self.pieces.iter().for_each(|pieces| all.add(pieces));
        all
    }

    pub fn owner(&self, square: Square) -> Option<Colour> {
        self.pieces.iter().position(|pieces| pieces.has(square))
    }

    pub fn is_in(&self, colour: Colour) -> bool {
        !self.pieces[colour].is_empty()
    }

    pub fn crowns(&self, mv: Move) -> bool {
        !self.kings.has(mv.from) && mv.from != mv.to && bit(mv.to) & far_row(self.turn) != 0
    }

    pub fn clear(&mut self, squares: Squares) {
        self.pieces.iter_mut().for_each(|pieces| pieces.remove(&squares));
        self.kings.remove(&squares);
    }
}
