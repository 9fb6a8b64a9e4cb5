//! Reads one game of our JSON, and checks every move.

use std::ops::Range;

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::fields::{Fields, Text};
use super::file::range_of;
use crate::core::error::{Error, Result};
use crate::core::message::message;
use crate::core::options::Object;
use crate::game::{Game, saved};
use crate::record::budget::{self, Budget};
use crate::record::builder::{RecordBuilder, start_game};
use crate::record::draft::Fault;
use crate::record::errors::{check_game_length, damaged};
use crate::record::tree::Record;

/// How much JSON is passed over in one step of work.
const BYTES_PER_STEP: usize = 3;

/// `has_version` says that the file has given the version for this game.
pub fn read_game(
    text: &str,
    bytes: Range<usize>,
    has_version: bool,
    budget: Budget,
) -> std::result::Result<Record, Fault> {
    let mut reader = GameReader { text, at: bytes.start, budget };
    let record = reader.read_game(&text[bytes], has_version);
    record.map_err(|error| Fault { at: reader.at, error: error.in_record() })
}

struct GameReader<'a> {
    /// The whole file.
    text: &'a str,
    /// The start of the game or move that is being read, which is where an error is reported.
    at: usize,
    budget: Budget,
}

impl GameReader<'_> {
    fn read_game(&mut self, json: &str, has_version: bool) -> Result<Record> {
        check_game_length(json)?;
        let fields = Fields::parse(json).ok_or_else(|| damaged("game"))?;
        if !has_version {
            fields.check_version()?;
        }
        let mut builder = RecordBuilder::new(start_of(&fields)?);
        *builder.notes() = fields.notes()?;
        let game_at = self.at;
        self.read_line(&mut builder, fields.get("moves")?.ok_or_else(|| damaged("moves"))?)?;
        self.at = game_at;
        let mut record = builder.record;
        record.tags = fields.tags("tags")?;
        self.budget.spend(record.tags.len() * budget::TAG)?;
        let ending: Value = fields.get("ending")?.unwrap_or_default();
        let ending = Option::deserialize(&ending).map_err(|_| damaged("ending"))?;
        record.conclude(fields.text("result")?, ending)?;
        Ok(record)
    }

    /// Each item is a move's id, or an object with the id, its notes and its alternatives.
    fn read_line(&mut self, builder: &mut RecordBuilder, items: Vec<&RawValue>) -> Result<()> {
        for item in items {
            self.at = range_of(item, self.text).start;
            // An item is passed over once for each variation that it is in.
            self.budget.spend(budget::MOVE + item.get().len() / BYTES_PER_STEP)?;
            if !item.get().starts_with('{') {
                play(builder, item)?;
                continue;
            }
            let fields = Fields::parse(item.get()).unwrap_or_default();
            play(builder, fields.raw("move").unwrap_or(item))?;
            *builder.notes() = fields.notes()?;
            for variation in fields.get::<Vec<_>>("variations")?.unwrap_or_default() {
                self.budget.spend(budget::TOKEN)?;
                builder.check_depth()?;
                builder.open();
                self.read_line(builder, variation)?;
                builder.close();
            }
        }
        Ok(())
    }
}

fn start_of(fields: &Fields) -> Result<Game> {
    let mut start = Object::new();
    for name in ["variant", "rules", "fen"] {
        if let Some(value) = fields.get(name)? {
            start.insert(name.to_owned(), value);
        }
    }
    let (variant, options) = saved::start_of(&Value::Object(start))?;
    start_game(variant, options)
}

fn play(builder: &mut RecordBuilder, id: &RawValue) -> Result<()> {
    // The brackets keep a number from being read as a move.
    let Text(id) = serde_json::from_str(id.get()).unwrap_or_else(|_| Text(format!("<{id}>")));
    let ply = builder.game.plies() + 1;
    builder.play(&id).map_err(|error| {
        let text = format!("{id:.40}");
        Error::new(error.code(), message!("record-at-ply", ply, text, cause = error.cause()))
    })
}
