//! Mines self-play games for puzzles. docs/coach.md describes the method.

mod collection;
mod forcing;
mod mine;
mod proof;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Parser;
use hansu::Variant;

use collection::Collection;

#[derive(Parser)]
#[command(bin_name = "./build.sh puzzles", about = "Mines self-play games for puzzles")]
struct Command {
    /// Every two-player variant if left out
    variants: Vec<Variant>,
    /// Adds to each variant's file until it holds this many
    #[arg(long, default_value_t = 120)]
    count: usize,
    /// For the deeper search that proves each move of a solution
    #[arg(long, default_value_t = 100_000, value_parser = clap::value_parser!(u64).range(1000..1 << 40))]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long, default_value = "www/puzzles")]
    folder: PathBuf,
}

fn main() -> Result<()> {
    let Command { mut variants, count, nodes, seed, folder } = Command::parse();
    // The proofs need the search for two players, and each variant that uses it has a network.
    let can_be_mined = |variant: &Variant| variant.info().network.is_some();
    if variants.is_empty() {
        variants.extend(Variant::ALL.iter().copied().filter(can_be_mined));
    }
    for variant in &variants {
        ensure!(can_be_mined(variant), "{variant} has no puzzles");
    }
    std::fs::create_dir_all(&folder)?;
    for variant in variants {
        let mut collection = Collection::open(variant, &folder, count)?;
        let games = mine::fill(variant, &mut collection, nodes, seed)?;
        println!("{variant}: {} puzzles, after {games} more games", collection.len());
    }
    Ok(())
}
