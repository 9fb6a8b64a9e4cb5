//! Trains the evaluation networks by self-play. docs/engine.md describes the method.

mod adam;
mod corpus;
mod duel;
mod fit;
mod games;
mod model;
mod pass;
mod player;
mod samples;
mod selfplay;
mod starts;
mod targets;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::{Args, Parser, Subcommand};

use corpus::Corpus;
use fit::Recipe;
use player::Strength;

#[derive(Parser)]
#[command(bin_name = "./build.sh train", about = "Trains an evaluation network by self-play")]
struct Command {
    #[arg(value_parser = starts::networks())]
    network: String,
    #[arg(long, global = true, default_value_t = 1)]
    seed: u64,
    #[command(subcommand)]
    step: Step,
}

#[derive(Subcommand)]
enum Step {
    /// Plays, fits and duels in turn, and puts each better network in weights/. Resumes if cut
    Run(Run),
    /// Adds self-play games to a file until it holds enough
    Play {
        file: PathBuf,
        /// The network that plays; the hand-written weights if left out
        #[arg(long)]
        weights: Option<PathBuf>,
        #[command(flatten)]
        work: Work,
    },
    /// Fits a network to files of games
    Fit {
        out: PathBuf,
        #[arg(required = true)]
        files: Vec<PathBuf>,
        /// A network to go on from
        #[arg(long)]
        from: Option<PathBuf>,
        #[command(flatten)]
        recipe: Recipe,
    },
    /// Plays one network against another, or against the hand-written weights
    Duel {
        first: PathBuf,
        second: Option<PathBuf>,
        /// The second's nodes. For equal time, give each its share by the benchmark's speeds
        #[arg(long, value_parser = clap::value_parser!(u64).range(1..1 << 40))]
        second_nodes: Option<u64>,
        #[command(flatten)]
        work: Work,
    },
}

#[derive(Args)]
struct Work {
    #[arg(long, default_value_t = 10_000, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// For each move
    #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u64).range(1..1 << 40))]
    nodes: u64,
}

#[derive(Args)]
struct Run {
    /// The last generation to make
    #[arg(long, default_value_t = 1)]
    generations: u32,
    /// How many generations' games a network is fitted to
    #[arg(long, default_value_t = 4)]
    window: u32,
    /// The length of the duel that a new network must not lose
    #[arg(long, default_value_t = 400, value_parser = clap::value_parser!(u32).range(2..))]
    duel: u32,
    /// Where games and each generation's network are kept
    #[arg(long, default_value = ".cache/train")]
    folder: PathBuf,
    /// Where the best networks are
    #[arg(long, default_value = "weights")]
    best: PathBuf,
    #[command(flatten)]
    work: Work,
    #[command(flatten)]
    recipe: Recipe,
}

fn main() -> Result<()> {
    let Command { network: name, seed, step } = Command::parse();
    match step {
        Step::Run(run) => {
            (1..=run.generations).try_for_each(|at| generation(&name, at, &run, seed))
        }
        Step::Play { file, weights, work } => {
            let strength = Strength::new(&name, weights.as_deref(), work.nodes)?;
            selfplay::fill(&name, &strength, seed, work.games.into(), &file)
        }
        Step::Fit { out, files, from, recipe } => {
            save(&out, &fitted(&name, &files, from.as_deref(), &recipe, seed)?)
        }
        Step::Duel { first, second, second_nodes, work } => {
            let first = Strength::new(&name, Some(&first), work.nodes)?;
            let second =
                Strength::new(&name, second.as_deref(), second_nodes.unwrap_or(work.nodes))?;
            println!("{}", duel::duel(&name, &first, &second, work.games));
            Ok(())
        }
    }
}

fn fitted(
    name: &str,
    files: &[PathBuf],
    from: Option<&Path>,
    recipe: &Recipe,
    seed: u64,
) -> Result<Vec<u8>> {
    ensure!(model::Model::is_width(recipe.width), "the width must be a multiple of 32, up to 512");
    let earlier =
        from.map(|path| player::load(name, path)).transpose()?.map(|(weights, _)| weights);
    let corpus = Corpus::open(name, files, recipe.blend)?;
    Ok(fit::fit(&corpus, earlier.as_ref(), recipe, seed).to_bytes())
}

/// Writes a file whole or not at all.
fn save(path: &Path, bytes: &[u8]) -> Result<()> {
    let draft = path.with_extension("draft");
    std::fs::write(&draft, bytes)?;
    Ok(std::fs::rename(draft, path)?)
}

/// A generation is done once its duel is written down.
fn generation(name: &str, number: u32, run: &Run, seed: u64) -> Result<()> {
    let folder = run.folder.join(name);
    let file = |number: u32, kind: &str| folder.join(format!("{number}.{kind}"));
    if file(number, "txt").exists() {
        return Ok(());
    }
    std::fs::create_dir_all(&folder)?;
    std::fs::create_dir_all(&run.best)?;
    let best = run.best.join(format!("{name}.bin"));
    let holder = best.exists().then_some(best.as_path());
    let champion = Strength::new(name, holder, run.work.nodes)?;
    let seed = seed << 32 | u64::from(number);
    selfplay::fill(name, &champion, seed, run.work.games.into(), &file(number, "games"))?;

    let recent = (1..=number).rev().take(run.window as usize).map(|at| file(at, "games"));
    let bytes = fitted(name, &recent.collect::<Vec<_>>(), holder, &run.recipe, seed)?;
    save(&file(number, "bin"), &bytes)?;

    let challenger = Strength::new(name, Some(&file(number, "bin")), run.work.nodes)?;
    let tally = duel::duel(name, &challenger, &champion, run.duel);
    if tally.share() >= 0.5 {
        save(&best, &bytes)?;
    }
    println!("{name}, generation {number}: {tally}");
    save(&file(number, "txt"), format!("{tally}\n").as_bytes())
}
