//! What every game implements, and the data, errors and messages that all of them share.

pub mod board;
pub(crate) mod catalogue;
pub(crate) mod data;
pub(crate) mod error;
pub(crate) mod history;
pub mod info;
mod korean;
pub(crate) mod message;
pub(crate) mod named;
pub(crate) mod notation;
pub(crate) mod options;
mod perft;
mod random;
mod rules;
pub(crate) mod text;
mod verdict;
pub(crate) mod work;

pub use perft::perft;
pub use random::{Random, mix};
pub use rules::{Frame, Moves, Rules, repeats};
pub use verdict::{EndReason, Seat, Verdict};
