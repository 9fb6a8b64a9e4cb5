//! The data about every variant, which the build writes to `www/generated/variants.json`.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::to_js;
use crate::core::data::Side;
use crate::core::info::VariantInfo;
use crate::core::options::Object;
use crate::game::Game;
use crate::variants::Variant;

/// A variant's data, with what follows from it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct VariantData {
    id: Variant,
    /// Every side that can play, in the order of their turns.
    sides: &'static [Side],
    /// Every rule option, as it is when none is given.
    #[tsify(type = "Readonly<RuleOptions>")]
    default_rules: Object,
    #[serde(flatten)]
    info: VariantInfo,
}

#[wasm_bindgen]
pub fn variants() -> Vec<Ts<VariantData>> {
    let describe = |&id: &Variant| {
        let info = *id.info();
        let sides = info.seatings.last().copied().unwrap_or_default();
        to_js(&VariantData { id, sides, default_rules: Game::new(id).rules(), info })
    };
    Variant::ALL.iter().map(describe).collect()
}
