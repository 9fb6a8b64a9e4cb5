//! Which pieces must capture, and the moves of a side that need not.

use super::grid::{each_direction, opposite};
use super::{BLACK, MenCapture, Move, Position, RuleSet, Spec, WHITE, captures, squares};
use crate::core::Moves;

/// The pieces of a colour that could capture if it were to move.
#[inline(always)]
pub fn jumpers<S: RuleSet>(spec: &Spec, position: &Position, colour: usize) -> u64 {
    if S::IS_SHARED && spec.men_capture != S::BASE.men_capture {
        return other_jumpers::<S>(spec.men_capture, position, colour);
    }
    jumpers_with::<S>(S::BASE.men_capture, position, colour)
}

/// For men that capture otherwise than those of the rule set's base.
#[inline(never)]
fn other_jumpers<S: RuleSet>(men: MenCapture, position: &Position, colour: usize) -> u64 {
    jumpers_with::<S>(men, position, colour)
}

#[inline(always)]
fn jumpers_with<S: RuleSet>(men: MenCapture, position: &Position, colour: usize) -> u64 {
    let grid = &S::BASE.grid;
    let (own, enemy) = (position.pieces[colour], position.pieces[colour ^ 1]);
    let empty = grid.squares & !(own | enemy);
    let (kings, immune) = (own & position.kings, men.immune(position.kings));
    let mut found = 0;
    each_direction!(direction of S::BASE => {
        let back = opposite(direction);
        let victims = grid.step(empty, back) & enemy;
        let able = if men.allows(grid, colour, direction) { own } else { kings };
        found |= grid.step(victims & !immune, back) & able;
        found |= grid.step(victims & immune, back) & kings;
        if S::BASE.flying_kings && kings != 0 {
            found |= grid.step(grid.slide(victims, back, empty), back) & kings;
        }
    });
    found
}

/// Gives `visit` each set of squares that men or kings reach without capturing, with the offset
/// from where they stand and whether they are men.
#[inline(always)]
fn steps<S: RuleSet>(position: &Position, colour: usize, mut visit: impl FnMut(u64, i8, bool)) {
    let grid = &S::BASE.grid;
    let empty = grid.squares & !position.occupied();
    let men = position.pieces[colour] & !position.kings;
    let kings = position.pieces[colour] & position.kings & !position.resting_king(S::BASE, colour);
    each_direction!(direction => {
        if grid.man_steps(colour, direction) {
            visit(grid.step(men, direction) & empty, grid.offset(direction), true);
        }
    });
    if kings == 0 {
        return;
    }
    each_direction!(direction => {
        let (mut front, mut offset) = (grid.step(kings, direction) & empty, 0);
        while front != 0 {
            offset += grid.offset(direction);
            visit(front, offset, false);
            front = if S::BASE.flying_kings { grid.step(front, direction) & empty } else { 0 };
        }
    });
}

/// How many moves a colour would have, leaving captures aside.
#[inline(always)]
pub fn count_steps<S: RuleSet>(position: &Position, colour: usize) -> usize {
    let mut count = 0;
    steps::<S>(position, colour, |targets, _, _| count += targets.count_ones());
    count as usize
}

#[inline(always)]
fn list_steps<S: RuleSet>(position: &Position, colour: usize, moves: &mut Moves<Move>) {
    steps::<S>(
        position,
        colour,
        #[inline(always)]
        |targets, offset, men| {
            let crowning = if men { S::BASE.grid.crowning[colour] } else { 0 };
            for to in squares(targets) {
                let from = to.wrapping_sub(offset as u8);
                moves.push(Move { captured: 0, from, to, crowns: crowning >> to & 1 != 0 });
            }
        },
    );
}

/// The pieces of the side to move that can capture.
#[inline(always)]
pub fn own_jumpers<S: RuleSet>(spec: &Spec, position: &Position) -> u64 {
    if position.black_to_move {
        jumpers::<S>(spec, position, BLACK)
    } else {
        jumpers::<S>(spec, position, WHITE)
    }
}

#[inline(always)]
pub fn own_steps<S: RuleSet>(position: &Position) -> usize {
    if position.black_to_move {
        count_steps::<S>(position, BLACK)
    } else {
        count_steps::<S>(position, WHITE)
    }
}

pub fn legal_moves<S: RuleSet>(spec: &'static Spec, position: &Position, moves: &mut Moves<Move>) {
    match own_jumpers::<S>(spec, position) {
        0 if position.black_to_move => list_steps::<S>(position, BLACK, moves),
        0 => list_steps::<S>(position, WHITE, moves),
        jumpers => captures::list::<S>(spec, position, jumpers, moves),
    }
}

#[inline(always)]
pub fn count_moves<S: RuleSet>(spec: &'static Spec, position: &Position) -> usize {
    match own_jumpers::<S>(spec, position) {
        0 => own_steps::<S>(position),
        jumpers => captures::count::<S>(spec, position, jumpers),
    }
}
