//! The one list of variants, and the dispatch that is made from it.

use std::any::Any;
use std::fmt::Debug;

use crate::core::Rules;
use crate::core::error::{Error, Result};
use crate::core::history::{History, Start};
use crate::core::info::{Definition, VariantInfo};
use crate::core::message::{message, quoted};
use crate::core::named::named;

/// A variant as a type. Only this crate's own types implement it.
pub trait VariantType: sealed::Sealed + Copy + Debug + Eq {
    /// The same variant as a value.
    const VARIANT: Variant;
}

mod sealed {
    pub trait Sealed {
        type Rules: crate::core::notation::Notation + 'static;
    }
}

/// The rules of a variant's type.
pub(crate) type RulesOf<V> = <V as sealed::Sealed>::Rules;

/// Makes the rest of this module from the list. `$d` is a dollar sign, for the macros that it makes.
macro_rules! variants {
    ($d:tt $($variant:ident = $id:literal in $file:literal $(with $search:ident)?,)+) => {
        #[path = "games"]
        #[allow(non_snake_case)]
        mod files {
            $(#[path = $file] pub mod $variant;)+
        }

        named! {
            /// A game that Hansu plays.
            #[non_exhaustive]
            pub enum Variant {
                $($variant = $id,)+
            }
        }

        impl Variant {
            #[doc(hidden)]
            pub const fn info(self) -> &'static VariantInfo {
                match self {
                    $(Self::$variant => &<files::$variant::$variant as Definition>::INFO,)+
                }
            }
        }

        /// Each variant as a type, for [`Position`](crate::typed::Position).
        pub mod types {
            $(
                #[doc = concat!("[`Variant::", stringify!($variant), "`](crate::Variant) as a type.")]
                #[derive(Clone, Copy, Debug, PartialEq, Eq)]
                pub enum $variant {}
            )+
        }

        $(
            impl sealed::Sealed for types::$variant {
                type Rules = <files::$variant::$variant as Definition>::Rules;
            }

            impl VariantType for types::$variant {
                const VARIANT: Variant = Variant::$variant;
            }
        )+

        /// The history of a game of any variant.
        #[derive(Clone, Debug)]
        pub enum AnyHistory {
            $($variant(History<<files::$variant::$variant as Definition>::Rules>),)+
        }

        impl AnyHistory {
            pub(crate) fn start(variant: Variant, start: Start) -> Result<Self> {
                match variant {
                    $(Variant::$variant => {
                        History::start::<files::$variant::$variant>(start).map(Self::$variant)
                    })+
                }
            }
        }

        /// Runs generic code on whichever history an `AnyHistory` holds.
        #[doc(hidden)]
        #[macro_export]
        macro_rules! __with_history {
            ($d any:expr, $d history:ident => $d body:expr) => {
                match $d any {
                    $($crate::variants::AnyHistory::$variant($d history) => $d body,)+
                }
            };
        }
        pub use __with_history as with_history;

        /// `with_history`, for code that needs `Tactics`. It panics for a variant without them.
        #[doc(hidden)]
        #[macro_export]
        macro_rules! __with_tactics {
            (@arm own_search $d history:ident => $d body:expr) => {{
                let _ = $d history;
                panic!("this variant has a search of its own")
            }};
            (@arm $d history:ident => $d body:expr) => { $d body };
            ($d any:expr, $d history:ident => $d body:expr) => {
                match $d any {
                    $($crate::variants::AnyHistory::$variant($d history) => {
                        $crate::variants::with_tactics!(@arm $($search)? $d history => $d body)
                    })+
                }
            };
        }
        pub use __with_tactics as with_tactics;
    };
}

// Each file, below `src/games`, has a `Definition` of the variant's name. Add only at the end:
// programs see this order.
variants! { $
    English = "english" in "draughts/variants/english.rs",
    International = "international" in "draughts/variants/international.rs",
    Brazilian = "brazilian" in "draughts/variants/brazilian.rs",
    Russian = "russian" in "draughts/variants/russian.rs",
    Turkish = "turkish" in "draughts/variants/turkish.rs",
    Janggi = "janggi" in "janggi/variants/janggi.rs",
    Eopgi1 = "eopgi-1" in "janggi/variants/eopgi_1.rs",
    Eopgi2 = "eopgi-2" in "janggi/variants/eopgi_2.rs",
    ChineseCheckers = "chinese-checkers" in "chinese_checkers/variants/chinese_checkers.rs" with own_search,
    Italian = "italian" in "draughts/variants/italian.rs",
    Spanish = "spanish" in "draughts/variants/spanish.rs",
    Pool = "pool" in "draughts/variants/pool.rs",
    Frisian = "frisian" in "draughts/variants/frisian.rs",
    Checkers3d = "checkers-3d" in "checkers_3d/variants/checkers_3d.rs" with own_search,
}

impl AnyHistory {
    /// The history, if its rules are of this type.
    pub(crate) fn with_rules<R: Rules + 'static>(&self) -> Option<&History<R>> {
        with_history!(self, history => (history as &dyn Any).downcast_ref())
    }
}

impl std::str::FromStr for Variant {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        Self::from_name(name).ok_or_else(|| {
            let known = Self::NAMES.join(", ");
            Error::option(message!("unknown-variant", name = quoted(name), known))
        })
    }
}
