//! The rule options of 3D checkers.

use serde::{Deserialize, Serialize};

use crate::core::error::{Error, Result};
use crate::core::message::message;
use crate::core::options::{OptionInfo, OptionValues, RuleOptions};
use crate::games::checkers_3d::rules::Checkers3d;

/// The rule options of 3D checkers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Checkers3dOptions {
    /// 3D checkers: two boards for two players, or four for three or four.
    #[cfg_attr(feature = "wasm", tsify(type = "2 | 4"))]
    pub boards: Option<usize>,
    /// Chinese Checkers and 3D checkers: how many play.
    #[cfg_attr(feature = "wasm", tsify(type = "2 | 3 | 4 | 6"))]
    pub players: Option<usize>,
    /// 3D checkers, 4 players: Black and Green play against Red and Blue.
    pub teams: Option<bool>,
    /// `false` leaves only mate and having no move as automatic endings, and lifts bikjang.
    pub adjudicate: Option<bool>,
}

impl RuleOptions for Checkers3dOptions {}

pub const KNOWN: &[OptionInfo] = &[
    OptionInfo::new("boards", OptionValues::Count { counts: &[2, 4] }),
    OptionInfo::new("players", OptionValues::Count { counts: &[2, 3, 4] }),
    OptionInfo::boolean("teams"),
    OptionInfo::boolean("adjudicate"),
];

impl Checkers3dOptions {
    pub(crate) fn rules(self) -> Result<Checkers3d> {
        let rules = Checkers3d {
            players: self.players.or(self.boards).unwrap_or(2),
            teams: self.teams.unwrap_or(false),
            adjudicate: self.adjudicate.unwrap_or(true),
        };
        if self.boards.is_some_and(|boards| boards != rules.boards())
            || rules.teams && rules.players < 4
        {
            return Err(Error::option(message!("checkers-3d-seating")));
        }
        Ok(rules)
    }

    pub(crate) fn of(rules: &Checkers3d) -> Self {
        Self {
            boards: Some(rules.boards()),
            players: Some(rules.players),
            teams: Some(rules.teams),
            adjudicate: Some(rules.adjudicate),
        }
    }
}
