//! Plays a draft through under one variant's rules.

mod lookahead;

use super::builder::RecordBuilder;
use super::draft::{Defaults, Draft, Fault, Item, Token};
use super::result::Score;
use super::tree::Record;
use super::words;
use crate::core::data::Move;
use crate::core::error::{Code, Error, Result};
use crate::core::info::{Format, Numbering};
use crate::core::message::{Message, message};
use crate::core::text;
use crate::game::Game;
use crate::games::draughts::pdn;
use crate::games::janggi::gib;
use crate::games::janggi::pgn::{self, Coordinates};
use crate::variants::Variant;

/// A record with the warnings about it, or why there is none.
pub(super) type Attempt = std::result::Result<(Record, Vec<Fault>), Fault>;

/// How many moves may be tried ahead, for each token, to settle short captures.
const EFFORT: usize = 32;
/// More would tell nobody anything, and take far more memory than the file.
const MAX_WARNINGS: usize = 100;

pub(super) fn attempt(draft: &Draft, variant: Variant, defaults: &Defaults) -> Attempt {
    let old = draft.tag("기보형식").is_some_and(|tag| words::tight(&tag.value) == "구좌표");
    let usual = if old { Coordinates::Old } else { Coordinates::Usual };
    let run = |coordinates, adjudicate| {
        let mut warnings = Vec::new();
        let game = match variant.info().is_written_in(Format::Gib) {
            true => gib::start(draft, variant, defaults, adjudicate)?,
            false => pdn::start(draft, variant, defaults, &mut warnings)?,
        };
        let effort = draft.tokens.len().saturating_mul(EFFORT);
        Replay { draft, builder: RecordBuilder::new(game), coordinates, warnings, effort }.run()
    };
    let mut best = run(usual, false);
    if variant.info().is_written_in(Format::Gib) {
        // The pass that accepts bikjang while in check is legal only under the whole rule book.
        for (coordinates, adjudicate) in [(Coordinates::FromZero, false), (usual, true)] {
            if let Err(fault) = &best {
                let other = run(coordinates, adjudicate);
                if other.as_ref().err().is_none_or(|other| other.at > fault.at) {
                    best = other;
                }
            }
        }
    }
    best
}

struct Replay<'a> {
    draft: &'a Draft<'a>,
    builder: RecordBuilder,
    coordinates: Coordinates,
    warnings: Vec<Fault>,
    effort: usize,
}

impl Replay<'_> {
    fn run(mut self) -> Attempt {
        let tokens = &self.draft.tokens;
        // The index of the token that closes each open variation.
        let mut closes = Vec::new();
        let mut index = 0;
        while let Some(token) = tokens.get(index) {
            match token.item {
                Item::Move(_) => match (self.play(index), closes.last()) {
                    (Ok(resume), _) => index = resume,
                    (Err(fault), Some(&close)) if fault.error.code() != Code::TooLarge => {
                        self.keep_as_comment(token.at, tokens.get(close), fault.error.cause());
                        index = close - 1;
                    }
                    (Err(fault), _) => return Err(fault),
                },
                Item::Open(close) if self.builder.line_is_empty() => {
                    let cause = message!("record-variation-first");
                    self.keep_as_comment(token.at + token.text.len(), tokens.get(close), cause);
                    index = close;
                }
                Item::Open(close) => {
                    closes.push(close);
                    self.builder.open();
                }
                Item::Close => {
                    closes.pop();
                    self.builder.close();
                }
                Item::Comment => self.builder.comment(&unescaped(token.text)),
                Item::Mark => self.builder.notes().marks.push(words::tight(token.text)),
                Item::Clock(seconds) => self.builder.notes().seconds = Some(seconds),
            }
            self.warnings.truncate(MAX_WARNINGS);
            index += 1;
        }
        let mut record = self.builder.record;
        record.tags =
            self.draft.tags.iter().map(|tag| (tag.name.clone(), tag.value.clone())).collect();
        let ending = self.draft.terminator.map_or(Score::Unknown, Score::read);
        record.result = Score::of_tags(&record.tags).unwrap_or(ending);
        if ending != Score::Unknown && ending != record.result {
            let message = message!("record-results-differ");
            self.warnings
                .push(Fault::new(tokens.last().map_or(self.draft.at, |last| last.at), message));
        }
        Ok((record, self.warnings))
    }

    /// A variation that cannot be played does not cost the game, and its text is not lost.
    fn keep_as_comment(&mut self, at: usize, close: Option<&Token>, cause: Message) {
        let text = &self.draft.text[at..close.map_or(at, |close| close.at)];
        self.builder.comment(&format!("({})", unescaped(text)));
        let message = message!("record-kept-as-comment", cause);
        self.warnings.push(Fault::new(at, message));
    }

    /// Plays and records a move's token. Gives the last token that it dealt with.
    fn play(&mut self, index: usize) -> std::result::Result<usize, Fault> {
        let token = self.draft.tokens[index];
        if self.is_result(index) {
            return Ok(index);
        }
        let Err(refusal) = self.advance(token.text) else {
            self.builder.keep_move();
            return Ok(index);
        };
        if let Some(last) = self.unknown_moves(index) {
            let message = message!("record-dashes");
            self.warnings.push(Fault::new(token.at, message));
            return Ok(last);
        }
        let meanings = self.meanings(token.text, &refusal);
        let Some((chosen, sure)) = self.choose(&meanings, index) else {
            let code =
                if refusal.code() == Code::TooLarge { Code::TooLarge } else { Code::BadRecord };
            return Err(Fault {
                at: token.at,
                error: Error::new(code, self.about(token, refusal.cause())),
            });
        };
        let message = match sure {
            true => message!("record-capture-completed", id = &chosen.id),
            false => message!("record-capture-guessed", id = &chosen.id),
        };
        self.warnings.push(Fault::new(token.at, self.about(token, message)));
        self.builder.game.advance(&chosen.id).map_err(|error| Fault { at: token.at, error })?;
        self.builder.keep_move();
        Ok(index)
    }

    fn advance(&mut self, text: &str) -> Result<()> {
        let game = &mut self.builder.game;
        text::check_length(text)?;
        if game.variant().info().is_written_in(Format::Gib) && !game.is_over() {
            let translated = pgn::translate(game, text, self.coordinates)?;
            game.advance(translated.as_deref().unwrap_or(text))
        } else if text.is_ascii() {
            game.advance(text)
        } else {
            game.advance(&words::tight(text))
        }
    }

    fn meanings(&self, text: &str, refusal: &Error) -> Vec<Move> {
        let game = &self.builder.game;
        if game.variant().info().is_written_in(Format::Pdn) {
            pdn::meanings(game, &words::tight(text), refusal)
        } else {
            Vec::new()
        }
    }

    /// "move 23, 32-28: A capture is compulsory."
    fn about(&self, token: Token, cause: Message) -> Message {
        let number = match token.item {
            Item::Move(written) if written > 0 => written as usize,
            _ => move_number(&self.builder.game),
        };
        let text: String = token.text.chars().take(40).collect();
        message!("record-at-move", number, text, cause)
    }
}

/// The number of the move that is due.
pub(super) fn move_number(game: &Game) -> usize {
    let round = match game.variant().info().numbering {
        Numbering::Plies => 1,
        Numbering::Rounds => game.sides().len(),
    };
    (game.plies() + round - 1 - game.timeline().turn().min(round - 1)) / round + 1
}

/// A comment cannot hold braces, so they are written at full width.
fn unescaped(text: &str) -> String {
    text.trim().replace('｛', "{").replace('｝', "}").replace('\u{a0}', " ")
}
