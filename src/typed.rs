//! Positions and moves as small `Copy` values, for a search, a solver or a playout of your own.
//!
//! [`Game`] takes and gives text, and picks its variant at run time. Here the variant is a type,
//! and listing and playing moves builds no text. It is the code that perft and the engine run on.
//!
//! ```
//! use hansu::typed::{International, Position, VariantType};
//!
//! fn perft<V: VariantType>(position: &Position<V>, depth: u32) -> usize {
//!     if depth == 1 {
//!         return position.count_moves();
//!     }
//!     let moves = position.legal_moves();
//!     moves.iter().map(|mv| perft(&position.play_unchecked(mv), depth - 1)).sum()
//! }
//!
//! assert_eq!(perft(&Position::<International>::default(), 5), 27_117);
//!
//! let position: Position<International> = "W:W28:B33".parse()?;
//! let capture = position.parse_move("28x39")?;
//! assert_eq!(position.play(capture).unwrap().to_string(), "B:W39:B");
//! # Ok::<(), hansu::Error>(())
//! ```
//!
//! A position does not know the moves that led to it. So repetitions and move limits, which end a
//! [`Game`], do not stop play here.

use std::fmt;
use std::str::FromStr;

use crate::core::data::{self, Outcome, Piece, Side};
use crate::core::error::{Error, Result};
use crate::core::notation::Notation;
use crate::core::{Moves, Rules, text};
use crate::game::{Game, Options};
use crate::variants::RulesOf;
pub use crate::variants::VariantType;
pub use crate::variants::types::*;

type RawPosition<V> = <RulesOf<V> as Rules>::Position;
type RawMove<V> = <RulesOf<V> as Rules>::Move;

/// A position of the variant `V`, with its rule options.
///
/// `Default` is the usual start, and `FromStr` and `Display` read and write a FEN. For other rule
/// options or setups, start a [`Game`] with them and use [`Position::of`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Position<V: VariantType> {
    rules: RulesOf<V>,
    raw: RawPosition<V>,
}

/// A move. It has a meaning only in the position that gave it: see [`Position::describe`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Move<V: VariantType>(RawMove<V>);

impl<V: VariantType> Eq for Move<V> {}

/// The legal moves of a position. Up to 128 are kept on the stack.
#[derive(Clone, Debug)]
pub struct MoveList<V: VariantType>(Moves<RawMove<V>>);

impl<V: VariantType> Position<V> {
    /// A game's present position, or `None` if the game is of another variant.
    pub fn of(game: &Game) -> Option<Self> {
        let history = game.any_history().with_rules::<RulesOf<V>>()?;
        // Two variants may have rules of one type, as the two of Eopgi do.
        (game.variant() == V::VARIANT)
            .then(|| Self { rules: history.rules, raw: history.now().position })
    }

    /// The side to move.
    pub fn turn(&self) -> Side {
        self.rules.sides()[self.rules.turn(&self.raw)]
    }

    /// A hash that is equal for positions which repeat each other. It may change between releases.
    pub fn key(&self) -> u64 {
        self.rules.hash(&self.raw)
    }

    /// The legal moves, in the order of [`Game::legal_moves`].
    pub fn legal_moves(&self) -> MoveList<V> {
        let mut list = MoveList(Moves::new());
        if self.rules.has_moves(&self.raw) {
            self.rules.legal_moves(&self.raw, &mut list.0);
        }
        list
    }

    /// How many moves are legal. This is faster than listing them.
    pub fn count_moves(&self) -> usize {
        if self.rules.has_moves(&self.raw) { self.rules.count_moves(&self.raw) } else { 0 }
    }

    /// The position after a move, or `None` if the move is not legal here.
    pub fn play(&self, mv: Move<V>) -> Option<Self> {
        self.legal_moves().contains(mv).then(|| self.play_unchecked(mv))
    }

    /// The position after a move that is known to be legal here. Any other may cause a panic or
    /// give a meaningless position.
    #[must_use]
    pub fn play_unchecked(&self, mv: Move<V>) -> Self {
        Self { rules: self.rules, raw: self.rules.play(&self.raw, mv.0) }
    }

    /// How the game has ended, if no move is legal.
    pub fn outcome(&self) -> Option<Outcome> {
        let is_over = !self.rules.has_moves(&self.raw);
        is_over.then(|| self.rules.outcome(&self.raw, self.rules.stuck(&self.raw)))
    }

    /// The legal move that an id or the usual notation means, or why there is none.
    pub fn parse_move(&self, text: &str) -> Result<Move<V>> {
        if !self.rules.has_moves(&self.raw) {
            return Err(Error::game_over());
        }
        text::check_length(text)?;
        self.rules.read_move(&self.raw, text).map(Move)
    }

    /// A move's id, notation, squares and captures, or `None` if it is not legal here.
    pub fn describe(&self, mv: Move<V>) -> Option<data::Move> {
        let legal = self.legal_moves();
        legal.contains(mv).then(|| self.rules.describe_among(&self.raw, &legal.0, mv.0))
    }

    /// The pieces on the board.
    pub fn pieces(&self) -> Vec<Piece> {
        self.rules.diagram(&self.raw).pieces
    }
}

impl<V: VariantType> Default for Position<V> {
    fn default() -> Self {
        Self::of(&Game::new(V::VARIANT)).expect("the game is of this variant")
    }
}

impl<V: VariantType> FromStr for Position<V> {
    type Err = Error;

    fn from_str(fen: &str) -> Result<Self> {
        let game = Game::with_options(V::VARIANT, Options::default().fen(fen))?;
        Ok(Self::of(&game).expect("the game is of this variant"))
    }
}

impl<V: VariantType> fmt::Display for Position<V> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&self.rules.fen(&self.raw))
    }
}

impl<V: VariantType> MoveList<V> {
    /// How many moves there are.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether there is none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The move at an index.
    pub fn get(&self, index: usize) -> Option<Move<V>> {
        self.0.get(index).copied().map(Move)
    }

    /// Whether a move is in the list.
    pub fn contains(&self, mv: Move<V>) -> bool {
        self.0.contains(&mv.0)
    }

    /// The moves, in order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Move<V>> {
        self.0.iter().copied().map(Move)
    }
}
