//! One folder for each family of games.

pub mod checkers_3d;
pub mod chinese_checkers;
pub mod draughts;
pub mod janggi;
