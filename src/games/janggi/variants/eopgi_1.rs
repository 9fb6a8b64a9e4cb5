//! Eopgi Janggi 1: pieces stack from the first move, and soldiers give no check.

use crate::core::error::Result;
use crate::core::info::{Definition, Detection, MoveStyle, VariantInfo};
use crate::games::janggi::definition::{About, info};
use crate::games::janggi::notation::options::{self, JanggiOptions};
use crate::games::janggi::rules::{self, Stacked, Stacking};

pub struct Eopgi1;

const STACKING: Stacking = Stacking {
    opens_at: 0,
    cannon_pairs: false,
    soldiers_check: false,
    soldier_approach: false,
    guards: false,
    soldier_retreat: false,
    restack: false,
};

impl Definition for Eopgi1 {
    type Rules = rules::Janggi<Stacked>;

    const INFO: VariantInfo = info::<Stacked>(About {
        link_number: 6,
        options: &options::of_eopgi(&STACKING),
        detection: Detection {
            names: &["업기장기 1"],
            guess: Some((MoveStyle::Stacking, 2)),
            is_rare_guess: false,
        },
        network: "eopgi",
        has_puzzles: true,
    });

    fn rules(given: JanggiOptions) -> Result<Self::Rules> {
        Ok(given.rules(STACKING))
    }
}
