//! `FromStr` for the public enums, and `Display` for the public data that has a usual text form.

use std::fmt;
use std::str::FromStr;

use crate::core::data::Move;
use crate::core::error::{Error, Result};
use crate::core::message::{message, quoted};

/// Parses the names that `Display` writes. `named!` cannot do this, because `Error` is itself made
/// of such enums.
macro_rules! parse_by_name {
    ($($type:ty),+ $(,)?) => {$(
        impl FromStr for $type {
            type Err = Error;

            fn from_str(name: &str) -> Result<Self> {
                Self::from_name(name).ok_or_else(|| unknown_name(name, Self::NAMES))
            }
        }
    )+};
}

parse_by_name!(
    crate::core::EndReason,
    crate::core::catalogue::Lang,
    crate::core::data::Kind,
    crate::core::data::MoveKind,
    crate::core::data::Side,
    crate::core::error::Code,
    crate::core::error::Refusal,
    crate::core::info::Format,
    crate::games::draughts::notation::options::QuietRule,
    crate::games::janggi::rules::JanggiPreset,
);

#[cfg(feature = "engine")]
parse_by_name!(
    crate::engine::Proven,
    crate::engine::coach::Colour,
    crate::engine::coach::Grade,
    crate::engine::coach::Theme,
);

fn unknown_name(name: &str, known: &[&str]) -> Error {
    Error::option(message!("unknown-name", name = quoted(name), known = known.join(", ")))
}

/// The move's notation, which [`Game::play`](crate::Game::play) reads.
impl fmt::Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&self.notation)
    }
}

/// The moves' notation, with spaces between them.
#[cfg(feature = "engine")]
impl fmt::Display for crate::engine::Line {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let notations: Vec<_> = self.moves.iter().map(|mv| mv.notation.as_str()).collect();
        formatter.pad(&notations.join(" "))
    }
}

/// `line:column: cause`, as compilers write it.
#[cfg(feature = "records")]
impl fmt::Display for crate::record::Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}:{}: {}", self.line, self.column, self.cause)
    }
}

#[cfg(feature = "records")]
impl std::error::Error for crate::record::Problem {}
