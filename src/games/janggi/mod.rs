//! Janggi, and Eopgi as Janggi with stacks.

#[cfg(feature = "search")]
mod coach;
#[cfg(feature = "search")]
mod engine;
#[cfg(feature = "records")]
pub(crate) mod gib;
pub(crate) mod notation;
#[cfg(feature = "records")]
pub(crate) mod pgn;
pub mod rules;
