//! Janggi, and Eopgi as Janggi with stacks. `src/variants.rs` brings in the files in `variants/`.

#[cfg(feature = "engine")]
mod coach;
#[cfg(feature = "records")]
pub(crate) mod coordinates;
pub(crate) mod definition;
#[cfg(feature = "engine")]
mod engine;
#[cfg(feature = "records")]
pub(crate) mod gib;
pub(crate) mod notation;
#[cfg(feature = "records")]
pub(crate) mod pgn;
pub mod rules;
