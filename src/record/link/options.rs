//! The fewest options that give a game's start and rules.

use indexmap::IndexMap;
use serde::Serialize;
use serde_json::Value;

use crate::core::error::Result;
use crate::game::{Game, Options};

#[derive(Default, PartialEq, Serialize)]
pub struct ShortOptions {
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    rules: IndexMap<String, Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    setup: Option<Setup>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fen: Option<String>,
}

#[derive(PartialEq, Serialize)]
struct Setup {
    cho: &'static str,
    han: &'static str,
}

impl ShortOptions {
    pub fn of(start: &Game) -> Result<Self> {
        let variant = start.variant();
        let own_rules = start.rules();
        let mut short = Self::default();
        // A preset sets other options, so it comes first, and they are compared with what it sets.
        let (presets, others): (Vec<_>, _) = own_rules.iter().partition(|it| it.0 == "preset");
        for group in [presets, others] {
            let implied = Game::with_options(variant, short.rule_options())?.rules();
            let changed = group.into_iter().filter(|&(name, value)| implied[name] != *value);
            short.rules.extend(changed.map(|(name, value)| (name.clone(), value.clone())));
        }

        let fen = start.fen();
        let rules = short.rule_options();
        let gives_start =
            |options| Game::with_options(variant, options).is_ok_and(|it| it.fen() == fen);
        if !gives_start(rules.clone()) {
            let setups = variant.info().setups;
            let mut pairs =
                setups.iter().flat_map(|&cho| setups.iter().map(move |&han| Setup { cho, han }));
            short.setup = pairs.find(|it| gives_start(rules.clone().setup(it.cho, it.han)));
            short.fen = short.setup.is_none().then_some(fen);
        }
        Ok(short)
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    fn rule_options(&self) -> Options {
        let rules = self.rules.iter();
        rules.fold(Options::default(), |options, (name, value)| options.rule(name, value.clone()))
    }
}
