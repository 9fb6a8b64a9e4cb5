//! One folder for each family of games.

pub mod chinese_checkers;
pub mod draughts;
pub mod janggi;
