//! Chinese Checkers, a race for two to six players. `src/variants.rs` brings in `variants/`.

#[cfg(feature = "engine")]
mod coach;
#[cfg(feature = "engine")]
mod engine;
pub(crate) mod notation;
pub mod rules;
