//! One variant's file of puzzles. It only grows, so players' progress keeps its meaning.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use hansu::Variant;
use serde_json::{Value, json};

use crate::proof::Puzzle;

const VERSION: u32 = 1;
/// The largest share, in percent, of puzzles in one, two and three moves. Short ones abound.
const SHARES: [usize; 3] = [15, 55, 45];

pub struct Collection {
    variant: Variant,
    path: PathBuf,
    puzzles: Vec<Value>,
    wanted: usize,
}

impl Collection {
    pub fn open(variant: Variant, folder: &Path, wanted: usize) -> Result<Self> {
        let path = folder.join(format!("{variant}.json"));
        let puzzles = if path.exists() { read(&path) } else { Ok(Vec::new()) };
        let puzzles = puzzles.with_context(|| format!("cannot read {}", path.display()))?;
        Ok(Self { variant, path, puzzles, wanted })
    }

    pub fn len(&self) -> usize {
        self.puzzles.len()
    }

    pub fn is_full(&self) -> bool {
        self.len() >= self.wanted
    }

    /// Whether there is room for a puzzle in this many moves of the solver.
    pub fn wants(&self, moves: usize) -> bool {
        let is_alike =
            |puzzle: &&Value| puzzle["solution"].as_array().map(Vec::len) == Some(2 * moves - 1);
        let alike = self.puzzles.iter().filter(is_alike).count();
        SHARES.get(moves - 1).is_none_or(|share| alike * 100 < share * self.wanted)
    }

    pub fn has(&self, fen: &str) -> bool {
        let id = self.id(fen);
        self.puzzles.iter().any(|puzzle| puzzle["id"] == id)
    }

    /// FNV-1a of the variant and the position, without the counts of moves.
    fn id(&self, fen: &str) -> String {
        let fields = fen.split(' ').filter(|field| field.parse::<u32>().is_err());
        let bytes = self.variant.name().bytes().chain(fields.flat_map(str::bytes));
        let hash = bytes.fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        });
        format!("{:010x}", (hash ^ hash >> 40) & 0xff_ffff_ffff)
    }

    /// Saves at once, easiest first and one to a line, so that a run may be cut.
    pub fn add(&mut self, puzzle: Puzzle) -> Result<()> {
        self.puzzles.push(json!({
            "id": self.id(&puzzle.fen),
            "fen": puzzle.fen,
            "solution": puzzle.solution,
            "themes": puzzle.themes.iter().map(|theme| theme.name()).collect::<Vec<_>>(),
            "estimatedDifficulty": puzzle.difficulty,
        }));
        self.puzzles.sort_by_key(|puzzle| puzzle["estimatedDifficulty"].as_u64());
        let lines: Vec<_> = self.puzzles.iter().map(Value::to_string).collect();
        let lines = lines.join(",\n");
        let draft = self.path.with_extension("draft");
        std::fs::write(
            &draft,
            format!("{{\"version\":{VERSION},\"rules\":{{}},\"puzzles\":[\n{lines}\n]}}\n"),
        )?;
        Ok(std::fs::rename(draft, &self.path)?)
    }
}

fn read(path: &Path) -> Result<Vec<Value>> {
    let file: Value = serde_json::from_str(&std::fs::read_to_string(path)?)?;
    ensure!(file["version"] == VERSION, "its version is not {VERSION}");
    file["puzzles"].as_array().cloned().context("it has no list of puzzles")
}
