//! Reads a file game by game.

use serde::{Deserialize, Serialize};

use super::detect::Detector;
use super::draft::{Defaults, Draft, Fault};
use super::json::{self, GameSource, JsonFile};
use super::scanner::next_draft;
use super::tree::Record;
use crate::core::error::Error;
use crate::core::message::message;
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
}

/// What is left to read.
enum Source {
    /// PDN, GIB and the like, from byte `at`.
    Moves {
        at: usize,
        detector: Detector,
    },
    Json {
        games: std::vec::IntoIter<GameSource>,
        has_version: bool,
        warning: Option<Fault>,
    },
}

/// A game or the reason why it is lost, and the warnings on it.
type Attempt = (Result<Record, Fault>, Vec<Fault>);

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
            None => Source::Moves { at: 0, detector: Detector::new(defaults) },
        };
        Self { text, source, games: 0, place: Place::START }
    }

    /// Adds the next game, or its error. False at the end of the file.
    pub fn read_next(&mut self, reading: &mut Reading) -> bool {
        let Some((game, warnings)) = self.next_attempt() else { return false };
        self.games += 1;
        reading.warnings.extend(warnings.into_iter().map(|fault| self.problem(fault)));
        match game {
            Ok(record) => reading.games.push(record),
            Err(fault) => reading.errors.push(self.problem(fault)),
        }
        true
    }

    fn next_attempt(&mut self) -> Option<Attempt> {
        match &mut self.source {
            Source::Json { games, has_version, warning } => {
                let source = games.next()?;
                let game =
                    source.and_then(|bytes| json::read_game(&self.text, bytes, *has_version));
                let is_last = games.len() == 0;
                Some((game, warning.take_if(|_| is_last).into_iter().collect()))
            }
            Source::Moves { at, detector } => match next_draft(&self.text, at) {
                Some(draft) => Some(read_draft(draft, detector)),
                None if self.games > 0 => None,
                None => Some((Err(Fault::new(0, message!("record-no-game"))), Vec::new())),
            },
        }
    }

    fn problem(&mut self, fault: Fault) -> Problem {
        self.place.advance(&self.text, fault.at);
        let Place { line, column, .. } = self.place;
        Problem { game: self.games, line, column, cause: fault.error }
    }
}

fn read_draft(mut draft: Draft, detector: &mut Detector) -> Attempt {
    let read = match draft.fault.take() {
        Some(fault) => Err(fault),
        None => detector.read(&draft),
    };
    let title = draft.doubtful_title.map(|at| Fault::new(at, message!("record-title-skipped")));
    let mut warnings = Vec::from_iter(title);
    let game = read.map(|(record, assumptions)| {
        warnings.extend(assumptions);
        record
    });
    (game, warnings)
}

/// A byte of the file, with its line and column. Problems come in the order of the file, so it is
/// counted through only once.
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
