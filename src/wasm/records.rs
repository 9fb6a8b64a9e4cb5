//! Records on their way in and out. JavaScript owns them.
//!
//! A record crosses as its `RecordData` and its moves. Nodes are numbered from the root, which is
//! 0, and each move comes with the number of its parent.

use std::cell::RefCell;

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{from_js, to_js};
use super::origin::Origin;
use crate::core::data::Move;
use crate::core::error::Result;
use crate::core::history::Likeness;
use crate::core::work;
use crate::game::{Ending, Game};
use crate::record::budget;
use crate::record::builder::RecordBuilder;
use crate::record::draft::Defaults;
use crate::record::reader::Reader;
use crate::record::{self, Format, NodeId, Notes, Problem, Reading, Record, WriteOptions, result};

thread_local! {
    /// The file that is being read.
    static READER: RefCell<Option<Reader>> = const { RefCell::new(None) };
    /// The record that was read last, until JavaScript has its moves.
    static LAST_READ: RefCell<Option<Record>> = const { RefCell::new(None) };
    /// The start of the game before, in the file that is being read.
    static LAST_START: RefCell<Option<Game>> = const { RefCell::new(None) };
}

/// @internal All of a record but its moves and their notes.
#[derive(Serialize, Deserialize, Tsify)]
pub struct RecordData {
    /// Nothing if the rules are the same as in the file's game before, as they mostly are.
    origin: Option<Origin>,
    /// Set if only the start position is not the same.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    fen: Option<String>,
    tags: Vec<(String, String)>,
    result: String,
    ending: Option<Ending>,
}

/// @internal One game of a file. It has either a record or an error.
#[derive(Serialize, Tsify)]
pub struct GameRead {
    record: Option<RecordData>,
    errors: Vec<Problem>,
    warnings: Vec<Problem>,
}

/// Keeps the record for `read_nodes`, `read_details` and `describe_node`.
fn hand_over(record: Record) -> RecordData {
    let last_start = LAST_START.replace(Some(record.start.clone()));
    let likeness = last_start.map_or(Likeness::None, |last| last.likeness(&record.start));
    if likeness == Likeness::None {
        work::add(budget::ORIGIN);
    }
    let data = RecordData {
        origin: (likeness == Likeness::None).then(|| Origin::from(&record.start)),
        fen: (likeness == Likeness::Rules).then(|| record.start.fen()),
        tags: record.tags.clone(),
        result: record.result_text().to_owned(),
        ending: record.ending(),
    };
    LAST_READ.set(Some(record));
    data
}

#[wasm_bindgen]
pub fn start_reading(text: String, defaults: Ts<Defaults>) -> Result<()> {
    READER.set(Some(Reader::new(text, from_js(defaults)?)));
    LAST_START.set(None);
    Ok(())
}

/// Nothing at the end of the file, which is then closed.
#[wasm_bindgen]
pub fn read_next() -> Option<Ts<GameRead>> {
    LAST_READ.set(None);
    let mut reader = READER.take()?;
    let mut reading = Reading::default();
    if !reader.read_next(&mut reading) {
        return None;
    }
    READER.set(Some(reader));
    let record = reading.games.pop().map(hand_over);
    Some(to_js(&GameRead { record, errors: reading.errors, warnings: reading.warnings }))
}

#[wasm_bindgen]
pub fn read_link(link: &str) -> Result<Ts<RecordData>> {
    LAST_START.set(None);
    Ok(to_js(&hand_over(record::read_link(link)?)))
}

/// The parent and the key of each move of the record that was read last.
#[wasm_bindgen]
pub fn read_nodes() -> Vec<u32> {
    LAST_READ.with_borrow(|record| {
        let nodes = record.iter().flat_map(|record| &record.nodes[1..]);
        nodes.flat_map(|node| [node.parent as u32, node.key]).collect()
    })
}

/// As JSON, the notes of each node that has any, with its number, and the id of each move that has
/// no key. Empty if there are neither. Few records of a large file are looked at, and text takes a
/// tenth of the memory that objects would.
#[wasm_bindgen]
pub fn read_details() -> String {
    LAST_READ.with_borrow(|record| {
        let nodes = || record.iter().flat_map(|record| &record.nodes);
        let notes = nodes().map(|node| &node.notes).enumerate();
        let notes: Vec<_> = notes.filter(|(_, notes)| !notes.is_empty()).collect();
        let unkeyed = nodes().filter(|node| node.key == 0).filter_map(|node| node.mv.as_ref());
        let ids: Vec<_> = unkeyed.map(|mv| mv.id.as_str()).collect();
        if notes.is_empty() && ids.is_empty() {
            return String::new();
        }
        serde_json::to_string(&(notes, ids)).expect("notes are plain data")
    })
}

#[wasm_bindgen]
pub fn describe_node(node: usize) -> Option<Ts<Move>> {
    LAST_READ.with_borrow(|record| record.as_ref()?.move_at(NodeId(node)).map(to_js))
}

/// @internal A record with its moves. Each is followed by all that comes after it, and only then
/// by its next sibling.
#[derive(Deserialize, Tsify)]
pub struct RecordToWrite {
    data: RecordData,
    parents: Vec<usize>,
    /// With a space between moves.
    ids: String,
    /// Those of each node that has any, by the node's number.
    notes: Vec<(usize, Notes)>,
}

fn rebuild(given: Ts<RecordToWrite>) -> Result<Record> {
    let RecordToWrite { data, parents, ids, notes } = from_js(given)?;
    let origin = data.origin.expect("a record to write has its origin");
    let mut builder = RecordBuilder::new(origin.start()?);
    for (parent, id) in parents.into_iter().zip(ids.split(' ')) {
        builder.return_to(parent);
        builder.play(id)?;
    }
    let mut record = builder.record;
    for (node, notes) in notes {
        *record.notes_mut(NodeId(node)) = notes;
    }
    record.tags = data.tags;
    record.conclude(Some(data.result), data.ending)?;
    Ok(record)
}

#[wasm_bindgen]
pub fn write_games(
    records: Vec<Ts<RecordToWrite>>,
    format: Ts<Format>,
    captures_with_x: bool,
) -> Result<String> {
    let records = records.into_iter().map(rebuild).collect::<Result<Vec<_>>>()?;
    record::write_games_with(&records, from_js(format)?, WriteOptions { captures_with_x })
}

#[wasm_bindgen]
pub fn write_link(record: Ts<RecordToWrite>) -> Result<String> {
    record::write_link(&rebuild(record)?)
}

#[wasm_bindgen]
pub fn is_result_tag(name: &str) -> bool {
    result::is_result_tag(name)
}
