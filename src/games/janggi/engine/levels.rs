//! Levels 1 to 9 in Janggi and Eopgi.

use crate::engine::levels::{DEEP, Level, level};

/// The evaluation sees an attacked piece even where quiescence is skipped, so the levels of one ply
/// need more noise than a soldier is worth. Deeper searches suffer far more from the same noise.
pub const LEVELS: [Level; 9] = [
    level(1, 450, 185, 100),
    level(1, 450, 145, 45),
    level(1, 450, 120, 12),
    level(2, 900, 90, 0),
    level(3, 1_350, 100, 0),
    level(DEEP, 1_800, 68, 0),
    level(DEEP, 4_000, 45, 0),
    level(DEEP, 10_000, 30, 0),
    level(DEEP, 27_000, 18, 0),
];
