//! Which variant a record is of: what its tags say, or else which rules make the file legal.

mod clue;
mod tally;

use super::draft::{Defaults, Draft};
use super::replay::{Attempt, replay};
use crate::variants::Variant;
use clue::Clue;
pub(super) use clue::fits_name;
use tally::Survey;

/// Replays the games of one file, each under the variant that it most likely is.
pub(super) struct Detector {
    defaults: Defaults,
    /// Made when the first game comes whose variant must be guessed.
    survey: Option<Survey>,
    /// The variant of the last game that could be read.
    previous: Option<Variant>,
}

impl Detector {
    pub fn new(defaults: Defaults) -> Self {
        Self { defaults, survey: None, previous: None }
    }

    pub fn read(&mut self, draft: &Draft) -> Attempt {
        let defaults = &self.defaults;
        let clue = match Clue::of(draft, defaults)? {
            // The parts of one game are of one variant.
            Clue::Style(_) if draft.continues && self.previous.is_some() => Clue::None,
            clue => clue,
        };
        let attempt = match (clue, self.previous) {
            (Clue::Variant(variant), _) | (Clue::None, Some(variant)) => {
                replay(draft, variant, defaults)
            }
            (clue, _) => {
                let survey = self.survey.get_or_insert_with(|| Survey::new(draft, defaults));
                let style = match clue {
                    Clue::Style(style) => style,
                    _ => survey.usual_style(),
                };
                survey.tally(style).read(draft, defaults)
            }
        };
        attempt.inspect(|(record, _)| self.previous = Some(record.variant()))
    }
}
