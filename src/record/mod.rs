//! Game records: a tree of moves, and the text formats that hold one.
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

pub(crate) mod builder;
mod detect;
pub(crate) mod draft;
mod gib;
mod janggi_moves;
mod pdn;
mod prose;
pub(crate) mod reader;
mod replay;
mod scanner;
mod score;
mod tags;
mod tree;
mod words;
mod writer;

pub use reader::{Problem, Reading, read_games};
pub use score::Score;
pub use tree::{NodeId, Notes, Record};
pub use writer::{Format, write_games};

use crate::error::{Code, Error};
use crate::phrase::{Phrase, say};

/// The most variations inside one another.
const MAX_NESTING: usize = 200;

fn bad(phrase: Phrase) -> Error {
    Error::new(Code::BadRecord, phrase)
}

fn too_deep() -> Error {
    let phrase = say!(
        "Variations may be nested at most {0} deep.",
        "변화수는 {0}겹까지만 넣을 수 있습니다.",
        MAX_NESTING
    );
    Error::new(Code::TooLarge, phrase)
}
