//! The name of a game's opening.

use std::fmt;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::Game;
use crate::core::catalogue::Lang;
use crate::core::info::OpeningLines;
use crate::core::message::Message;
use crate::variants::Variant;

/// An opening that has a name. It is displayed in English.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Opening(pub(crate) Message);

impl Opening {
    /// Its name in a language.
    pub fn name(&self, lang: Lang) -> String {
        lang.format(&self.0)
    }
}

impl fmt::Display for Opening {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        to.write_str(&self.name(Lang::En))
    }
}

impl Game {
    /// In draughts, the last named position that the game has been in, by any order of moves. In
    /// Janggi, the formations that the sides have built.
    pub fn opening(&self) -> Option<Opening> {
        let timeline = self.timeline();
        let Some(named) = self.variant.info().openings else {
            return timeline.formations().map(Opening);
        };
        let hashes = hashes_of(self.variant, named);
        let index = (0..self.plies() + 1).rev().find_map(|ply| {
            let hash = timeline.hash(ply);
            hashes.iter().position(|&known| known == hash)
        })?;
        Some(Opening(Message::new(named.message).with("line", index + 1)))
    }
}

/// The hash of the position at the end of each line. The lines are played once.
fn hashes_of(variant: Variant, named: &OpeningLines) -> &'static [u64] {
    const VARIANTS: usize = Variant::ALL.len();
    static HASHES: [OnceLock<Vec<u64>>; VARIANTS] = [const { OnceLock::new() }; VARIANTS];
    HASHES[variant as usize].get_or_init(|| {
        let mut hashes = Vec::new();
        for line in named.lines.split(',').filter(|line| !line.is_empty()) {
            let mut game = Game::new(variant);
            for mv in line.split(' ') {
                game.advance(mv).expect("a named line is legal");
            }
            hashes.push(game.timeline().hash(game.plies()));
        }
        hashes
    })
}
