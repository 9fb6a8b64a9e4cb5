//! The computer player: one search for every two-player game, its evaluation and its levels.

pub mod assets;
mod chinese_checkers;
pub mod clock;
pub mod coach;
pub mod draughts;
pub(crate) mod engine;
pub mod eval;
pub(crate) mod janggi;
pub mod levels;
mod limits;
pub mod score;
pub mod search;
mod suggestion;
pub mod tactics;

pub use engine::Engine;
pub use limits::Limits;
pub use suggestion::{Line, Suggestion};
