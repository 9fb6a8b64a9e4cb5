//! Levels 1 to 9 in draughts.

use crate::engine::levels::{DEEP, Level, level};

/// The noise stays well below a man's worth. A side with many moves is credited with the one whose
/// noise is highest, and a side with one move is not. So with more noise, any sacrifice that
/// forces the reply would look good.
pub const LEVELS: [Level; 9] = [
    level(1, 500, 70, 60),
    level(1, 500, 65, 25),
    level(1, 500, 60, 8),
    level(2, 1_000, 55, 0),
    level(3, 1_500, 65, 0),
    level(DEEP, 2_000, 60, 0),
    level(DEEP, 6_000, 45, 0),
    level(DEEP, 15_000, 30, 0),
    level(DEEP, 40_000, 18, 0),
];
