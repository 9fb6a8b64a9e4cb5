//! Reads options into their typed structs, with errors that name the option and what it takes.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::error::{Error, Result};
use super::message::{Message, message, quoted};

/// Options by name, as a caller gave them.
pub type Object = serde_json::Map<String, Value>;

/// The rule options of one family of games. One that is `None` keeps its default.
pub trait RuleOptions: Serialize + DeserializeOwned {}

/// One option, and the values that it takes.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct OptionInfo {
    pub name: &'static str,
    pub values: OptionValues,
    /// It changes nothing here. It is taken so that one set of options serves several variants.
    pub ignored: bool,
}

/// The values that an option takes. One that is `nullable` also takes `null`, for no limit.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum OptionValues {
    Boolean,
    Choice {
        choices: &'static [&'static str],
    },
    Count {
        counts: &'static [u32],
    },
    Integer {
        min: i32,
        max: i32,
        nullable: bool,
    },
    Number {
        min: i32,
        max: i32,
        nullable: bool,
    },
    /// Any value of the field's type. The function says what that is.
    #[serde(skip)]
    Typed(fn() -> Message),
}

/// Any number is a seed, so that `Date.now()` and `Math.random()` both serve.
pub const SEED: OptionInfo = OptionInfo::typed("seed", || message!("expected-number"));

/// A seed as `Random` takes it. Adding zero turns -0 into 0.
pub fn seed_bits(seed: f64) -> u64 {
    (seed + 0.0).to_bits()
}

impl OptionInfo {
    pub const fn new(name: &'static str, values: OptionValues) -> Self {
        Self { name, values, ignored: false }
    }

    pub const fn boolean(name: &'static str) -> Self {
        Self::new(name, OptionValues::Boolean)
    }

    pub const fn choice(name: &'static str, choices: &'static [&'static str]) -> Self {
        Self::new(name, OptionValues::Choice { choices })
    }

    pub const fn integer(name: &'static str, min: i32, max: i32) -> Self {
        Self::new(name, OptionValues::Integer { min, max, nullable: false })
    }

    pub const fn number(name: &'static str, min: i32, max: i32) -> Self {
        Self::new(name, OptionValues::Number { min, max, nullable: false })
    }

    pub const fn typed(name: &'static str, expected: fn() -> Message) -> Self {
        Self::new(name, OptionValues::Typed(expected))
    }
}

impl OptionValues {
    /// What a field's type cannot say: its range, and that `null` is not the same as left out.
    fn admits(self, value: &Value) -> bool {
        match self {
            Self::Integer { min, max, nullable } | Self::Number { min, max, nullable } => {
                let in_range = |number| (f64::from(min)..=f64::from(max)).contains(&number);
                value.as_f64().map_or(nullable, in_range)
            }
            Self::Choice { choices } => choices.iter().any(|choice| value == choice),
            Self::Count { counts } => counts.iter().any(|count| value == count),
            Self::Boolean | Self::Typed(_) => !value.is_null(),
        }
    }

    fn expected(self) -> Message {
        match self {
            Self::Boolean => message!("expected-boolean"),
            Self::Choice { choices } => message!("expected-one-of", choices = choices.join(", ")),
            Self::Count { counts } => {
                let mut others: Vec<_> = counts.iter().map(u32::to_string).collect();
                let last = others.pop().unwrap_or_default();
                message!("expected-count", others = others.join(", "), last)
            }
            Self::Integer { min, max, .. } => message!("expected-whole-range", min, max),
            Self::Number { min, max, .. } => message!("expected-number-range", min, max),
            Self::Typed(expected) => expected(),
        }
    }
}

/// Reads the options in `known`, and refuses any other. `prefix` goes before a name in messages.
pub fn read<T: DeserializeOwned>(given: &Object, known: &[OptionInfo], prefix: &str) -> Result<T> {
    let find = |name: &str| known.iter().find(|option| option.name == name);
    let refuse = |name: &str| {
        let path = format!("{prefix}{name}");
        Error::option(match find(name) {
            Some(option) => {
                let expected = option.values.expected();
                message!("option-wrong", name = path, expected, given = shown(&given[name]))
            }
            None => {
                let names: Vec<_> = known.iter().map(|option| option.name).collect();
                message!("option-unknown", name = quoted(&path), known = names.join(", "))
            }
        })
    };
    for (name, value) in given {
        if !find(name).is_some_and(|option| option.values.admits(value)) {
            return Err(refuse(name));
        }
    }
    // The path of an item in a list goes on after the option's name: `handicap[1]`.
    let name_in = |path: String| path.split('[').next().unwrap_or_default().to_owned();
    serde_path_to_error::deserialize(given)
        .map_err(|error| refuse(&name_in(error.path().to_string())))
}

/// Typed options by name. One that is `None` is `null`.
pub fn to_object(options: &impl RuleOptions) -> Object {
    match serde_json::to_value(options) {
        Ok(Value::Object(object)) => object,
        _ => Object::new(),
    }
}

/// A wrong value, cut to a readable length.
fn shown(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string().chars().take(40).collect(), quoted)
}
