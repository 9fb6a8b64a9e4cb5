//! Writes solutions as the runs that `hansu::games::draughts::engine::endgame::results` describes.

use anyhow::{Result, ensure};
use hansu::games::draughts::engine::endgame::results::{
    BOUNDS, Entry, RUN_LENGTHS, RUNS_IN_BLOCK, VERSION, read,
};

use crate::solver::{Outcome, SLOW, Solution};

/// The table's bytes. The last of the bounds is raised to hold every longer win.
pub fn write(solutions: &[Solution], mut bounds: [u8; BOUNDS]) -> Result<Vec<u8>> {
    let decided =
        || solutions.iter().filter(|it| matches!(it.outcome, Outcome::Win | Outcome::Loss));
    let sure = decided().map(|solution| solution.distance).filter(|&distance| distance != SLOW);
    let longest = sure.max().unwrap_or(0);
    bounds[BOUNDS - 1] = bounds[BOUNDS - 1].max(longest);
    println!(
        "{} positions; {} are won or lost, {} of them perhaps too slowly. The longest conversion takes {longest} plies",
        solutions.iter().filter(|solution| solution.outcome != Outcome::Impossible).count(),
        decided().count(),
        decided().filter(|solution| solution.distance == SLOW).count(),
    );

    let entries: Vec<_> = solutions.iter().map(|solution| entry(solution, &bounds)).collect();
    let mut table = [&[VERSION], bounds.as_slice()].concat();
    let mut place = 0;
    while place < entries.len() {
        table.extend((place as u32).to_le_bytes());
        for _ in 0..RUNS_IN_BLOCK {
            let (entry, length) = run(entries.get(place..).unwrap_or_default());
            table.push((length as u8) << 4 | entry.code());
            place += usize::from(RUN_LENGTHS[length]);
        }
    }
    for (place, entry) in entries.iter().enumerate().step_by(101) {
        let found = read(&table, place).map(|(entry, _)| entry);
        ensure!(entry.is_none() || found == *entry, "place {place} does not read back");
    }
    Ok(table)
}

/// There is none where the table is never read.
fn entry(solution: &Solution, bounds: &[u8]) -> Option<Entry> {
    let bound = bounds.partition_point(|&bound| bound < solution.distance) as u8;
    match solution.outcome {
        _ if !solution.is_stored => None,
        Outcome::Impossible => None,
        Outcome::Draw => Some(Entry::Draw),
        _ if solution.distance == SLOW => Some(Entry::Slow),
        Outcome::Win => Some(Entry::Win(bound)),
        Outcome::Loss => Some(Entry::Loss(bound)),
    }
}

/// The entry of the longest run that fits the start of `entries`, and the index of its length.
fn run(entries: &[Option<Entry>]) -> (Entry, usize) {
    let reach = &entries[..entries.len().min(RUN_LENGTHS[RUN_LENGTHS.len() - 1].into())];
    let first = reach.iter().flatten().next().copied().unwrap_or(Entry::Draw);
    let differs = reach.iter().position(|entry| entry.is_some_and(|entry| entry != first));
    let fits = |&length: &u16| differs.is_none_or(|at| usize::from(length) <= at);
    (first, RUN_LENGTHS.partition_point(fits) - 1)
}
