//! The rules and setups that training games start from.

use hansu::core::Random;
use hansu::core::info::Family;
use hansu::{Game, Options, Variant};

/// The names of the networks. Several variants may share one.
pub fn networks() -> Vec<&'static str> {
    let mut names: Vec<_> =
        Variant::ALL.iter().filter_map(|variant| variant.info().network).collect();
    names.sort_unstable();
    names.dedup();
    names
}

/// The start that a number stands for. Saved games depend on this staying as it is.
pub fn start(network: &str, number: u32) -> Game {
    let mut random = Random::new(number.into());
    let mut variants = Variant::ALL.to_vec();
    variants.retain(|variant| variant.info().network == Some(network));
    let variant =
        if variants.len() > 1 { variants[random.below(variants.len())] } else { variants[0] };
    let info = variant.info();
    let mut options = Options::default();
    if info.family == Family::Janggi {
        // A game in which nothing has been captured for so long teaches little more.
        options = options.rule("quietPlies", 70).rule("bikjang", random.below(10) == 0);
        let mut setup = || info.setups[random.below(info.setups.len())];
        options = options.setup(setup(), setup());
    }
    if info.stacks {
        for rule in ["guardStacking", "soldierRetreat", "restack", "soldierApproach"] {
            options = options.rule(rule, random.below(8) == 0);
        }
    }
    Game::with_options(variant, options).expect("these options are valid")
}
