//! The one place where a variant's name picks its rules.

use crate::core::error::{Error, Result};
use crate::core::fields::Fields;
use crate::core::history::History;
use crate::core::message::{message, quoted};
use crate::core::named::named;
use crate::games::chinese_checkers::rules::ChineseCheckers;
use crate::games::draughts::rules::{
    Brazilian, Draughts, English, International, Russian, Turkish,
};
use crate::games::janggi::rules::{Flat, Janggi, Stacked};

named! {
    /// A game that Hansu plays.
    #[non_exhaustive]
    pub enum Variant {
        English = "english",
        International = "international",
        Brazilian = "brazilian",
        Russian = "russian",
        Turkish = "turkish",
        Janggi = "janggi",
        Eopgi1 = "eopgi-1",
        Eopgi2 = "eopgi-2",
        ChineseCheckers = "chinese-checkers",
    }
}

impl std::str::FromStr for Variant {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        Self::from_name(name).ok_or_else(|| {
            Error::option(message!(
                "unknown-variant",
                name = quoted(name),
                known = Self::NAMES.join(", ")
            ))
        })
    }
}

/// The history of a game of any variant.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub enum AnyHistory {
    English(History<Draughts<English>>),
    International(History<Draughts<International>>),
    Brazilian(History<Draughts<Brazilian>>),
    Russian(History<Draughts<Russian>>),
    Turkish(History<Draughts<Turkish>>),
    Janggi(History<Janggi<Flat>>),
    Eopgi(History<Janggi<Stacked>>),
    ChineseCheckers(History<ChineseCheckers>),
}

/// Runs generic code on whichever history an `AnyHistory` holds.
#[doc(hidden)]
#[macro_export]
macro_rules! with_history {
    ($any:expr, $history:ident => $body:expr) => {
        match $any {
            $crate::AnyHistory::English($history) => $body,
            $crate::AnyHistory::International($history) => $body,
            $crate::AnyHistory::Brazilian($history) => $body,
            $crate::AnyHistory::Russian($history) => $body,
            $crate::AnyHistory::Turkish($history) => $body,
            $crate::AnyHistory::Janggi($history) => $body,
            $crate::AnyHistory::Eopgi($history) => $body,
            $crate::AnyHistory::ChineseCheckers($history) => $body,
        }
    };
}

impl AnyHistory {
    /// Takes the options that set the rules and the start out of `options`.
    pub(crate) fn start(variant: Variant, options: &mut Fields) -> Result<Self> {
        match variant {
            Variant::English => History::start(variant, options).map(Self::English),
            Variant::International => History::start(variant, options).map(Self::International),
            Variant::Brazilian => History::start(variant, options).map(Self::Brazilian),
            Variant::Russian => History::start(variant, options).map(Self::Russian),
            Variant::Turkish => History::start(variant, options).map(Self::Turkish),
            Variant::Janggi => History::start(variant, options).map(Self::Janggi),
            Variant::Eopgi1 | Variant::Eopgi2 => History::start(variant, options).map(Self::Eopgi),
            Variant::ChineseCheckers => History::start(variant, options).map(Self::ChineseCheckers),
        }
    }
}
