//! Self-play games on disk. A file is a run of games, so a cut one only loses its last.

use std::fs::File;
use std::path::Path;

use anyhow::{Context, Result};
use memmap2::Mmap;

/// The score of a move that was chosen at random.
pub const RANDOM: i16 = i16::MIN;
/// Stands among the plies for taking the last move back. No move packs to 0.
pub const TAKE_BACK: (u16, i16) = (0, RANDOM);
/// The bytes before a game's plies, and those of one ply.
const HEAD: usize = 8;
const PLY: usize = 4;

#[derive(Debug, PartialEq)]
pub struct Played {
    /// What `starts::start` takes.
    pub start: u32,
    /// For the first seat: 1, 0 or -1.
    pub result: i16,
    /// Each move, packed, and the search's score for its mover. Side lines are taken back.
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

/// The whole games in a file. They stay on disk until they are asked for.
pub struct GameFile {
    bytes: Mmap,
    /// Where each game begins, and then where the last one ends.
    offsets: Vec<usize>,
}

impl GameFile {
    pub fn open(path: &Path) -> Result<Self> {
        // SAFETY: the trainer never changes a whole game once it is written.
        let bytes = File::open(path).and_then(|file| unsafe { Mmap::map(&file) });
        let bytes = bytes.with_context(|| format!("cannot read {}", path.display()))?;
        let next = |&at: &usize| {
            let count = bytes.get(at + HEAD - 2..)?.first_chunk()?;
            let end = at + HEAD + PLY * usize::from(u16::from_le_bytes(*count));
            (end <= bytes.len()).then_some(end)
        };
        let offsets = std::iter::successors(Some(0), next).collect();
        Ok(Self { bytes, offsets })
    }

    pub fn count(&self) -> usize {
        self.offsets.len() - 1
    }

    /// The file's length without a last game that was cut.
    pub fn whole_bytes(&self) -> usize {
        self.offsets[self.count()]
    }

    pub fn game(&self, index: usize) -> Played {
        let bytes = &self.bytes[self.offsets[index]..self.offsets[index + 1]];
        let word = |at: usize| u16::from_le_bytes([bytes[at], bytes[at + 1]]);
        let plies = (HEAD..bytes.len()).step_by(PLY).map(|at| (word(at), word(at + 2) as i16));
        Played {
            start: u32::from(word(0)) | u32::from(word(2)) << 16,
            result: word(4) as i16,
            plies: plies.collect(),
        }
    }
}
