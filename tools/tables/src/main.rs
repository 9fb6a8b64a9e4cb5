//! Makes the endgame tables and the opening books in weights/. docs/engine.md describes them.

mod book;
mod distances;
mod runs;
mod solver;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::{Parser, Subcommand};
use hansu::games::draughts::rules::{Draughts, RuleSet};
use hansu::games::janggi::rules::Janggi;
use hansu::variants::with_tactics;
use hansu::{Game, Variant};

/// The bounds on the plies to a conversion. To make progress, a search must see from one to the next,
/// and it sees less far where kings fly. Closer bounds make a larger table.
const FLYING_BOUNDS: [u8; 7] = [4, 8, 12, 16, 20, 24, 28];
const STEPPING_BOUNDS: [u8; 7] = [8, 16, 24, 32, 44, 60, 80];

#[derive(Parser)]
#[command(bin_name = "./build.sh tables", about = "Makes the endgame tables and the opening books")]
struct Command {
    #[arg(long, global = true, default_value = "weights")]
    folder: PathBuf,
    #[command(subcommand)]
    what: What,
}

#[derive(Subcommand)]
enum What {
    /// Solves a draughts variant's table of wins, draws and losses
    Results { variant: Variant },
    /// Solves a draughts variant's table of distances to the end
    Distances { variant: Variant },
    /// Adds to opening books until each holds enough positions. Resumes if cut
    Book {
        /// Every two-player variant if left out
        variants: Vec<Variant>,
        #[arg(long, default_value_t = 100)]
        positions: usize,
        /// For each position
        #[arg(long, default_value_t = 1_000_000, value_parser = clap::value_parser!(u64).range(1..1 << 40))]
        nodes: u64,
    },
}

/// A family of games whose endings may be solved.
trait Solvable {
    fn results(&self) -> Result<Vec<u8>> {
        bail!("this game has no endgame tables")
    }

    fn distances(&self) -> Result<Vec<u8>> {
        bail!("this game has no endgame tables")
    }
}

impl<L> Solvable for Janggi<L> {}

impl<S: RuleSet> Solvable for Draughts<S> {
    fn results(&self) -> Result<Vec<u8>> {
        let bounds = if self.spec().flying_kings { FLYING_BOUNDS } else { STEPPING_BOUNDS };
        runs::write(&solver::solve(*self), bounds)
    }

    fn distances(&self) -> Result<Vec<u8>> {
        distances::solve(self)
    }
}

fn main() -> Result<()> {
    let Command { folder, what } = Command::parse();
    let tables = |variant: Variant| {
        variant.info().endgame.with_context(|| format!("{variant} has no endgame tables"))
    };
    match what {
        What::Results { variant } => {
            let file = folder.join(tables(variant)?.results).with_extension("bin");
            let game = Game::new(variant);
            save(&file, &with_tactics!(game.any_history(), it => it.rules.results())?)
        }
        What::Distances { variant } => {
            let name = format!("{variant}-endgame");
            let is_own = tables(variant)?.distances == Some(&name);
            ensure!(is_own, "{variant} has no table of distances of its own");
            let game = Game::new(variant);
            let table = with_tactics!(game.any_history(), it => it.rules.distances())?;
            save(&folder.join(name).with_extension("bin"), &table)
        }
        What::Book { mut variants, positions, nodes } => {
            let is_for_two = |variant: &Variant| variant.info().network.is_some();
            if variants.is_empty() {
                variants.extend(Variant::ALL.iter().copied().filter(is_for_two));
            }
            for variant in variants {
                ensure!(is_for_two(&variant), "{variant} cannot have a book");
                book::fill(variant, &folder, positions, nodes)?;
            }
            Ok(())
        }
    }
}

/// Writes a file whole or not at all.
fn save(path: &Path, bytes: &[u8]) -> Result<()> {
    let draft = path.with_extension("draft");
    std::fs::write(&draft, bytes).with_context(|| format!("cannot write {}", draft.display()))?;
    Ok(std::fs::rename(draft, path)?)
}
