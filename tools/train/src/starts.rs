//! The rules and setups that training games start from.

use hansu::core::Random;
use hansu::{Game, Options, Variant};

/// Runs generic code on the history of a two-player game.
macro_rules! with_two_players {
    ($game:expr, $history:ident => $body:expr) => {
        match $game.any_history() {
            hansu::AnyHistory::English($history) => $body,
            hansu::AnyHistory::International($history) => $body,
            hansu::AnyHistory::Brazilian($history) => $body,
            hansu::AnyHistory::Russian($history) => $body,
            hansu::AnyHistory::Turkish($history) => $body,
            hansu::AnyHistory::Janggi($history) => $body,
            hansu::AnyHistory::Eopgi($history) => $body,
            _ => unreachable!("only two-player games have a network"),
        }
    };
}
pub(crate) use with_two_players;

pub const NETWORKS: [&str; 7] =
    ["english", "international", "brazilian", "russian", "turkish", "janggi", "eopgi"];

/// The start that a number stands for. Saved games depend on this staying as it is.
pub fn start(network: &str, number: u32) -> Game {
    const SETUPS: [&str; 4] = ["inner", "outer", "left", "right"];
    let mut random = Random::new(number.into());
    let variant = match network {
        "eopgi" => [Variant::Eopgi1, Variant::Eopgi2][random.below(2)],
        _ => network.parse().expect("the other networks are named after their variants"),
    };
    let mut options = Options::default();
    if matches!(network, "janggi" | "eopgi") {
        // A game in which nothing has been captured for so long teaches little more.
        options = options.rule("quietPlies", 70).rule("bikjang", random.below(10) == 0);
        options = options.setup(SETUPS[random.below(4)], SETUPS[random.below(4)]);
    }
    if network == "eopgi" {
        for rule in ["guardStacking", "soldierRetreat", "restack", "soldierApproach"] {
            options = options.rule(rule, random.below(8) == 0);
        }
    }
    Game::with_options(variant, options).expect("these options are valid")
}
