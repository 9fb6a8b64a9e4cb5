//! The computer player: one search for every two-player game, its evaluation and its levels.

pub mod assets;
pub mod book;
#[cfg_attr(all(target_arch = "wasm32", target_os = "unknown"), path = "../wasm/clock.rs")]
mod clock;
pub mod coach;
pub mod eval;
mod game_clock;
pub mod levels;
mod limits;
mod proof;
pub(crate) mod review;
pub mod score;
pub mod search;
pub(crate) mod suggest;
mod suggestion;
pub mod tactics;
pub(crate) mod team_search;
pub mod timer;

pub use game_clock::GameClock;
pub use limits::{Limits, StopFlag};
pub use proof::Proven;
pub use review::MoveReview;
pub use suggest::Engine;
pub use suggestion::{Line, Suggestion};
