//! Writes PDN and GIB, which differ only in their tags, moves and move numbers.

use super::errors::bad;
use super::replay::move_number;
use super::result::Score;
use super::tree::{Notes, Record, Step};
use super::{tags, words};
use crate::core::error::{Error, Result};
use crate::core::info::Format;
use crate::core::message::{message, quoted};
use crate::games::draughts::pdn;
use crate::games::janggi::gib;

const LINE_BYTES: usize = 80;
/// The marks that `$1` to `$6` stand for.
const STRENGTHS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

/// The text of a file. A record of a variant that the format does not hold is an error.
pub fn write_games(records: &[Record], format: Format) -> Result<String> {
    let games = records.iter().map(|record| write_game(record, format));
    Ok(games.collect::<Result<Vec<_>>>()?.join("\n"))
}

fn write_game(record: &Record, format: Format) -> Result<String> {
    let (variant, is_pdn) = (record.variant(), format == Format::Pdn);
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
    let mut page = Page { line: text.len(), text, glue: true, is_pdn };
    page.moves(record)?;
    // GIB has no terminator, and tags alone would run into the next game's.
    if is_pdn || page.glue {
        page.put(if is_pdn { "*" } else { "{}" });
    }
    Ok(page.text + "\n")
}

struct Page {
    text: String,
    /// Where the last line starts.
    line: usize,
    /// Whether the next word follows without a space.
    glue: bool,
    is_pdn: bool,
}

impl Page {
    fn put(&mut self, word: &str) {
        if std::mem::take(&mut self.glue) {
        } else if self.text.len() - self.line + word.len() < LINE_BYTES {
            self.text.push(' ');
        } else {
            self.text.push('\n');
            self.line = self.text.len();
        }
        self.text += word;
    }

    fn moves(&mut self, record: &Record) -> Result<()> {
        let mut game = record.start.clone();
        // The plies before each open variation.
        let mut branches = Vec::new();
        let mut interrupted = true;
        self.annotated(String::new(), &record.nodes[0].notes)?;
        for step in record.steps()? {
            match step {
                Step::Move(index) => {
                    let (node, opens_round) = (&record.nodes[index], game.timeline().turn() == 0);
                    let Some(mv) = &node.mv else { continue };
                    let mut word = String::new();
                    if opens_round || interrupted || !self.is_pdn {
                        word = move_number(&game).to_string();
                        word += if opens_round || !self.is_pdn { ". " } else { "... " };
                    }
                    record.repeat(index, &mut game);
                    word += &match self.is_pdn {
                        true => pdn::write_move(game.variant(), mv),
                        false => gib::write_move(&game, mv),
                    };
                    self.annotated(word, &node.notes)?;
                    interrupted = !node.notes.comment.is_empty();
                }
                Step::Open => {
                    game.retreat();
                    branches.push(game.plies());
                    self.put("(");
                    (self.glue, interrupted) = (true, true);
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

    /// Puts a move, which is empty for the start, with its notes.
    fn annotated(&mut self, mut word: String, notes: &Notes) -> Result<()> {
        for (index, mark) in notes.marks.iter().enumerate() {
            let strength = !mark.is_empty() && mark.bytes().all(|byte| b"!?".contains(&byte));
            let numbered = mark.len() > 1
                && mark.starts_with('$')
                && mark.bytes().skip(1).all(|byte| byte.is_ascii_digit());
            if !strength && !numbered {
                return Err(bad(message!("record-bad-mark", mark = quoted(mark))));
            }
            // PDN has room for one strength, right after the move.
            if strength && index == 0 && !word.is_empty() {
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
            self.put(words::skip_spaces(&word));
        }
        if !notes.comment.is_empty() {
            let escaped = notes.comment.replace('{', "｛").replace('}', "｝");
            self.put(&format!("{{{escaped}}}"));
        }
        Ok(())
    }
}
