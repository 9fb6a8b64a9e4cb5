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
use crate::game::{Ending, Game};
use crate::record::builder::RecordBuilder;
use crate::record::draft::Defaults;
use crate::record::reader::Reader;
use crate::record::{self, Format, NodeId, Notes, Problem, Reading, Record, result};

thread_local! {
    /// The file that is being read.
    static READER: RefCell<Option<Reader>> = const { RefCell::new(None) };
    /// The record that was read last, until JavaScript has its moves.
    static LAST_READ: RefCell<Option<Record>> = const { RefCell::new(None) };
    /// The start of the game before, in the file that is being read.
    static LAST_START: RefCell<Option<Game>> = const { RefCell::new(None) };
}

/// @internal All of a record but its moves.
#[derive(Serialize, Deserialize, Tsify)]
pub struct RecordData {
    /// Nothing if it is the same as in the file's game before, as it mostly is.
    origin: Option<Origin>,
    tags: Vec<(String, String)>,
    result: String,
    ending: Option<Ending>,
    /// Those of each node that has any, by the node's number.
    notes: Vec<(usize, Notes)>,
}

/// @internal One game of a file. It has either a record or an error.
#[derive(Serialize, Tsify)]
pub struct GameRead {
    record: Option<RecordData>,
    errors: Vec<Problem>,
    warnings: Vec<Problem>,
}

/// Keeps the record for `read_nodes` and `describe_node`.
fn hand_over(record: Record) -> RecordData {
    let last_start = LAST_START.replace(Some(record.start.clone()));
    let is_repeated = last_start.is_some_and(|last| last.has_same_start(&record.start));
    let notes = record.nodes.iter().map(|node| &node.notes).enumerate();
    let notes = notes.filter(|(_, notes)| !notes.is_empty());
    let data = RecordData {
        origin: (!is_repeated).then(|| Origin::from(&record.start)),
        tags: record.tags.clone(),
        result: record.result_text().to_owned(),
        ending: record.ending(),
        notes: notes.map(|(node, notes)| (node, notes.clone())).collect(),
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
}

fn rebuild(given: Ts<RecordToWrite>) -> Result<Record> {
    let RecordToWrite { data, parents, ids } = from_js(given)?;
    let origin = data.origin.expect("a record to write has its origin");
    let mut builder = RecordBuilder::new(origin.start()?);
    for (parent, id) in parents.into_iter().zip(ids.split(' ')) {
        builder.return_to(parent);
        builder.play(id)?;
    }
    let mut record = builder.record;
    for (node, notes) in data.notes {
        *record.notes_mut(NodeId(node)) = notes;
    }
    record.tags = data.tags;
    record.conclude(Some(data.result), data.ending)?;
    Ok(record)
}

#[wasm_bindgen]
pub fn write_games(records: Vec<Ts<RecordToWrite>>, format: Ts<Format>) -> Result<String> {
    let records = records.into_iter().map(rebuild).collect::<Result<Vec<_>>>()?;
    record::write_games(&records, from_js(format)?)
}

#[wasm_bindgen]
pub fn write_link(record: Ts<RecordToWrite>) -> Result<String> {
    record::write_link(&rebuild(record)?)
}

#[wasm_bindgen]
pub fn is_result_tag(name: &str) -> bool {
    result::is_result_tag(name)
}
