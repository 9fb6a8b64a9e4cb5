//! The fields of a JSON object, each read only when it is asked for.
//!
//! A value that is not yet read is a slice of the file. That gives each error its place, and lets
//! variations nest deeper than the 128 levels that serde_json reads at once.

use std::borrow::Borrow;
use std::fmt;

use indexmap::IndexMap;
use serde::{Deserialize, Deserializer, de};
use serde_json::value::RawValue;

use super::VERSION;
use crate::core::error::Result;
use crate::core::message::message;
use crate::record::errors::{bad, damaged};
use crate::record::notes::Notes;

/// A JSON string. JavaScript writes half of a surrogate pair as an escape, which `String` refuses.
/// Here it becomes U+FFFD.
#[derive(PartialEq, Eq, Hash)]
pub struct Text(pub String);

impl Borrow<str> for Text {
    fn borrow(&self) -> &str {
        &self.0
    }
}

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        struct Lossy;
        impl de::Visitor<'_> for Lossy {
            type Value = Text;

            fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                formatter.write_str("a string")
            }

            fn visit_bytes<E>(self, bytes: &[u8]) -> std::result::Result<Text, E> {
                Ok(Text(String::from_utf8_lossy(bytes).into_owned()))
            }
        }
        deserializer.deserialize_bytes(Lossy)
    }
}

/// In the order of the file.
#[derive(Default, Deserialize)]
#[serde(transparent)]
pub struct Fields<'a>(#[serde(borrow)] IndexMap<Text, &'a RawValue>);

impl<'a> Fields<'a> {
    /// Nothing if the text is not an object.
    pub fn parse(json: &'a str) -> Option<Self> {
        serde_json::from_str(json).ok()
    }

    pub fn raw(&self, name: &str) -> Option<&'a RawValue> {
        self.0.get(name).copied()
    }

    /// Nothing for a field that is absent or `null`. One of another type is an error.
    pub fn get<T: Deserialize<'a>>(&self, name: &str) -> Result<Option<T>> {
        let Some(raw) = self.raw(name) else { return Ok(None) };
        serde_json::from_str(raw.get()).map_err(|_| damaged(name))
    }

    pub fn text(&self, name: &str) -> Result<Option<String>> {
        Ok(self.get(name)?.map(|Text(text)| text))
    }

    /// The object in the field `name`, whose values must all be strings.
    pub fn tags(&self, name: &str) -> Result<Vec<(String, String)>> {
        let tags: Self = self.get(name)?.unwrap_or_default();
        let read = |(Text(tag), raw): (Text, &RawValue)| match serde_json::from_str(raw.get()) {
            Ok(Text(value)) => Ok((tag, value)),
            Err(_) => Err(damaged(&format!("tags.{tag:.40}"))),
        };
        tags.0.into_iter().map(read).collect()
    }

    /// The fields `comment`, `marks` and `seconds`.
    pub fn notes(&self) -> Result<Notes> {
        let comment = self.text("comment")?.unwrap_or_default();
        let marks = self.get("marks").map_err(|_| bad(message!("record-bad-marks")))?;
        // As in JavaScript, 12.0 is the whole number 12.
        let seconds = match self.get::<f64>("seconds")? {
            Some(number) if number != f64::from(number as u32) => return Err(damaged("seconds")),
            number => number.map(|number| number as u32),
        };
        let notes = Notes { comment, marks: marks.unwrap_or_default(), seconds };
        notes.check_marks()?;
        Ok(notes)
    }

    pub fn check_version(&self) -> Result<()> {
        check_version(self.get("version")?)
    }
}

pub fn check_version(version: Option<f64>) -> Result<()> {
    match version {
        Some(version) if version == f64::from(VERSION) => Ok(()),
        Some(version) => Err(bad(message!("record-version", version = version.to_string()))),
        None => Err(damaged("version")),
    }
}
