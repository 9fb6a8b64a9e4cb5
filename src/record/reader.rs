//! Reads a file game by game.

use serde::{Deserialize, Serialize};

use super::budget::{self, Budget};
use super::detect::Detector;
use super::draft::{Defaults, Draft, Fault};
use super::errors::{MAX_GAMES, too_many_games};
use super::json::{self, GameSource, JsonFile};
use super::scanner::Cursor;
use super::tree::Record;
use crate::core::error::Error;
use crate::core::message::message;
use crate::games::draughts::pdn;
use crate::variants::Variant;

/// An error or a warning. Games, lines and columns are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), doc = "@internal")]
#[non_exhaustive]
pub struct Problem {
    /// The game's place in the file, lost games included.
    pub game: usize,
    /// The line of the file.
    pub line: usize,
    /// In characters.
    pub column: usize,
    /// What is wrong, or what the reader assumed.
    #[cfg_attr(feature = "wasm", tsify(type = "WasmError"))]
    pub cause: Error,
}

/// What a file holds.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Reading {
    /// The games that could be read.
    pub games: Vec<Record>,
    /// One for each game that could not.
    pub errors: Vec<Problem>,
    /// What the reader had to assume.
    pub warnings: Vec<Problem>,
}

/// Reads PDN, GIB, Janggi PGN, Hansu's JSON or a bare list of moves, and checks every move. A bad
/// game costs only itself. `variant` is for games whose tags name none.
pub fn read_games(text: &str, variant: Option<Variant>) -> Reading {
    let mut reader = Reader::new(text.to_owned(), Defaults { variant, ..Defaults::default() });
    let mut reading = Reading::default();
    while reader.read_next(&mut reading) {}
    reading
}

pub(crate) struct Reader {
    text: String,
    source: Source,
    /// The games met so far, lost ones included.
    games: usize,
    place: Place,
    budget: Budget,
}

/// What is left to read.
enum Source {
    /// PDN, GIB and the like.
    Moves {
        cursor: Cursor,
        detector: Box<Detector>,
        /// The last position of the game before, if the next goes on from it.
        last_fen: Option<String>,
    },
    Json {
        games: std::vec::IntoIter<GameSource>,
        has_version: bool,
        warning: Option<Fault>,
    },
    /// The file has passed a limit.
    Nothing,
}

/// One game of the file.
struct Attempt {
    /// The game, or the reason why it is lost.
    game: Result<Record, Fault>,
    warnings: Vec<Fault>,
    /// The byte at which it starts.
    at: usize,
    /// With the bytes up to its end.
    budget: Budget,
}

impl Reader {
    pub fn new(mut text: String, defaults: Defaults) -> Self {
        text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
        // A file that was converted to CRLF twice has the first of these.
        for line_end in ["\r\r\n", "\r\n", "\r"] {
            if text.contains(line_end) {
                text = text.replace(line_end, "\n");
            }
        }
        let source = match JsonFile::split(&mut text) {
            Some(JsonFile { games, has_version, warning }) => {
                Source::Json { games: games.into_iter(), has_version, warning }
            }
            None => Source::Moves {
                cursor: Cursor::default(),
                detector: Box::new(Detector::new(defaults)),
                last_fen: None,
            },
        };
        Self { text, source, games: 0, place: Place::START, budget: Budget::new() }
    }

    /// Adds the next game, or its error. False at the end of the file.
    pub fn read_next(&mut self, reading: &mut Reading) -> bool {
        let Some(Attempt { mut game, mut warnings, at, budget }) = self.next_attempt() else {
            return false;
        };
        self.games += 1;
        let problems = warnings.len() + usize::from(game.is_err());
        let spent = budget.spend(budget::GAME + problems * budget::PROBLEM);
        let excess = spent.err().or_else(|| (self.games > MAX_GAMES).then(too_many_games));
        if let Some(error) = excess {
            game = Err(Fault { at, error });
            warnings.clear();
            self.source = Source::Nothing;
        }
        if !warnings.is_empty() || game.is_err() {
            // Each game's lines are counted from here, so the file is not counted again and again.
            let first = warnings.iter().chain(game.as_ref().err()).map(|fault| fault.at).min();
            self.place.advance(&self.text, first.unwrap_or(at));
        }
        reading.warnings.extend(self.problems(warnings));
        match game {
            Ok(record) => reading.games.push(record),
            Err(fault) => reading.errors.extend(self.problems(vec![fault])),
        }
        true
    }

    fn next_attempt(&mut self) -> Option<Attempt> {
        match &mut self.source {
            Source::Json { games, has_version, warning } => {
                let source = games.next()?;
                let bytes = source.as_ref().map_or_else(|fault| fault.at..fault.at, Clone::clone);
                let budget = self.budget.with_bytes(bytes.end);
                let game = source
                    .and_then(|bytes| json::read_game(&self.text, bytes, *has_version, budget));
                let is_last = games.len() == 0;
                let warnings = warning.take_if(|_| is_last).into_iter().collect();
                Some(Attempt { game, warnings, at: bytes.start, budget })
            }
            Source::Moves { cursor, detector, last_fen } => {
                let Some(mut draft) = cursor.next_draft(&self.text, self.budget) else {
                    let game = Err(Fault::new(0, message!("record-no-game")));
                    let attempt =
                        Attempt { game, warnings: Vec::new(), at: 0, budget: self.budget };
                    return (self.games == 0).then_some(attempt);
                };
                if let Some(fen) = last_fen.take() {
                    pdn::complete_null_move(&mut draft, &fen);
                }
                let attempt = read_draft(draft, detector);
                let cut_short = attempt.game.as_ref().ok().filter(|_| cursor.is_within_game());
                *last_fen = cut_short.map(|record| record.game().fen());
                Some(attempt)
            }
            Source::Nothing => None,
        }
    }

    /// The faults of the present game with their lines and columns, in the order of the file.
    fn problems(&self, faults: Vec<Fault>) -> Vec<Problem> {
        let mut ordered: Vec<Fault> = Vec::new();
        for fault in faults {
            ordered.insert(ordered.partition_point(|other| other.at <= fault.at), fault);
        }
        let mut place = self.place;
        let problem = |fault: Fault| {
            place.advance(&self.text, fault.at);
            Problem { game: self.games, line: place.line, column: place.column, cause: fault.error }
        };
        ordered.into_iter().map(problem).collect()
    }
}

fn read_draft(mut draft: Draft, detector: &mut Detector) -> Attempt {
    let read = match draft.fault.take() {
        Some(fault) => Err(fault),
        None => detector.read(&draft),
    };
    let doubts = draft.doubts.into_iter().map(|(at, message)| Fault::new(at, message));
    let mut warnings: Vec<_> = doubts.collect();
    let game = read.map(|(record, assumptions)| {
        warnings.extend(assumptions);
        record
    });
    Attempt { game, warnings, at: draft.at, budget: draft.budget }
}

/// A byte of the file, with its line and column.
#[derive(Clone, Copy)]
struct Place {
    at: usize,
    line: usize,
    column: usize,
}

impl Place {
    const START: Self = Self { at: 0, line: 1, column: 1 };

    fn advance(&mut self, text: &str, to: usize) {
        for letter in text.get(self.at..to).unwrap_or_default().chars() {
            if letter == '\n' {
                self.line += 1;
                self.column = 1;
            } else {
                self.column += 1;
            }
        }
        self.at = self.at.max(to);
    }
}
