//! The computer player: one search for every two-player game, its evaluation and its levels.

pub mod assets;
#[cfg_attr(all(target_arch = "wasm32", target_os = "unknown"), path = "../wasm/clock.rs")]
pub mod clock;
pub mod coach;
pub mod eval;
pub mod levels;
mod limits;
pub mod score;
pub mod search;
pub(crate) mod suggest;
mod suggestion;
pub mod tactics;

pub use limits::Limits;
pub use suggest::Engine;
pub use suggestion::{Line, Suggestion};
