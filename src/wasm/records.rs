//! Reading and writing PDN and GIB, one game a call. JavaScript owns the records.

use std::cell::RefCell;

use serde_json::Value;
use wasm_bindgen::prelude::*;

use crate::core::EndReason;
use crate::core::error::Result;
use crate::core::json::{self, ToJson, object};
use crate::game::Game;
use crate::record::builder::Builder;
use crate::record::draft::Defaults;
use crate::record::reader::Reader;
use crate::record::result::Score;
use crate::record::tree::{Notes, Record};
use crate::record::{Format, Problem, Reading, write_games};

thread_local! {
    static READER: RefCell<Option<Reader>> = const { RefCell::new(None) };
    static LAST: RefCell<Option<Record>> = const { RefCell::new(None) };
}

impl ToJson for Problem {
    fn json(&self) -> Value {
        vec![self.game.into(), self.line.into(), self.column.into(), self.cause.json()].into()
    }
}

impl ToJson for (String, String) {
    fn json(&self) -> Value {
        vec![self.0.json(), self.1.json()].into()
    }
}

impl ToJson for Record {
    fn json(&self) -> Value {
        let origin = object(vec![
            ("variant", self.variant().name().into()),
            ("rules", self.start.rules().into()),
            ("fen", self.start.fen().into()),
            ("sides", self.start.sides().json()),
        ]);
        let mut notes = Vec::new();
        for (index, node) in self.nodes.iter().enumerate() {
            let Notes { comment, marks, seconds } = &node.notes;
            if !comment.is_empty() || !marks.is_empty() || seconds.is_some() {
                notes.push(Value::Array(vec![
                    index.into(),
                    comment.json(),
                    marks.json(),
                    (*seconds).into(),
                ]));
            }
        }
        let result = self.result.text(self.variant());
        Value::Array(vec![
            json::write(&origin).into(),
            self.tags.json(),
            result.into(),
            Value::Array(notes),
        ])
    }
}

/// Lines must end in `\n`.
#[wasm_bindgen]
pub fn start_reading(text: String, variant: &str, fen: Option<String>, rules: &str) {
    let rules = json::read(rules).and_then(|rules| rules.as_object().cloned()).unwrap_or_default();
    let defaults = Defaults { variant: crate::Variant::from_name(variant), fen, rules };
    READER.set(Some(Reader::new(text, defaults)));
}

/// The next game, its errors and its warnings, each in a list. None at the end of the file.
#[wasm_bindgen]
pub fn read_next() -> Option<String> {
    let (mut reader, mut reading) = (READER.take()?, Reading::default());
    LAST.take();
    reader.read_next(&mut reading).then(|| {
        READER.set(Some(reader));
        let lists = vec![reading.games.json(), reading.errors.json(), reading.warnings.json()];
        LAST.set(reading.games.pop());
        json::write(&Value::Array(lists))
    })
}

/// The parent and the key of each move of the game that was read last. The root is node 0.
#[wasm_bindgen]
pub fn read_nodes() -> Vec<u32> {
    let mut numbers = Vec::new();
    LAST.with_borrow(|record| {
        for node in record.iter().flat_map(|record| &record.nodes[1..]) {
            numbers.extend([node.parent as u32, node.key]);
        }
    });
    numbers
}

#[wasm_bindgen]
pub fn describe_node(node: usize) -> String {
    let mv = LAST.with_borrow(|record| record.as_ref()?.nodes[node].mv.clone());
    json::write(&mv.map_or(Value::Null, |mv| mv.json()))
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// `data` is `[variant, options, tags, result, reason, steps]`. A step is a move's id, a
/// parenthesis, or `[comment, marks, seconds]` for the move before it.
#[wasm_bindgen]
pub fn write_record(format: &str, data: &str) -> Result<String> {
    let data = json::read(data).unwrap_or_default();
    let game = Game::with_options(text(&data[0]).parse()?, json::read_options(text(&data[1]))?)?;
    let mut builder = Builder::new(game);
    for step in list(&data[5]) {
        match step.as_str() {
            Some("(") => builder.open(),
            Some(")") => builder.close(),
            Some(id) => {
                builder.game.advance(id)?;
                builder.keep_move();
            }
            None => {
                builder.comment(text(&step[0]));
                let notes = builder.notes();
                for mark in list(&step[1]) {
                    notes.marks.push(text(mark).to_owned());
                }
                notes.seconds = step[2].as_u64().map(|seconds| seconds as u32);
            }
        }
    }
    let mut record = builder.record;
    for tag in list(&data[2]) {
        record.tags.push((text(&tag[0]).to_owned(), text(&tag[1]).to_owned()));
    }
    (record.result, record.reason) =
        (Score::read(text(&data[3])), EndReason::from_name(text(&data[4])));
    write_games(&[record], Format::from_name(format).unwrap_or(Format::Pdn))
}
