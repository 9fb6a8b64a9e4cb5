//! Rules, game records and a computer opponent for draughts, Janggi and Chinese Checkers.

mod named;
#[doc(hidden)]
pub mod rules;
