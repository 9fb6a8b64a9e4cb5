//! Quick games, in which every move that could have been played is tried as the slip.

use anyhow::Result;
use hansu::core::{Random, mix};
use hansu::variants::with_tactics;
use hansu::{Engine, Game, Limits, Options, Variant};

use crate::collection::Collection;
use crate::forcing::{self, Leads};
use crate::proof::{Goal, Prover};

const PLAY_NODES: u64 = 400;
const MAX_PLIES: usize = 160;
/// The first plies are random, and so is one later move in `WHIM`.
const OPENING: usize = 6;
const WHIM: usize = 16;
/// The plies between two puzzles from one game, so that they are not alike.
const GAP: usize = 24;
/// How many slips in one position go to the proof, since they mostly allow the same blow.
const TRIES: usize = 2;

/// Plays until the collection is full, and returns the number of games.
pub fn fill(variant: Variant, collection: &mut Collection, nodes: u64, seed: u64) -> Result<usize> {
    // A run that goes on from a file must not play the same games again.
    let mut random = Random::new(mix(seed) ^ collection.len() as u64);
    let goal = if Game::new(variant).points().is_some() { Goal::Mate } else { Goal::Shot };
    let (mut prover, mut games) = (Prover { engine: Engine::default(), goal, nodes }, 0);
    while !collection.is_full() {
        play(start(variant, &mut random)?, &mut prover, collection, &mut random)?;
        games += 1;
    }
    Ok(games)
}

fn start(variant: Variant, random: &mut Random) -> Result<Game> {
    let setups = variant.info().setups;
    let mut options = Options::default();
    if !setups.is_empty() {
        let mut setup = || setups[random.below(setups.len())];
        options = options.setup(setup(), setup());
    }
    Ok(Game::with_options(variant, options)?)
}

fn play(
    mut game: Game,
    prover: &mut Prover,
    collection: &mut Collection,
    random: &mut Random,
) -> Result<()> {
    let mut next_puzzle = 2 * OPENING;
    while !game.is_over() && game.plies() < MAX_PLIES && !collection.is_full() {
        let mut limits = Limits::nodes(PLAY_NODES);
        limits.seed = random.bits();
        let found = prover.engine.suggest(&game, &limits)?;
        let score = found.lines[0].score;
        if score.abs() > prover.goal.decided() {
            break;
        }
        // A solver who is ahead already wins in many ways.
        let is_ripe = game.plies() >= next_puzzle && !prover.goal.is_ahead(-score);
        if is_ripe && harvest(&game, prover, collection, random)? {
            next_puzzle = game.plies() + GAP;
        }
        if game.plies() < OPENING || random.below(WHIM) == 0 {
            let legal = game.legal_moves();
            game.play(&legal[random.below(legal.len())].id)?;
        } else {
            game.play(&found.best().id)?;
        }
    }
    Ok(())
}

/// Adds a puzzle that lies one move away, if there is one.
fn harvest(
    game: &Game,
    prover: &mut Prover,
    collection: &mut Collection,
    random: &mut Random,
) -> Result<bool> {
    let mut leads = leads(game, prover.goal);
    leads.retain(|&(_, moves)| collection.wants(moves) || prover.goal == Goal::Shot && moves > 2);
    leads.sort_by_cached_key(|&(_, moves)| (std::cmp::Reverse(moves), random.bits()));
    for (index, _) in leads.into_iter().take(TRIES) {
        let mut slipped = game.clone();
        slipped.play(&game.legal_moves()[index].id)?;
        let fen = slipped.fen();
        // A puzzle has no past, so it is proved without one.
        let start = Game::with_options(game.variant(), Options::default().fen(&fen))?;
        if !start.is_over()
            && !collection.has(&fen)
            && let Some(puzzle) = prover.prove(&start, &|moves| collection.wants(moves))
        {
            collection.add(puzzle)?;
            return Ok(true);
        }
    }
    Ok(false)
}

fn leads(game: &Game, goal: Goal) -> Leads {
    with_tactics!(game.any_history(), history => match goal {
        Goal::Shot => forcing::shots(history),
        Goal::Mate => forcing::mates(history),
    })
}
