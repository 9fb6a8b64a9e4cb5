//! Self-play games on disk. A file is a run of games, so a cut one only loses its last.

use std::path::Path;

use anyhow::{Context, Result};

/// The score of a move that was chosen at random.
pub const RANDOM: i16 = i16::MIN;

pub struct Played {
    /// What `starts::start` takes.
    pub start: u32,
    /// For the first seat: 1, 0 or -1.
    pub result: i16,
    /// Each move, packed, and the search's score for its mover.
    pub plies: Vec<(u16, i16)>,
}

impl Played {
    /// As little-endian 16-bit words: the start (2), the result, the number of plies, the plies.
    pub fn to_bytes(&self) -> Vec<u8> {
        let start = [self.start as u16, (self.start >> 16) as u16];
        let head = start.into_iter().chain([self.result as u16, self.plies.len() as u16]);
        let plies = self.plies.iter().flat_map(|&(packed, score)| [packed, score as u16]);
        head.chain(plies).flat_map(u16::to_le_bytes).collect()
    }
}

/// The whole games in a file.
pub fn read(path: &Path) -> Result<Vec<Played>> {
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let words: Vec<_> = bytes.as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair)).collect();
    let (mut rest, mut games) = (words.as_slice(), Vec::new());
    while let &[low, high, result, count, ref after @ ..] = rest
        && let Some((plies, after)) = after.split_at_checked(usize::from(count) * 2)
    {
        let plies =
            plies.as_chunks().0.iter().map(|&[packed, score]| (packed, score as i16)).collect();
        let start = u32::from(low) | u32::from(high) << 16;
        games.push(Played { start, result: result as i16, plies });
        rest = after;
    }
    Ok(games)
}
