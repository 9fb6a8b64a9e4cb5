//! Which moves the search may choose from. These limits are why every game ends, at any level.

use super::ground::Ground;
use super::homing::{confinement, homing_move};
use crate::core::history::History;
use crate::core::{Random, Rules};
use crate::games::chinese_checkers::rules::{ChineseCheckers, Move};

/// After this many moves without getting further than ever, a player must gain ground.
const PATIENCE: usize = 3;
/// After this many, some moves are left to chance, which ends a stand-off between two players.
const STAND_OFF: usize = 16;

/// Never empty while the game goes on.
pub fn allowed_moves(
    history: &History<ChineseCheckers>,
    ground: &Ground,
    random: &mut Random,
) -> Vec<Move> {
    let (rules, position) = (&history.rules, &history.now().position);
    let (seat, partner) = (position.turn, rules.partner(position.turn));
    let mut moves = history.legal_moves().to_vec();
    let finishes = |mv: &Move| rules.play(position, *mv).arrivals[seat] != position.arrivals[seat];
    if moves.iter().any(finishes) {
        moves.retain(finishes);
        return moves;
    }

    // A partner is never shut in, and is let out if that has happened.
    if rules.is_in_the_way(position, partner) {
        let harm = |&mv: &Move| confinement(rules, &rules.play(position, mv), partner);
        let harms: Vec<_> = moves.iter().map(harm).collect();
        let least = harms.iter().min();
        moves = moves.iter().zip(&harms).filter(|m| Some(m.1) == least).map(|m| *m.0).collect();
    }

    // The marbles never go back to where they have all stood before.
    let marbles = position.marbles[seat];
    let (mut record, mut idle, mut fresh) = (i32::MAX, 0, moves.clone());
    for frame in history.frames.iter().filter(|frame| frame.position.turn == seat) {
        let then = frame.position.marbles[seat];
        let left = ground.left(seat, then);
        (record, idle) = if left < record { (left, 0) } else { (record, idle + 1) };
        if (marbles & !then).len() == 1 {
            fresh.retain(|mv| then.has(mv.from) || !then.has(mv.to));
        }
    }

    if idle >= STAND_OFF && random.below(4) == 0 {
        return vec![moves[random.below(moves.len())]];
    }
    if idle >= PATIENCE {
        fresh.retain(|&mv| ground.gain(seat, mv) > 0);
    }
    if !fresh.is_empty() {
        return fresh;
    }
    homing_move(rules, position, &moves).map_or(moves, |mv| vec![mv])
}
