//! Janggi, in which no pieces stack.

use crate::core::error::Result;
use crate::core::info::{Definition, Detection, MoveStyle, VariantInfo};
use crate::games::janggi::definition::{About, info};
use crate::games::janggi::notation::options::{self, JanggiOptions};
use crate::games::janggi::rules::{self, Flat, Stacking};

pub struct Janggi;

impl Definition for Janggi {
    type Rules = rules::Janggi<Flat>;

    const INFO: VariantInfo = info::<Flat>(About {
        link_number: 5,
        options: options::OF_JANGGI,
        detection: Detection {
            names: &["장기"],
            guess: Some((MoveStyle::Lettered, 4)),
            is_rare_guess: false,
        },
        network: "janggi",
        has_puzzles: true,
    });

    fn rules(given: JanggiOptions) -> Result<Self::Rules> {
        Ok(given.rules(Stacking::NEVER))
    }
}
