//! Draughts, on boards of 8×8 and 10×10. `src/variants.rs` brings in the files in `variants/`.

#[cfg(feature = "engine")]
mod coach;
pub(crate) mod definition;
#[cfg(feature = "engine")]
pub mod engine;
pub(crate) mod notation;
#[cfg(feature = "records")]
pub(crate) mod pdn;
pub mod rules;
