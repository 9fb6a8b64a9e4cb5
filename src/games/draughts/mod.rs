//! Draughts, on boards of 8×8 and 10×10.

#[cfg(feature = "search")]
mod coach;
#[cfg(feature = "search")]
pub mod engine;
pub(crate) mod notation;
#[cfg(feature = "records")]
pub(crate) mod pdn;
pub mod rules;
