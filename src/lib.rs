//! Rules, game records and a computer opponent for draughts, Janggi and Chinese Checkers.
//!
//! ```
//! use hansu::{Game, Refusal, Variant};
//!
//! let mut game = Game::new(Variant::Janggi);
//! assert_eq!(game.legal_moves().len(), 32);
//! assert_eq!(game.play("b3b7").unwrap_err().reason(), Some(Refusal::CannonNeedsScreen));
//! assert_eq!(game.play("i4h4")?.notation, "79졸78");
//! # Ok::<(), hansu::Error>(())
//! ```
//!
//! Items that are hidden from this documentation serve the project's own tools and tests, and may
//! change in any release.

#![warn(missing_docs)]
// Only the wasm boundary uses some of the crate's inner API, and the lint checks it on that target.
#![cfg_attr(
    not(all(target_arch = "wasm32", feature = "records", feature = "search")),
    allow(dead_code)
)]

#[cfg(feature = "search")]
#[doc(hidden)]
pub mod ai;
mod error;
mod game;
mod named;
mod phrase;
#[cfg(feature = "records")]
pub mod record;
#[doc(hidden)]
pub mod rules;
#[cfg(target_arch = "wasm32")]
mod wasm;

#[cfg(feature = "search")]
pub use ai::coach::{Colour, Grade, Mark, MoveReview, Reasons, Theme};
#[cfg(feature = "search")]
pub use ai::{Engine, Limits, Line, Suggestion};
pub use error::{Code, Error, Refusal};
#[doc(hidden)]
pub use game::{AnyHistory, History};
pub use game::{Game, Kind, Move, Options, Outcome, Piece, Route, Side, Variant};
pub use phrase::Lang;
pub use rules::EndReason;
pub use rules::janggi::MoveKind;
