//! Writes a file of our JSON.

use indexmap::IndexMap;
use serde::Serialize;

use super::VERSION;
use crate::core::error::Result;
use crate::core::options::Object;
use crate::game::Ending;
use crate::record::errors::check_game_length;
use crate::record::notes::Notes;
use crate::record::tree::{Record, Step};
use crate::variants::Variant;

#[derive(Serialize)]
struct GameJson<'a> {
    variant: Variant,
    rules: Object,
    fen: String,
    tags: IndexMap<&'a str, &'a str>,
    result: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    ending: Option<Ending>,
    #[serde(flatten)]
    notes: &'a Notes,
    moves: Vec<Item<'a>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Item<'a> {
    Id(&'a str),
    Annotated {
        #[serde(rename = "move")]
        id: &'a str,
        #[serde(flatten)]
        notes: &'a Notes,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        variations: Vec<Vec<Item<'a>>>,
    },
}

/// One game a line, so that a file is easy to compare and to mend.
pub fn write_file(records: &[Record]) -> Result<String> {
    let lines = records.iter().map(|record| Ok(format!("\n{}", write_game(record)?)));
    let games = lines.collect::<Result<Vec<_>>>()?.join(",");
    Ok(format!("{{\"format\":\"hansu\",\"version\":{VERSION},\"games\":[{games}\n]}}\n"))
}

fn write_game(record: &Record) -> Result<String> {
    let game = GameJson {
        variant: record.variant(),
        rules: record.start.rules(),
        fen: record.start.fen(),
        tags: record.tags_by_name(),
        result: record.result_text(),
        ending: record.ending(),
        notes: record.notes(Record::ROOT),
        moves: line_of(record, &mut record.steps()?.into_iter().peekable()),
    };
    let json = serde_json::to_string(&game).expect("a record is plain data");
    check_game_length(&json)?;
    Ok(json)
}

/// Takes the steps of one line, and the `Close` that ends it.
fn line_of<'a>(
    record: &'a Record,
    steps: &mut std::iter::Peekable<std::vec::IntoIter<Step>>,
) -> Vec<Item<'a>> {
    let mut items = Vec::new();
    while let Some(Step::Move(index)) = steps.next() {
        let node = &record.nodes[index];
        let id = node.mv.as_ref().map_or("", |mv| &mv.id);
        let mut variations = Vec::new();
        while steps.next_if(|step| matches!(step, Step::Open)).is_some() {
            variations.push(line_of(record, steps));
        }
        items.push(if node.notes.is_empty() && variations.is_empty() {
            Item::Id(id)
        } else {
            Item::Annotated { id, notes: &node.notes, variations }
        });
    }
    items
}
