//! The computer player: one search for every two-player game, its evaluation and its levels.

pub mod assets;
#[cfg_attr(all(target_arch = "wasm32", target_os = "unknown"), path = "../wasm/clock.rs")]
mod clock;
pub mod coach;
pub mod eval;
pub mod levels;
mod limits;
pub(crate) mod review;
pub mod score;
pub mod search;
pub(crate) mod suggest;
mod suggestion;
pub mod tactics;
pub mod timer;

pub use limits::{Limits, StopFlag};
pub use review::MoveReview;
pub use suggest::Engine;
pub use suggestion::{Line, Suggestion};
