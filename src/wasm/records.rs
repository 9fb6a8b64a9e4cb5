//! Reading and writing PDN and GIB, one game a call. JavaScript owns the records.

use std::cell::RefCell;

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{from_js, to_js};
use super::origin::Origin;
use crate::core::EndReason;
use crate::core::data::Move;
use crate::core::error::Result;
use crate::record::builder::Builder;
use crate::record::draft::Defaults;
use crate::record::reader::Reader;
use crate::record::{Format, Notes, Problem, Reading, Record, Score, write_games};

/// A file that is being read.
struct OpenFile {
    reader: Reader,
    /// The game that was read last.
    record: Option<Record>,
    /// The origin that was sent last.
    origin: Option<Origin>,
}

thread_local! {
    static FILE: RefCell<Option<OpenFile>> = const { RefCell::new(None) };
}

/// @internal One game of a file. It has either a header or an error.
#[derive(Serialize, Tsify)]
pub struct GameRead {
    header: Option<RecordHeader>,
    errors: Vec<Problem>,
    warnings: Vec<Problem>,
}

/// @internal All of a record but its moves, which cross as numbers.
#[derive(Serialize, Tsify)]
struct RecordHeader {
    /// Nothing if it is the same as in the header before, as in most files.
    origin: Option<Origin>,
    tags: Vec<(String, String)>,
    result: &'static str,
    /// Those of each node that has any, by the node's index.
    notes: Vec<(usize, Notes)>,
}

impl OpenFile {
    fn read_next(&mut self) -> Option<GameRead> {
        let mut reading = Reading::default();
        if !self.reader.read_next(&mut reading) {
            return None;
        }
        self.record = reading.games.pop();
        Some(GameRead { header: self.header(), errors: reading.errors, warnings: reading.warnings })
    }

    fn header(&mut self) -> Option<RecordHeader> {
        let record = self.record.as_ref()?;
        let origin = Origin::from(&record.start);
        let is_new = self.origin.as_ref() != Some(&origin);
        if is_new {
            self.origin = Some(origin.clone());
        }
        let notes = record.nodes.iter().map(|node| &node.notes).enumerate();
        let notes = notes.filter(|(_, notes)| **notes != Notes::default());
        Some(RecordHeader {
            origin: is_new.then_some(origin),
            tags: record.tags.clone(),
            result: record.result.text(record.variant()),
            notes: notes.map(|(index, notes)| (index, notes.clone())).collect(),
        })
    }
}

/// Lines must end in `\n`.
#[wasm_bindgen]
pub fn start_reading(text: String, defaults: Ts<Defaults>) -> Result<()> {
    let reader = Reader::new(text, from_js(defaults)?);
    FILE.set(Some(OpenFile { reader, record: None, origin: None }));
    Ok(())
}

/// Nothing at the end of the file, which is then closed.
#[wasm_bindgen]
pub fn read_next() -> Option<Ts<GameRead>> {
    let mut file = FILE.take()?;
    let read = file.read_next()?;
    FILE.set(Some(file));
    Some(to_js(&read))
}

fn with_last_record<T>(action: impl FnOnce(&Record) -> Option<T>) -> Option<T> {
    FILE.with_borrow(|file| action(file.as_ref()?.record.as_ref()?))
}

/// The parent and the key of each move of the game that was read last. The root is node 0.
#[wasm_bindgen]
pub fn read_nodes() -> Vec<u32> {
    let numbers = with_last_record(|record| {
        Some(record.nodes[1..].iter().flat_map(|node| [node.parent as u32, node.key]).collect())
    });
    numbers.unwrap_or_default()
}

#[wasm_bindgen]
pub fn describe_node(node: usize) -> Option<Ts<Move>> {
    with_last_record(|record| record.nodes[node].mv.as_deref().map(to_js))
}

/// @internal A record to write.
#[derive(Deserialize, Tsify)]
pub struct RecordToWrite {
    format: Format,
    origin: Origin,
    tags: Vec<(String, String)>,
    result: String,
    /// What stopped play, if anything has.
    reason: Option<EndReason>,
    steps: Vec<RecordStep>,
}

/// @internal A move's id, the notes on the move before, or the start or end of a variation.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
enum RecordStep {
    Move(String),
    Notes(Notes),
    Open,
    Close,
}

#[wasm_bindgen]
pub fn write_record(given: Ts<RecordToWrite>) -> Result<String> {
    let given = from_js(given)?;
    let mut builder = Builder::new(given.origin.start()?);
    for step in given.steps {
        match step {
            RecordStep::Move(id) => {
                builder.game.advance(&id)?;
                builder.keep_move();
            }
            RecordStep::Notes(notes) => *builder.notes() = notes,
            RecordStep::Open => builder.open(),
            RecordStep::Close => builder.close(),
        }
    }
    let result = Score::read(&given.result);
    let record = Record { tags: given.tags, result, reason: given.reason, ..builder.record };
    write_games(&[record], given.format)
}
