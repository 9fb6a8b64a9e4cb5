//! Solves English draughts with four pieces or fewer, backward from the positions that are lost.

use anyhow::{Result, ensure};
use hansu::ai::draughts::endgame::{LENGTH, LONGEST_QUIET, PIECES, covers, index};
use hansu::rules::draughts::{BLACK, Draughts, English, Grid, Position, WHITE};
use hansu::rules::{Moves, Rules};

/// Visits each position with Black to move that has these pieces and perhaps more, on later squares.
fn positions(pieces: [u64; 2], kings: u64, next: u8, visit: &mut impl FnMut(Position)) {
    let position = Position::new(pieces, kings, BLACK);
    if covers(&position) {
        visit(position);
    }
    if position.occupied().count_ones() == PIECES {
        return;
    }
    for number in next..32 {
        let here = 1 << Grid::DARK_8.square(number);
        for colour in [WHITE, BLACK] {
            let mut more = pieces;
            more[colour] |= here;
            positions(more, kings | here, number + 1, visit);
            if here & Grid::DARK_8.crowning[colour] == 0 {
                positions(more, kings, number + 1, visit);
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

/// The bytes that `hansu::ai::draughts::endgame` describes.
pub fn solve() -> Result<Vec<u8>> {
    // One more place stands for every position in which the side to move has no pieces.
    let wiped_out = LENGTH as u32;
    let (rules, mut ways) = (Draughts::<English>::default(), Vec::new());
    let (mut untried, mut stored) = (vec![0u8; LENGTH + 1], vec![false; LENGTH]);
    let mut solved = vec![wiped_out];
    positions([0; 2], 0, 0, &mut |position| {
        let (from, mut moves) = (index(&position), Moves::new());
        rules.legal_moves(&position, &mut moves);
        untried[from] = moves.len() as u8;
        stored[from] = moves.iter().all(|mv| mv.captured == 0);
        solved.extend(moves.is_empty().then_some(from as u32));
        ways.extend(moves.iter().map(|&mv| {
            let after = position.play(mv);
            let to = if covers(&after) { index(&after) as u32 } else { wiped_out };
            Way { to, from: from as u32, quiet: mv.captured == 0 && !mv.crowns }
        }));
    });
    ways.sort_unstable_by_key(|way| way.to);

    // Positions join `solved` in the order of their distance from the end.
    let (mut table, mut quiet) = (vec![0u8; LENGTH + 1], vec![0u8; LENGTH + 1]);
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
    ensure!(u16::from(longest(&quiet)) <= LONGEST_QUIET, "LONGEST_QUIET is too small");

    table.truncate(LENGTH);
    for place in (1..LENGTH).filter(|&place| !stored[place]) {
        table[place] = table[place - 1];
    }
    Ok(table)
}
