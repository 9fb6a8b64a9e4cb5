//! The opening books. Each is made for one variant, under its default rules.
//!
//! A book is text: a header, and then a row for each position. A row has `Game::key`, the depth that
//! was searched, and the best moves, each as its id and its score. Tabs part them. It holds no hash and
//! nothing of a network, so it outlasts any change to the engine.

use std::fmt;

use super::limits::Limits;
use super::suggest::BestLines;
use super::suggestion::Line;
use crate::core::{Random, mix};
use crate::game::Game;
use crate::variants::Variant;

pub const HEADER: &str = "Hansu opening book, version 1";

/// A move is played if its score is this near to the best.
const MARGIN: i32 = 15;

/// The name of a variant's book in `weights/`. It need not have one.
pub fn name(variant: Variant) -> String {
    format!("{variant}-book")
}

/// A row, without its key.
pub struct Entry {
    pub depth: u32,
    /// Ids and scores, best first. There is at least one.
    pub moves: Vec<(String, i32)>,
}

impl Entry {
    pub fn read(text: &str) -> Option<Self> {
        let (depth, moves) = text.split_once('\t')?;
        let moves = moves.split('\t').map(|field| {
            let (id, score) = field.split_once(' ')?;
            Some((id.to_owned(), score.parse().ok()?))
        });
        Some(Self { depth: depth.parse().ok()?, moves: moves.collect::<Option<_>>()? })
    }

    /// The moves that are nearly as good as the best.
    pub fn playable(&self) -> &[(String, i32)] {
        let least = self.moves[0].1 - MARGIN;
        &self.moves[..self.moves.partition_point(|&(_, score)| score >= least)]
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}", self.depth)?;
        self.moves.iter().try_for_each(|(id, score)| write!(formatter, "\t{id} {score}"))
    }
}

/// The book's moves for a game, with the one that the seed picks first. If `wanted` has any ids, only
/// those are played.
pub(crate) fn look_up(
    book: &[u8],
    game: &Game,
    wanted: &[String],
    limits: &Limits,
) -> Option<BestLines> {
    let (key, variant) = (game.key(), game.variant());
    let mut rows = std::str::from_utf8(book).ok()?.strip_prefix(HEADER)?.lines();
    let entry = Entry::read(rows.find_map(|row| row.strip_prefix(&key)?.strip_prefix('\t'))?)?;
    // The book knows nothing of other rules, or of a repetition that is under way.
    let has_repeated = (0..game.plies()).any(|ply| game.key_at(ply) == key);
    if has_repeated || game.rules() != Game::new(variant).rules() {
        return None;
    }
    let line = |(id, score): &(String, i32)| {
        let mut after = game.clone();
        let is_wanted = wanted.is_empty() || wanted.contains(id);
        let played = after.play(id).ok().filter(|_| is_wanted && !after.is_over())?;
        Some(Line { moves: vec![played], score: *score, mate: None, proven: None })
    };
    let mut lines: Vec<_> = entry.playable().iter().filter_map(line).collect();
    if lines.is_empty() {
        return None;
    }
    // One seed for a whole game must not draw the same number at every move.
    let picked = Random::new(limits.seed ^ mix(game.plies() as u64)).below(lines.len());
    lines[..=picked].rotate_right(1);
    lines.truncate(limits.lines.max(1));
    Some(BestLines { lines, proven: None, depth: entry.depth, nodes: 0 })
}
