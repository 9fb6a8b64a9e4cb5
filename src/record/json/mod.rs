//! Hansu's own JSON, which holds every variant. `docs/records.md` has the format.

pub(super) mod fields;
mod file;
mod read;
mod write;

pub(super) use file::{GameSource, JsonFile};
pub(super) use read::read_game;
pub(super) use write::write_file;

const VERSION: u32 = 1;
