//! How much a move's loss matters. The arithmetic is exact on every platform.

use super::line::DescribedLine;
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

/// The drops in chances from which a move has each grade.
const INACCURACY: f64 = 0.08;
const MISTAKE: f64 = 0.15;
const BLUNDER: f64 = 0.25;

/// A side that is this far behind has nothing left to give away.
const HOPELESS: i32 = -2000;
/// A mate in so few moves is one that a player can see coming.
const SHORT_MATE: i32 = 3;
/// The plies within which material must go, for a player to see it go.
const SEEN_PLIES: usize = 8;
/// Material that is won back within this many plies may have been sacrificed.
const RETURN_PLIES: usize = 12;

/// The grade and accuracy of a move that scores less than the best. `piece` is the worth of the
/// least material that it is a mistake to give away, in a game that has one.
pub(super) fn judge(
    variant: Variant,
    piece: Option<i32>,
    played: &DescribedLine,
    best: &DescribedLine,
) -> (Grade, f64) {
    // Far ahead or far behind, chances hardly move. So what a player can see has a least drop.
    let drops = [
        chances(variant, best.score) - chances(variant, played.score),
        drop_for_result(variant, played.score, best.score),
        piece.map_or(0.0, |piece| drop_for_material(variant, piece, played, best)),
    ];
    let drop = drops.into_iter().fold(0.0, f64::max);
    let grade = match drop {
        BLUNDER.. => Grade::Blunder,
        MISTAKE.. => Grade::Mistake,
        INACCURACY.. => Grade::Inaccuracy,
        _ => Grade::Good,
    };
    let kept = (1.0 - drop) * (1.0 - drop);
    (grade, (1000.0 * kept * kept).round() / 10.0)
}

/// Whether a score leaves the result in little doubt.
fn is_decided(variant: Variant, score: i32) -> bool {
    score.abs() >= 4 * variant.info().clear_lead
}

/// For allowing a forced loss, or missing a forced win.
fn drop_for_result(variant: Variant, played: i32, best: i32) -> f64 {
    let allows_loss = played <= -FORCED_WIN && best > -FORCED_WIN;
    let misses_win = best >= FORCED_WIN && played < FORCED_WIN;
    let is_short_mate = score::moves_to_end(played).is_some_and(|moves| moves >= -SHORT_MATE);
    if allows_loss && is_short_mate {
        BLUNDER
    } else if allows_loss && !is_decided(variant, best) {
        MISTAKE
    } else if allows_loss || misses_win {
        INACCURACY
    } else {
        0.0
    }
}

/// For giving material away, or leaving it untaken. The scores must agree that it is no sacrifice.
fn drop_for_material(
    variant: Variant,
    piece: i32,
    played: &DescribedLine,
    best: &DescribedLine,
) -> f64 {
    let cost = best.score - played.score;
    let given_within = |plies| best.settled_net(plies) - played.settled_net(plies);
    // The best line of a side that is losing sheds pieces too. That excuses no gift on the spot.
    let given_at_once = best.net_at_once().min(0) - played.net_at_once();
    let given = given_within(SEEN_PLIES).max(given_at_once);
    let kept = played.settled_net(SEEN_PLIES);
    let comes_back = played.settled_net(RETURN_PLIES) > kept.min(played.net_at_once())
        && given_within(RETURN_PLIES) <= 0;
    let least_cost = if comes_back {
        piece
    } else if best.score < 0 && is_decided(variant, best.score) {
        // Far behind, one piece more or less moves the score little.
        piece / 4
    } else {
        piece / 2
    };
    let is_sacrifice = cost < least_cost || played.wins_by_force();
    let only_wins_slower = kept >= 0 && played.score > 0 && is_decided(variant, played.score);
    if given < piece || is_sacrifice || only_wins_slower || best.score <= HOPELESS {
        0.0
    } else if given >= 2 * piece && !is_decided(variant, best.score) {
        BLUNDER
    } else {
        MISTAKE
    }
}
