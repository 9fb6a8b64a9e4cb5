//! Turns a draft into a record, by playing its moves under one variant's rules.

mod lookahead;
mod turned;

use super::budget;
use super::builder::RecordBuilder;
use super::draft::{Defaults, Draft, Fault, Item, Token};
use super::result::{self, Score};
use super::tree::Record;
use super::words;
use crate::core::data::Move;
use crate::core::error::{Code, Error, Result};
use crate::core::info::{Format, Numbering};
use crate::core::message::{Message, message};
use crate::core::{text, work};
use crate::game::Game;
use crate::games::draughts::pdn;
use crate::games::janggi::coordinates::Coordinates;
use crate::games::janggi::gib;
use crate::variants::Variant;
use lookahead::Choice;

/// A record with the warnings about it, or why there is none.
pub(super) type Attempt = std::result::Result<(Record, Vec<Fault>), Fault>;

/// For each token of a game, how many moves may be tried ahead to settle its shortened captures.
const LOOKAHEAD_PER_TOKEN: usize = 32;
/// For one game. More would help nobody, and could take far more memory than the file.
const MAX_WARNINGS: usize = 100;

pub(super) fn replay(draft: &Draft, variant: Variant, defaults: &Defaults) -> Attempt {
    if variant.info().is_written_in(Format::Gib) {
        return replay_janggi(draft, variant, defaults);
    }
    let run = |other_side_opens| {
        let mut warnings = Vec::new();
        let game = pdn::start(draft, variant, defaults, other_side_opens, &mut warnings)?;
        Replay { warnings, ..Replay::new(draft, game) }.run()
    };
    let attempt = run(false);
    let fen = draft.fen(defaults);
    let fails_at_once = |fault: &Fault| draft.moves().next().is_some_and(|it| it.at == fault.at);
    match (&attempt, fen) {
        (Err(_), Some(tag)) if pdn::leaves_turn_open(&tag.value) => further(attempt, run(true)),
        (Ok(_), Some(_)) if turned::has_turned_fen(draft) => {
            turned::turn(draft, attempt?, defaults)
        }
        (Err(fault), None) if fails_at_once(fault) && turned::may_be_turned(draft, variant) => {
            turned::turn(draft, further(attempt, run(true))?, defaults)
        }
        _ => attempt,
    }
}

/// Of two readings of a game, the one that gets further. The first wins a tie.
fn further(first: Attempt, second: Attempt) -> Attempt {
    match (&first, &second) {
        (Ok(_), _) => first,
        (Err(one), Err(other)) if other.at <= one.at => first,
        _ => second,
    }
}

/// A file does not say how it counts ranks, or whether its rule book was enforced. So each reading
/// is tried, and if none is legal, the error is that of the one which got furthest.
fn replay_janggi(draft: &Draft, variant: Variant, defaults: &Defaults) -> Attempt {
    let run = |coordinates, adjudicate| {
        let mut warnings = Vec::new();
        let game = gib::start(draft, variant, defaults, adjudicate, &mut warnings)?;
        Replay { coordinates, warnings, ..Replay::new(draft, game) }.run()
    };
    let tagged = gib::coordinates(draft);
    let mut best = run(tagged, false);
    // The pass that accepts bikjang while in check is legal only with `adjudicate`.
    for (coordinates, adjudicate) in [(Coordinates::RanksFromZero, false), (tagged, true)] {
        if best.is_err() {
            best = further(best, run(coordinates, adjudicate));
        }
    }
    best
}

struct Replay<'a> {
    draft: &'a Draft<'a>,
    builder: RecordBuilder,
    coordinates: Coordinates,
    warnings: Vec<Fault>,
    /// How many more moves may be tried ahead.
    lookahead_left: usize,
    /// The index after the last token that is part of the move played last.
    move_end: usize,
}

impl<'a> Replay<'a> {
    fn new(draft: &'a Draft<'a>, game: Game) -> Self {
        Self {
            draft,
            builder: RecordBuilder::new(game),
            coordinates: Coordinates::Usual,
            warnings: Vec::new(),
            lookahead_left: draft.tokens.len().saturating_mul(LOOKAHEAD_PER_TOKEN),
            move_end: 0,
        }
    }

    fn run(mut self) -> Attempt {
        let tokens = &self.draft.tokens;
        // The index of the token that closes each open variation.
        let mut closes = Vec::new();
        let mut index = 0;
        while let Some(token) = tokens.get(index) {
            if !matches!(token.item, Item::Move(_)) {
                let spent = self.draft.budget.spend(budget::TOKEN);
                spent.map_err(|error| Fault { at: token.at, error })?;
            }
            match token.item {
                Item::Move(_) if index < self.move_end => {}
                Item::Move(_) => match (self.play_token(index), closes.last()) {
                    (Ok(last_read), _) => index = last_read,
                    (Err(fault), Some(&close)) if fault.error.code() != Code::TooLarge => {
                        self.keep_as_comment(token.at, tokens.get(close), fault.error.cause());
                        index = close - 1;
                    }
                    (Err(fault), _) => return Err(fault),
                },
                Item::Setup => {
                    let close = closes.last().copied().unwrap_or(index + 1);
                    let cause = message!("record-setup-in-variation");
                    self.keep_as_comment(token.at, tokens.get(close), cause);
                    index = close - 1;
                }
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
                Item::Comment => {
                    self.builder.comment(&unescaped(token.text));
                    self.builder.notes().read_elapsed_time(token.text);
                }
                Item::Mark => self.builder.notes().marks.push(words::compact(token.text)),
                Item::Clock(seconds) => self.builder.notes().seconds = Some(seconds),
            }
            self.warnings.truncate(MAX_WARNINGS);
            index += 1;
        }
        Ok(self.finish())
    }

    /// Adds the tags and the result. A tag's result counts for more than the one after the moves.
    fn finish(mut self) -> (Record, Vec<Fault>) {
        let draft = self.draft;
        let mut record = self.builder.record;
        record.tags = draft.tags.iter().map(|tag| (tag.name.clone(), tag.value.clone())).collect();
        // `Score` cannot tell such a draw from another, so it is kept as a tag.
        if let Some(text) = draft.terminator.filter(|text| result::is_weighted_draw(text))
            && draft.tags.iter().all(|tag| tag.name != "Result")
        {
            record.tags.push(("Result".to_owned(), text.trim().to_owned()));
        }
        let after_moves = draft.terminator.map_or(Score::Unknown, Score::read);
        record.result = Score::of_tags(&record.tags).unwrap_or(after_moves);
        if after_moves != Score::Unknown && after_moves != record.result {
            let at = draft.tokens.last().map_or(draft.at, |last| last.at);
            self.warnings.push(Fault::new(at, message!("record-results-differ")));
        }
        let own = pdn::result_in_variant(draft, record.variant(), record.result);
        if own != record.result {
            record.result = own;
            // A file is written with its tag's result, so the tag must mean the same.
            let text = own.text(record.variant());
            for (_, value) in record.tags.iter_mut().filter(|(name, _)| name == "Result") {
                text.clone_into(value);
            }
        }
        (record, self.warnings)
    }

    /// Keeps the text from `at` to the end of a variation that cannot be played, with a warning.
    fn keep_as_comment(&mut self, at: usize, close: Option<&Token>, cause: Message) {
        let text = &self.draft.text[at..close.map_or(at, |close| close.at)];
        work::add(budget::REFUSAL);
        self.builder.comment(&format!("({})", unescaped(text)));
        let message = message!("record-kept-as-comment", cause);
        self.warnings.push(Fault::new(at, message));
    }

    /// Plays and records a move's token. Gives the index of the last token that this used up.
    fn play_token(&mut self, index: usize) -> std::result::Result<usize, Fault> {
        let token = self.draft.tokens[index];
        if self.is_result(index) {
            return Ok(index);
        }
        let (text, last_hop) = self.move_text(index);
        self.move_end = last_hop + 1;
        let Err(refusal) = self.play_text(&text) else {
            self.builder.keep_move();
            return Ok(index);
        };
        if let Some(last) = self.trailing_dashes(index) {
            let message = message!("record-dashes");
            self.warnings.push(Fault::new(token.at, message));
            return Ok(last);
        }
        let captures = self.fitting_captures(&text, &refusal);
        let Some(Choice { mv: chosen, is_certain }) = self.choose(&captures, last_hop) else {
            let code =
                if refusal.code() == Code::TooLarge { Code::TooLarge } else { Code::BadRecord };
            return Err(Fault {
                at: token.at,
                error: Error::new(code, self.at_move(token, refusal.cause())),
            });
        };
        let message = match is_certain {
            true => message!("record-capture-completed", id = &chosen.id),
            false => message!("record-capture-guessed", id = &chosen.id),
        };
        self.warnings.push(Fault::new(token.at, self.at_move(token, message)));
        self.builder.game.advance(&chosen.id).map_err(|error| Fault { at: token.at, error })?;
        self.builder.keep_move();
        Ok(index)
    }

    /// Plays a move in any notation that files use, without recording it.
    fn play_text(&mut self, text: &str) -> Result<()> {
        self.draft.budget.spend(budget::MOVE)?;
        text::check_length(text)?;
        let usual = self.coordinates.to_usual(text);
        let played = self.builder.game.advance(usual.as_deref().unwrap_or(text));
        played.inspect_err(|refusal| {
            work::add(budget::REFUSAL + refusal.candidates().len() * budget::DESCRIPTION);
        })
    }

    fn fitting_captures(&self, text: &str, refusal: &Error) -> Vec<Move> {
        let game = &self.builder.game;
        if game.variant().info().is_written_in(Format::Pdn) {
            pdn::fitting_captures(game, &words::compact(text), refusal)
        } else {
            Vec::new()
        }
    }

    /// Puts a move's number and text before a message: "move 23, 32-28: A capture is compulsory."
    fn at_move(&self, token: Token, cause: Message) -> Message {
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
    match game.variant().info().numbering {
        Numbering::Plies => game.plies() + 1,
        Numbering::Rounds => {
            // The game may have started in the middle of a round, so whole rounds are counted
            // back from the end of this one.
            let sides = game.sides().len();
            let later_turns = sides - 1 - game.timeline().turn();
            (game.plies() + later_turns) / sides + 1
        }
    }
}

/// A comment's text. A comment cannot hold braces, so the writer gives them at full width.
fn unescaped(text: &str) -> String {
    text.trim().replace('｛', "{").replace('｝', "}").replace('\u{a0}', " ")
}
