//! Solves a draughts ending for its distances to the end, backward from the positions that are lost.

use anyhow::{Context, Result, ensure};
use hansu::core::{Moves, Rules};
use hansu::games::draughts::engine::endgame::distances;
use hansu::games::draughts::engine::endgame::layout::Layout;
use hansu::games::draughts::rules::{BLACK, Counters, Draughts, Grid, Position, RuleSet, WHITE};

/// Visits each position that has these pieces and perhaps more, from square `next` on.
fn positions(
    layout: &Layout,
    grid: &Grid,
    position: Position,
    next: u8,
    visit: &mut impl FnMut(Position),
) {
    if layout.covers(&position) {
        visit(position);
    }
    if position.occupied().count_ones() == layout.pieces {
        return;
    }
    for number in next..grid.size * grid.per_row() {
        let here = 1 << grid.square(number);
        for (colour, king) in [(WHITE, here), (BLACK, here), (WHITE, 0), (BLACK, 0)] {
            if king != 0 || layout.men && here & grid.crowning[colour] == 0 {
                let mut pieces = position.pieces;
                pieces[colour] |= here;
                positions(
                    layout,
                    grid,
                    Position::new(pieces, position.kings | king, BLACK),
                    number + 1,
                    visit,
                );
            }
        }
    }
}

/// A move, seen from the position that it leads to.
#[derive(Clone, Copy)]
struct Way {
    to: u32,
    from: u32,
    /// Whether it is neither a capture nor a crowning.
    quiet: bool,
}

/// The bytes that `hansu::games::draughts::engine::endgame::distances` describes.
pub fn solve<S: RuleSet>(rules: &Draughts<S>) -> Result<Vec<u8>> {
    let layout = distances::layout(rules.spec()).context("this game has no such table")?;
    let declared = rules.spec().endgame.and_then(|tables| tables.distances);
    let longest_quiet = declared.map_or(0, |table| table.longest_quiet);
    let (length, empty) = (layout.length(), Position::new([0; 2], 0, BLACK));
    // One more place stands for every position in which the side to move has no pieces.
    let wiped_out = length as u32;
    let mut ways = Vec::new();
    let (mut untried, mut stored) = (vec![0u8; length + 1], vec![false; length]);
    let mut solved = vec![wiped_out];
    positions(&layout, &rules.spec().grid, empty, 0, &mut |position| {
        let (from, mut moves) = (layout.index(&position), Moves::new());
        rules.legal_moves(&position, &mut moves);
        untried[from] = moves.len() as u8;
        stored[from] = moves.iter().all(|mv| mv.captured == 0);
        solved.extend(moves.is_empty().then_some(from as u32));
        ways.extend(moves.iter().map(|&mv| {
            let after = position.play(mv);
            let to = if layout.covers(&after) { layout.index(&after) as u32 } else { wiped_out };
            Way { to, from: from as u32, quiet: mv.captured == 0 && !mv.crowns }
        }));
    });
    ways.sort_unstable_by_key(|way| way.to);

    // Positions join `solved` in the order of their distance from the end.
    let (mut table, mut quiet) = (vec![0u8; length + 1], vec![0u8; length + 1]);
    solved.iter().for_each(|&lost| table[lost as usize] = 1);
    let mut next = 0;
    while let Some(&to) = solved.get(next) {
        next += 1;
        let (value, first) = (table[to as usize], ways.partition_point(|way| way.to < to));
        for way in ways[first..].iter().take_while(|way| way.to == to) {
            let from = way.from as usize;
            let wait = 1 + if way.quiet { quiet[to as usize] } else { 0 };
            // The longest wait counts for the winner too, since it takes any of its fastest moves.
            if table[from] == 0 || table[from] == value + 1 {
                quiet[from] =
                    if value % 2 == 1 && table[from] == 0 { wait } else { quiet[from].max(wait) };
            }
            untried[from] -= 1;
            if table[from] == 0 && (value % 2 == 1 || untried[from] == 0) {
                table[from] = value + 1;
                solved.push(way.from);
            }
        }
    }
    let longest = |list: &[u8]| list.iter().copied().max().unwrap_or(0);
    println!(
        "The longest win takes {} plies; the longest wait in one, {}",
        longest(&table) - 1,
        longest(&quiet)
    );
    ensure!(u16::from(longest(&quiet)) <= longest_quiet, "longest_quiet is too small");
    // Nor may a count that starts on the way, such as that of two pieces against one, cut a win short.
    let mut in_time = true;
    positions(&layout, &rules.spec().grid, empty, 0, &mut |position| {
        let wait = quiet[layout.index(&position)].min(table[layout.index(&position)]);
        in_time &=
            u16::from(wait) <= Counters::first(rules.spec(), &position).plies_left(rules.spec());
    });
    ensure!(in_time, "a draw rule comes before some win");

    table.truncate(length);
    for place in (1..length).filter(|&place| !stored[place]) {
        table[place] = table[place - 1];
    }
    Ok(table)
}
