//! The rule options of Chinese Checkers.

use serde::{Deserialize, Serialize};

use crate::core::error::{Error, Result};
use crate::core::message::message;
use crate::core::options::{OptionInfo, OptionValues, RuleOptions};
use crate::games::chinese_checkers::rules::{ChineseCheckers, SEATINGS};

/// The rule options of Chinese Checkers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[non_exhaustive]
pub struct ChineseCheckersOptions {
    /// Chinese Checkers and 3D checkers: how many play.
    #[cfg_attr(feature = "wasm", tsify(type = "2 | 3 | 4 | 6"))]
    pub players: Option<usize>,
    /// Chinese Checkers, 4 or 6 players: opposite players are partners.
    pub teams: Option<bool>,
    /// Chinese Checkers: after the first has finished, the rest play on for places.
    pub play_on: Option<bool>,
    /// `false` leaves only mate and having no move as automatic endings, and lifts bikjang.
    pub adjudicate: Option<bool>,
}

impl RuleOptions for ChineseCheckersOptions {}

pub const KNOWN: &[OptionInfo] = &[
    OptionInfo::new("players", OptionValues::Count { counts: &[2, 3, 4, 6] }),
    OptionInfo::boolean("teams"),
    OptionInfo::boolean("playOn"),
    OptionInfo { ignored: true, ..OptionInfo::boolean("adjudicate") },
];

impl ChineseCheckersOptions {
    pub(crate) fn rules(self) -> Result<ChineseCheckers> {
        let chosen = SEATINGS.into_iter().find(|camps| Some(camps.len()) == self.players);
        let rules = ChineseCheckers {
            camps: chosen.unwrap_or(SEATINGS[0]),
            teams: self.teams.unwrap_or(false),
            play_on: self.play_on.unwrap_or(false),
            adjudicate: self.adjudicate.unwrap_or(true),
        };
        if rules.teams && rules.players() < 4 {
            return Err(Error::option(message!("teams-need-players")));
        }
        Ok(rules)
    }

    pub(crate) fn of(rules: &ChineseCheckers) -> Self {
        Self {
            players: Some(rules.players()),
            teams: Some(rules.teams),
            play_on: Some(rules.play_on),
            adjudicate: Some(rules.adjudicate),
        }
    }
}
