//! Makes the endgame tables in weights/. docs/engine.md describes the method.

mod distances;

use std::path::Path;

use anyhow::{Result, ensure};
use clap::Parser;
use hansu::variants::with_tactics;
use hansu::{Game, Variant};

use distances::Solvable;

#[derive(Parser)]
#[command(bin_name = "./build.sh tables", about = "Makes an endgame table")]
enum Command {
    /// Solves a draughts variant's table of distances to the end
    Distances { variant: Variant },
}

fn main() -> Result<()> {
    let Command::Distances { variant } = Command::parse();
    let file = format!("{variant}-endgame");
    let is_own = variant.info().endgame.is_some_and(|table| table.name == file);
    ensure!(is_own, "{variant} has no endgame table of its own");
    let table = with_tactics!(Game::new(variant).any_history(), history => history.rules.solve())?;
    Ok(std::fs::write(Path::new("weights").join(file).with_extension("bin"), table)?)
}
