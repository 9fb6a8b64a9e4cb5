//! Eopgi Janggi 2: pieces stack from a side's fourth move, and even two cannons do.

use crate::core::error::Result;
use crate::core::info::{Definition, Detection, MoveStyle, VariantInfo};
use crate::games::janggi::definition::{About, info};
use crate::games::janggi::notation::options::{self, JanggiOptions};
use crate::games::janggi::rules::{self, Stacked, Stacking};

pub struct Eopgi2;

const STACKING: Stacking = Stacking {
    opens_at: 6,
    cannon_pairs: true,
    soldiers_check: true,
    soldier_approach: false,
    guards: false,
    soldier_retreat: false,
    restack: false,
};

impl Definition for Eopgi2 {
    type Rules = rules::Janggi<Stacked>;

    const INFO: VariantInfo = info::<Stacked>(About {
        link_number: 7,
        options: &options::of_eopgi(&STACKING),
        detection: Detection {
            names: &["업기장기 2"],
            guess: Some((MoveStyle::Stacking, 1)),
            is_rare_guess: false,
        },
        network: "eopgi",
        has_puzzles: true,
    });

    fn rules(given: JanggiOptions) -> Result<Self::Rules> {
        Ok(given.rules(STACKING))
    }
}
