//! Text for people, before it has a language: an id in the catalogues of `locales/`, and arguments.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// @internal A sentence, or a part of one, before it has a language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Message {
    pub id: Cow<'static, str>,
    #[cfg_attr(feature = "wasm", tsify(type = "{ readonly [name: string]: Argument }"))]
    pub args: BTreeMap<Cow<'static, str>, Argument>,
}

/// @internal What fills a gap in a message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Argument {
    Number(i64),
    /// The same in every language. It is never read as a template.
    Text(String),
    Message(Message),
}

impl Message {
    pub fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self { id: id.into(), args: BTreeMap::new() }
    }

    /// Adds an argument, or replaces it.
    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.args.insert(name.into(), value.into());
        self
    }

    /// This sentence, and another after it.
    pub fn then(self, second: Self) -> Self {
        message!("two-sentences", first = self, second)
    }
}

/// `message!("not-your-piece", square, side = turn)`. As in `format!`, a name alone is a variable.
macro_rules! message {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::core::message::Message::new($id)
            $(.with(stringify!($name), message!(@value $name $(= $value)?)))*
    };
    (@value $name:ident) => { $name };
    (@value $name:ident = $value:expr) => { $value };
}
pub(crate) use message;

/// A user's text in quotation marks, cut to a readable length.
pub(crate) fn quoted(text: &str) -> String {
    let shown: String = text.chars().take(40).collect();
    let ellipsis = if shown.len() < text.len() { "…" } else { "" };
    format!("\"{shown}{ellipsis}\"")
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

macro_rules! arguments {
    ($($type:ty),+ => |$value:ident| $argument:expr) => {$(
        impl From<$type> for Argument {
            fn from($value: $type) -> Self {
                $argument
            }
        }
    )+};
}
arguments!(&str, &String, String, char => |text| Self::Text(text.to_string()));
arguments!(u8, u32, usize, i32 => |number| Self::Number(number as i64));
