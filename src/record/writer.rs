//! Writes a file. PDN, PGN and GIB differ only in their tags, moves and move numbers.

use super::errors::check_game_length;
use super::notes::{Notes, is_strength};
use super::replay::move_number;
use super::result::Score;
use super::tree::{Record, Step};
use super::{header, json, words};
use crate::core::error::{Error, Result};
use crate::core::info::Format;
use crate::core::message::message;
use crate::games::draughts::pdn;
use crate::games::janggi::{gib, pgn};

const LINE_BYTES: usize = 80;
/// The marks that `$1` to `$6` stand for.
const STRENGTHS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

/// What may be chosen about a file's text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct WriteOptions {
    /// Writes every capture in PDN with `x`. The standard has `:` in Russian draughts, but most
    /// programs need `x`.
    pub captures_with_x: bool,
}

/// The text of a file. A record of a variant that the format does not hold is an error, and so is
/// one that would be too large to read.
pub fn write_games(records: &[Record], format: Format) -> Result<String> {
    write_games_with(records, format, WriteOptions::default())
}

/// [`write_games`] with options.
pub fn write_games_with(
    records: &[Record],
    format: Format,
    options: WriteOptions,
) -> Result<String> {
    if format == Format::Json {
        return json::write_file(records);
    }
    let games = records.iter().map(|record| write_game(record, format, options));
    Ok(games.collect::<Result<Vec<_>>>()?.join("\n"))
}

fn write_game(record: &Record, format: Format, options: WriteOptions) -> Result<String> {
    let variant = record.variant();
    if !variant.info().is_written_in(format) {
        return Err(Error::option(message!(
            "record-wrong-format",
            format = format.name(),
            variant = variant.name()
        )));
    }
    let mut text = String::new();
    let result = Score::of_tags(&record.tags).unwrap_or(record.result);
    header::write(&mut text, record, format, result)?;
    text.push('\n');
    let mut writer =
        MoveWriter { line_start: text.len(), text, needs_space: false, format, options };
    writer.write_moves(record)?;
    match format {
        Format::Pdn => writer.write_word("*"),
        Format::Pgn => writer.write_word(result.text(variant)),
        // GIB has no terminator, and tags alone would run into the next game's.
        _ if !writer.needs_space => writer.write_word("{}"),
        _ => {}
    }
    check_game_length(&writer.text)?;
    Ok(writer.text + "\n")
}

/// Appends a game's moves to its tags, in lines of at most `LINE_BYTES`.
struct MoveWriter {
    text: String,
    /// The byte at which the last line starts.
    line_start: usize,
    /// False before the first word, and after an opening parenthesis.
    needs_space: bool,
    format: Format,
    options: WriteOptions,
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
                    let number = match self.format {
                        Format::Pgn => pgn::move_number(&game),
                        _ => move_number(&game),
                    };
                    let mut word = if game.timeline().turn() == 0 || self.format == Format::Gib {
                        format!("{number}. ")
                    } else if interrupted {
                        format!("{number}... ")
                    } else {
                        String::new()
                    };
                    record.repeat(index, &mut game);
                    word += &match self.format {
                        Format::Pdn if self.options.captures_with_x => mv.notation.clone(),
                        Format::Pdn => pdn::write_move(game.variant(), mv),
                        Format::Pgn => pgn::write_move(&game),
                        _ => gib::write_move(&game, mv),
                    };
                    self.write_with_notes(word, &node.notes);
                    interrupted = !node.notes.comment.is_empty() || node.notes.seconds.is_some();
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
        let is_gib = self.format == Format::Gib;
        if let Some(seconds) = notes.seconds.filter(|_| is_gib) {
            word += &format!(" <{seconds}>");
        }
        if !word.is_empty() {
            self.write_word(words::skip_spaces(&word));
        }
        let comment = notes.comment_with_elapsed_time(!is_gib);
        if !comment.is_empty() {
            let escaped = comment.replace('{', "｛").replace('}', "｝");
            self.write_word(&format!("{{{escaped}}}"));
        }
    }
}
