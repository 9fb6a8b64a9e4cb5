//! Draughts, on boards of 8×8 and 10×10. `src/variants.rs` brings in the files in `variants/`.

#[cfg(feature = "search")]
mod coach;
pub(crate) mod definition;
#[cfg(feature = "search")]
pub mod engine;
pub(crate) mod notation;
#[cfg(feature = "records")]
pub(crate) mod pdn;
pub mod rules;
