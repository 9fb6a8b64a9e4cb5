use super::{Moves, Rules};

/// Counts the move sequences of a given length. The last ply is counted, not played.
pub fn perft<R: Rules>(rules: &R, position: &R::Position, depth: u32) -> u64 {
    if depth == 0 { 1 } else { descend(rules, position, depth) }
}

fn descend<R: Rules>(rules: &R, position: &R::Position, depth: u32) -> u64 {
    let mut moves = Moves::new();
    rules.legal_moves(position, &mut moves);
    if depth == 1 {
        return moves.len() as u64;
    }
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
