//! Game records: a tree of moves, and the files and links that hold one.
//!
//! ```
//! use hansu::record::{Format, Record, read_games, write_games};
//!
//! let mut games = read_games("1. 32-28 19-23 (18-23 {Solid.}) 2. 28x19 *", None).games;
//! let record = &mut games[0];
//! assert_eq!(record.game().plies(), 3);
//! let other = record.add(Record::ROOT, "33-28")?;
//! record.notes_mut(other).comment = "Also good.".to_owned();
//! assert!(write_games(&games, Format::Pdn)?.contains("(1. 33-28 {Also good.})"));
//! # Ok::<(), hansu::Error>(())
//! ```

pub(crate) mod budget;
pub(crate) mod builder;
mod detect;
pub(crate) mod draft;
pub(crate) mod errors;
mod header;
mod json;
mod link;
mod notes;
mod prose;
pub(crate) mod reader;
mod replay;
pub(crate) mod result;
mod scanner;
mod tags;
pub(crate) mod tree;
pub(crate) mod words;
mod writer;

pub use link::{read_link, write_link};
pub use notes::Notes;
pub use reader::{Problem, Reading, read_games};
pub use result::Score;
pub use tree::{NodeId, Record};
pub use writer::{WriteOptions, write_games, write_games_with};

pub use crate::core::info::Format;
