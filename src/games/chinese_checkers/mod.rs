//! Chinese Checkers, a race for two to six players. `src/variants.rs` brings in `variants/`.

#[cfg(feature = "search")]
mod coach;
#[cfg(feature = "search")]
mod engine;
pub(crate) mod notation;
pub mod rules;
