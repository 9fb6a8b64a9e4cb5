//! How much a move's loss matters. The arithmetic is exact on every platform.

use crate::core::named::named;
use crate::engine::score::{self, FORCED_WIN};
use crate::variants::Variant;

named! {
    /// How a played move compares with the best one.
    pub enum Grade {
        Best = "best",
        Good = "good",
        Inaccuracy = "inaccuracy",
        Mistake = "mistake",
        Blunder = "blunder",
    }
}

/// A side's prospects at a score, from 0 to 1. The same loss matters less in a decided game.
pub fn chances(variant: Variant, score: i32) -> f64 {
    if score::is_forced(score) {
        return f64::from(score > 0);
    }
    let lead = f64::from(score) / f64::from(variant.info().clear_lead);
    0.5 + 0.5 * lead / (1.0 + lead * lead).sqrt()
}

/// The grade and accuracy of a move that scores less than the best.
pub fn judge(variant: Variant, best: i32, played: i32) -> (Grade, f64) {
    let drop = chances(variant, best) - chances(variant, played);
    let changes_result =
        best >= FORCED_WIN && played < FORCED_WIN || played <= -FORCED_WIN && best > -FORCED_WIN;
    let grade = match drop {
        0.25.. => Grade::Blunder,
        0.15.. => Grade::Mistake,
        0.08.. => Grade::Inaccuracy,
        _ if changes_result => Grade::Inaccuracy,
        _ => Grade::Good,
    };
    let kept = (1.0 - drop) * (1.0 - drop);
    (grade, (1000.0 * kept * kept).round() / 10.0)
}
