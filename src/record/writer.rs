//! Writes a file. PDN and GIB differ only in their tags, moves and move numbers.

use super::notes::{Notes, is_strength};
use super::replay::move_number;
use super::result::Score;
use super::tree::{Record, Step};
use super::{json, tags, words};
use crate::core::error::{Error, Result};
use crate::core::info::Format;
use crate::core::message::message;
use crate::games::draughts::pdn;
use crate::games::janggi::gib;

const LINE_BYTES: usize = 80;
/// The marks that `$1` to `$6` stand for.
const STRENGTHS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

/// The text of a file. A record of a variant that the format does not hold is an error.
pub fn write_games(records: &[Record], format: Format) -> Result<String> {
    if format == Format::Json {
        return json::write_file(records);
    }
    let games = records.iter().map(|record| write_game(record, format));
    Ok(games.collect::<Result<Vec<_>>>()?.join("\n"))
}

fn write_game(record: &Record, format: Format) -> Result<String> {
    let variant = record.variant();
    let is_pdn = format == Format::Pdn;
    if !variant.info().is_written_in(format) {
        return Err(Error::option(message!(
            "record-wrong-format",
            format = format.name(),
            variant = variant.name()
        )));
    }
    let mut text = String::new();
    let own = if is_pdn { pdn::OWN_TAGS } else { gib::OWN_TAGS };
    for (name, value) in &record.tags {
        let prose = name == "규칙" && !value.contains('=');
        if prose || !own.iter().any(|own| own.eq_ignore_ascii_case(name)) {
            // PDN's names start with a capital.
            let mut name = name.clone();
            if let Some(initial) = name.get_mut(..1).filter(|_| is_pdn) {
                initial.make_ascii_uppercase();
            }
            tags::write(&mut text, &name, value);
        }
    }
    let result = Score::of_tags(&record.tags).unwrap_or(record.result);
    let write_tags = if is_pdn { pdn::write_tags } else { gib::write_tags };
    write_tags(record, result, &mut |name, value| tags::write(&mut text, name, value));
    text.push('\n');
    let mut writer = MoveWriter { line_start: text.len(), text, needs_space: false, is_pdn };
    writer.write_moves(record)?;
    let is_empty = !writer.needs_space;
    if is_pdn {
        writer.write_word("*");
    } else if is_empty {
        // GIB has no terminator, and tags alone would run into the next game's.
        writer.write_word("{}");
    }
    Ok(writer.text + "\n")
}

/// Appends a game's moves to its tags, in lines of at most `LINE_BYTES`.
struct MoveWriter {
    text: String,
    /// The byte at which the last line starts.
    line_start: usize,
    /// False before the first word, and after an opening parenthesis.
    needs_space: bool,
    is_pdn: bool,
}

impl MoveWriter {
    fn write_word(&mut self, word: &str) {
        if self.needs_space {
            if self.text.len() - self.line_start + word.len() < LINE_BYTES {
                self.text.push(' ');
            } else {
                self.text.push('\n');
                self.line_start = self.text.len();
            }
        }
        self.text += word;
        self.needs_space = true;
    }

    fn write_moves(&mut self, record: &Record) -> Result<()> {
        let steps = record.steps()?;
        let mut game = record.start.clone();
        // The plies before each open variation.
        let mut branches = Vec::new();
        // After a comment or a parenthesis, PDN repeats the number before the second side's move.
        let mut interrupted = true;
        self.write_with_notes(String::new(), &record.nodes[0].notes);
        for step in steps {
            match step {
                Step::Move(index) => {
                    let node = &record.nodes[index];
                    let Some(mv) = &node.mv else { continue };
                    let mut word = if game.timeline().turn() == 0 || !self.is_pdn {
                        format!("{}. ", move_number(&game))
                    } else if interrupted {
                        format!("{}... ", move_number(&game))
                    } else {
                        String::new()
                    };
                    record.repeat(index, &mut game);
                    word += &match self.is_pdn {
                        true => pdn::write_move(game.variant(), mv),
                        false => gib::write_move(&game, mv),
                    };
                    self.write_with_notes(word, &node.notes);
                    interrupted = !node.notes.comment.is_empty();
                }
                Step::Open => {
                    game.retreat();
                    branches.push(game.plies());
                    self.write_word("(");
                    self.needs_space = false;
                    interrupted = true;
                }
                Step::Close(main) => {
                    for _ in branches.pop().unwrap_or(0)..game.plies() {
                        game.retreat();
                    }
                    record.repeat(main, &mut game);
                    self.text.push(')');
                    interrupted = true;
                }
            }
        }
        Ok(())
    }

    /// `word` is a move, or is empty for the notes at the start.
    fn write_with_notes(&mut self, mut word: String, notes: &Notes) {
        for (index, mark) in notes.marks.iter().enumerate() {
            // PDN has room for one strength, right after the move.
            if is_strength(mark) && index == 0 && !word.is_empty() {
                word += mark;
            } else if let Some(place) = STRENGTHS.iter().position(|known| known == mark) {
                word += &format!(" ${}", place + 1);
            } else {
                word += &format!(" {mark}");
            }
        }
        if let Some(seconds) = notes.seconds.filter(|_| !self.is_pdn) {
            word += &format!(" <{seconds}>");
        }
        if !word.is_empty() {
            self.write_word(words::skip_spaces(&word));
        }
        if !notes.comment.is_empty() {
            let escaped = notes.comment.replace('{', "｛").replace('}', "｝");
            self.write_word(&format!("{{{escaped}}}"));
        }
    }
}
