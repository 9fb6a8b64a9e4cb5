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
//! [`Game`] plays any variant, with moves as text. The module [`typed`] has the same rules on small
//! `Copy` values, for code that visits millions of positions.
//!
//! | Feature | On by default | |
//! |---|---|---|
//! | `records` | Yes | The module `record`: game records, and their file formats |
//! | `encodings` | Yes | The module `encoding`: a file's bytes as text, and text as CP949 |
//! | `search` | Yes | `engine` and `endgames` together |
//! | `engine` | Through `search` | `Engine`, the computer player and coach, with its networks |
//! | `endgames` | Through `search` | The engine's endgame tables, which add 22 MB to a program |
//! | `wasm` | No | The exports that the JavaScript library calls. A Rust program needs none |
//!
//! Items that are hidden from this documentation serve the project's own tools and tests, and may
//! change in any release.

#![warn(missing_docs)]
// Some inner items serve one feature only. `./build.sh lint` looks for dead code with all of them on.
#![cfg_attr(
    not(all(feature = "encodings", feature = "engine", feature = "records", feature = "wasm")),
    allow(dead_code)
)]

#[doc(hidden)]
pub mod core;
#[cfg(feature = "encodings")]
pub mod encoding;
#[cfg(feature = "engine")]
#[doc(hidden)]
pub mod engine;
mod game;
#[doc(hidden)]
pub mod games;
#[cfg(feature = "records")]
pub mod record;
mod text_forms;
pub mod typed;
#[doc(hidden)]
pub mod variants;
#[cfg(feature = "wasm")]
mod wasm;

pub use crate::core::EndReason;
pub use crate::core::catalogue::Lang;
pub use crate::core::data::{Kind, Move, MoveKind, Outcome, Piece, Route, Side};
pub use crate::core::error::{Code, Error, Refusal};
#[doc(hidden)]
pub use crate::core::history::History;
pub use crate::core::options::RuleOptions;
#[cfg(feature = "engine")]
pub use crate::engine::coach::{Colour, Grade, Mark, Reasons, Theme};
#[cfg(feature = "engine")]
pub use crate::engine::{
    Engine, GameClock, Limits, Line, MoveReview, Proven, StopFlag, Suggestion,
};
pub use crate::game::validate::ValidMove;
pub use crate::game::{Ending, Game, Opening, Options};
pub use crate::games::checkers_3d::notation::options::Checkers3dOptions;
pub use crate::games::chinese_checkers::notation::options::ChineseCheckersOptions;
pub use crate::games::draughts::notation::options::{DraughtsOptions, QuietRule};
pub use crate::games::janggi::notation::options::JanggiOptions;
pub use crate::games::janggi::rules::JanggiPreset;
pub use crate::variants::Variant;
