use super::{Moves, Rules};

/// Counts the move sequences of a given length. The last ply is counted, not played.
pub fn perft<R: Rules>(rules: &R, position: &R::Position, depth: u32) -> u64 {
    match depth {
        0 => 1,
        1 => rules.count_moves(position) as u64,
        _ => descend(rules, position, depth),
    }
}

fn descend<R: Rules>(rules: &R, position: &R::Position, depth: u32) -> u64 {
    let mut moves = Moves::new();
    rules.legal_moves(position, &mut moves);
    let mut leaves = 0;
    for &mv in &moves {
        let next = rules.play(position, mv);
        leaves += if depth == 2 {
            rules.count_moves(&next) as u64
        } else {
            descend(rules, &next, depth - 1)
        };
    }
    leaves
}
