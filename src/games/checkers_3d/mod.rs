//! Checkers on two or four stacked boards. `src/variants.rs` brings in `variants/`.

#[cfg(feature = "engine")]
mod engine;
pub(crate) mod notation;
pub mod rules;
