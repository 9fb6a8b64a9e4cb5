//! Grows an opening book, always by the position that games are likeliest to reach.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use hansu::engine::book::{self, Entry, HEADER};
use hansu::{Engine, Game, Limits, Options, Variant};

/// How many of a position's best moves are searched and kept.
const LINES: usize = 4;
/// How likely a move is that the book would not play, beside one that it would. Opponents play them.
const OTHER_MOVE_WEIGHT: u64 = 1;
const BOOK_MOVE_WEIGHT: u64 = 4;
/// The likelihood of the usual start.
const CERTAIN: u64 = 1 << 40;

/// The file is all the state: a run walks through what it holds, and searches only the rest.
pub fn fill(variant: Variant, folder: &Path, positions: usize, nodes: u64) -> Result<()> {
    let path = folder.join(book::name(variant)).with_extension("txt");
    let mut entries = if path.exists() { read(&path)? } else { BTreeMap::new() };
    let mut limits = Limits::nodes(nodes);
    limits.lines = LINES;
    let mut engine = Engine::default();
    let mut seen = HashSet::new();
    let mut frontier = vec![(CERTAIN, Game::new(variant))];
    frontier.extend(setups(variant)?.into_iter().map(|game| (CERTAIN / 4, game)));

    while entries.len() < positions
        && let Some(likeliest) = (0..frontier.len()).min_by_key(|&at| Reverse(frontier[at].0))
    {
        let (likelihood, game): (u64, Game) = frontier.remove(likeliest);
        let key = game.key();
        if game.is_over() || !seen.insert(key.clone()) {
            continue;
        }
        let legal = game.legal_moves();
        // A forced move needs no book.
        if legal.len() > 1 && !entries.contains_key(&key) {
            let found = engine.suggest(&game, &limits)?;
            let moves = found.lines.iter().map(|line| (line.moves[0].id.clone(), line.score));
            entries.insert(key.clone(), Entry { depth: found.depth, moves: moves.collect() });
            let rows = entries.iter().map(|(key, entry)| format!("{key}\t{entry}\n"));
            crate::save(&path, format!("{HEADER}\n{}", rows.collect::<String>()).as_bytes())?;
        }

        let weight = |id: &str| {
            let Some(entry) = entries.get(&key) else { return BOOK_MOVE_WEIGHT };
            let is_among = |moves: &[(String, i32)]| moves.iter().any(|(other, _)| other == id);
            if is_among(entry.playable()) {
                BOOK_MOVE_WEIGHT
            } else if is_among(&entry.moves) || game.plies() == 0 && legal.len() < 10 {
                OTHER_MOVE_WEIGHT
            } else {
                0
            }
        };
        let total: u64 = legal.iter().map(|mv| weight(&mv.id)).sum();
        for mv in legal.iter().filter(|mv| weight(&mv.id) > 0) {
            let mut next = game.clone();
            next.play(&mv.id)?;
            frontier.push((likelihood * weight(&mv.id) / total, next));
        }
    }
    println!("{variant}: {} positions", entries.len());
    Ok(())
}

fn read(path: &Path) -> Result<BTreeMap<String, Entry>> {
    let text = std::fs::read_to_string(path)?;
    let mut rows = text.lines();
    ensure!(rows.next() == Some(HEADER), "{} is not a book", path.display());
    rows.map(|row| {
        let read =
            row.split_once('\t').and_then(|(key, rest)| Some((key.into(), Entry::read(rest)?)));
        read.with_context(|| format!("{} has a damaged row: {row}", path.display()))
    })
    .collect()
}

/// In a game with setups, the start with each pair of them.
fn setups(variant: Variant) -> Result<Vec<Game>> {
    let setups = variant.info().setups;
    let mut games = Vec::new();
    for first in setups {
        for second in setups {
            let options = Options::default().setup(first, second);
            games.push(Game::with_options(variant, options)?);
        }
    }
    Ok(games)
}
