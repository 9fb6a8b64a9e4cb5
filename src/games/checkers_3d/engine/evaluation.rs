//! How good a calm position is for one colour. A man is worth 100.

use crate::games::checkers_3d::rules::squares::step;
use crate::games::checkers_3d::rules::{Colour, Position, Squares, advances_down};

const MAN: i32 = 100;
const KING: i32 = 170;
/// For each row that a man has advanced.
const ADVANCE: i32 = 3;
/// For each step between a king and the nearest enemy.
const DISTANCE: i32 = 4;
/// The rows whose number from the home row has bit 0, 1 and 2 set, for a colour that advances down.
const ROW_BITS: [u32; 3] = [0xf0f0_f0f0, 0xff00_ff00, 0xffff_0000];

fn count(bits: u32) -> i32 {
    bits.count_ones() as i32
}

pub fn strength(position: &Position, colour: Colour) -> i32 {
    let on_level = |(&own, &kings): (&u32, &u32)| {
        let men = own & !kings;
        let turn = if advances_down(colour) { 0 } else { u32::MAX };
        let [ones, twos, fours] = ROW_BITS.map(|rows| count(men & (rows ^ turn)));
        MAN * count(men) + KING * count(own & kings) + ADVANCE * (ones + 2 * twos + 4 * fours)
    };
    position.pieces[colour].0.iter().zip(&position.kings.0).map(on_level).sum()
}

/// What a colour's kings lose by standing far from their enemies. It makes them close in.
pub fn remoteness(position: &Position, colour: Colour, enemies: &Squares) -> i32 {
    let mut kings = position.pieces[colour].0;
    kings.iter_mut().zip(&position.kings.0).for_each(|(own, all)| *own &= all);
    let mut near = enemies.0.iter().fold(0, |all, level| all | level);
    let mut steps = 0;
    while near != 0 && kings.iter().any(|level| level & !near != 0) {
        near = (0..4).fold(near, |all, direction| all | step(near, direction));
        steps += kings.iter().map(|level| count(level & !near)).sum::<i32>();
    }
    DISTANCE * steps
}
