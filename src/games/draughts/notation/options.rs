//! The rule options of draughts.

use serde::{Deserialize, Serialize};

use crate::core::named::named;
use crate::core::options::{OptionInfo, RuleOptions};
use crate::games::draughts::rules::{Draughts, DrawBook, RuleSet, Spec};

named! {
    /// What restarts the count of 40 moves each in English draughts.
    #[non_exhaustive]
    pub enum QuietRule {
        CaptureOrCrowning = "capture-or-crowning",
        CaptureOrManMove = "capture-or-man-move",
    }
}

/// The rule options of draughts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[non_exhaustive]
pub struct DraughtsOptions {
    /// `false` leaves only mate and having no move as automatic endings, and lifts bikjang.
    pub adjudicate: Option<bool>,
    /// English draughts: what restarts the count of 40 moves each.
    pub quiet_rule: Option<QuietRule>,
}

impl RuleOptions for DraughtsOptions {}

/// The options that a variant takes.
pub const fn known(spec: &Spec) -> &'static [OptionInfo] {
    const ADJUDICATE: OptionInfo = OptionInfo::boolean("adjudicate");
    const QUIET_RULE: OptionInfo = OptionInfo::choice("quietRule", QuietRule::NAMES);
    if matches!(spec.draws, DrawBook::English) { &[ADJUDICATE, QUIET_RULE] } else { &[ADJUDICATE] }
}

impl DraughtsOptions {
    pub(crate) fn rules<S: RuleSet>(self, spec: &'static Spec) -> Draughts<S> {
        let mut rules = Draughts::new(spec);
        rules.adjudicate = self.adjudicate.unwrap_or(rules.adjudicate);
        if let Some(rule) = self.quiet_rule {
            rules.men_restart = rule == QuietRule::CaptureOrManMove;
        }
        rules
    }

    pub(crate) fn of<S: RuleSet>(rules: &Draughts<S>) -> Self {
        let quiet_rule = if rules.men_restart {
            QuietRule::CaptureOrManMove
        } else {
            QuietRule::CaptureOrCrowning
        };
        Self { adjudicate: Some(rules.adjudicate), quiet_rule: Some(quiet_rule) }
    }
}
