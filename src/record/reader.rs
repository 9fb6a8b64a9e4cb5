//! Reads a file game by game.

use serde::{Deserialize, Serialize};

use super::detect::Detector;
use super::draft::{Defaults, Fault};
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

/// Reads PDN, GIB, Janggi PGN or a bare list of moves. `variant` is for games whose tags name none.
pub fn read_games(text: &str, variant: Option<Variant>) -> Reading {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let mut reader = Reader::new(text, Defaults { variant, ..Defaults::default() });
    let mut reading = Reading::default();
    while reader.read_next(&mut reading) {}
    reading
}

pub(crate) struct Reader {
    text: String,
    at: usize,
    games: usize,
    place: Place,
    detector: Detector,
}

impl Reader {
    /// Lines must end in `\n`.
    pub fn new(text: String, defaults: Defaults) -> Self {
        let place = Place { at: 0, line: 1, column: 1 };
        let detector = Detector::new(defaults);
        Self { text, at: 0, games: 0, place, detector }
    }

    /// Adds the next game, or its error. False at the end of the file.
    pub fn read_next(&mut self, reading: &mut Reading) -> bool {
        self.games += 1;
        let mut draft = next_draft(&self.text, &mut self.at);
        let attempt = match &mut draft {
            Some(draft) => match draft.fault.take() {
                Some(fault) => Err(fault),
                None => self.detector.read(draft),
            },
            None if self.games > 1 => return false,
            None => Err(Fault::new(0, message!("record-no-game"))),
        };
        let mut problem = |Fault { at, error }| {
            self.place.advance(&self.text, at);
            Problem {
                game: self.games,
                line: self.place.line,
                column: self.place.column,
                cause: error,
            }
        };
        if let Some(at) = draft.and_then(|draft| draft.doubtful_title) {
            let message = message!("record-title-skipped");
            reading.warnings.push(problem(Fault::new(at, message)));
        }
        match attempt {
            Ok((record, warnings)) => {
                reading.games.push(record);
                reading.warnings.extend(warnings.into_iter().map(problem));
            }
            Err(fault) => reading.errors.push(problem(fault)),
        }
        true
    }
}

/// Problems come in the order of the file, so it is counted through only once.
struct Place {
    at: usize,
    line: usize,
    column: usize,
}

impl Place {
    fn advance(&mut self, text: &str, to: usize) {
        for letter in text.get(self.at..to).unwrap_or_default().chars() {
            (self.line, self.column) =
                if letter == '\n' { (self.line + 1, 1) } else { (self.line, self.column + 1) };
        }
        self.at = self.at.max(to);
    }
}
