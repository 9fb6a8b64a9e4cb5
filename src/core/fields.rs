//! The reader of options, which refuses any that it does not know.

use std::ops::RangeInclusive;

use serde_json::{Map, Value};

use super::error::{Error, Result};
use super::json;
use super::message::{Message, message, quoted};

/// The fields of a JSON object, taken out one by one. Any left at the end is an error.
pub(crate) struct Fields {
    /// Goes before each name in messages.
    prefix: String,
    left: Map<String, Value>,
    known: Vec<&'static str>,
}

impl Fields {
    pub fn new(fields: Map<String, Value>) -> Self {
        Self { prefix: String::new(), left: fields, known: Vec::new() }
    }

    /// Reads the text of a JSON object.
    pub fn parse(text: &str) -> Result<Self> {
        match json::read(text) {
            Some(Value::Object(fields)) => Ok(Self::new(fields)),
            _ => Err(Error::option(message!("options-not-object"))),
        }
    }

    pub fn has(&self, name: &str) -> bool {
        self.left.contains_key(name)
    }

    /// Gives an option a value, unless it has one.
    pub fn fill(&mut self, name: &str, value: Value) {
        if !self.has(name) {
            self.left.insert(name.to_owned(), value);
        }
    }

    pub fn take(&mut self, name: &'static str) -> Option<Value> {
        self.known.push(name);
        self.left.remove(name)
    }

    pub fn wrong(&self, name: &str, value: &Value, expected: Message) -> Error {
        let given =
            value.as_str().map_or_else(|| json::write(value).chars().take(40).collect(), quoted);
        Error::option(message!(
            "option-wrong",
            name = format!("{}{name}", self.prefix),
            expected,
            given
        ))
    }

    pub fn flag(&mut self, name: &'static str, default: bool) -> Result<bool> {
        match self.take(name) {
            None => Ok(default),
            Some(Value::Bool(flag)) => Ok(flag),
            Some(other) => Err(self.wrong(name, &other, message!("expected-boolean"))),
        }
    }

    pub fn text(&mut self, name: &'static str) -> Result<Option<String>> {
        match self.take(name) {
            None => Ok(None),
            Some(Value::String(text)) => Ok(Some(text)),
            Some(other) => Err(self.wrong(name, &other, message!("expected-string"))),
        }
    }

    /// The index of the chosen name.
    pub fn choice(&mut self, name: &'static str, choices: &[&str]) -> Result<Option<usize>> {
        let Some(value) = self.take(name) else { return Ok(None) };
        let chosen = choices.iter().position(|choice| value == *choice);
        let listed = || message!("expected-one-of", choices = choices.join(", "));
        chosen.map(Some).ok_or_else(|| self.wrong(name, &value, listed()))
    }

    pub fn number(
        &mut self,
        name: &'static str,
        range: RangeInclusive<i32>,
    ) -> Result<Option<f64>> {
        self.bounded(name, range, false)
    }

    pub fn whole(&mut self, name: &'static str, range: RangeInclusive<i32>) -> Result<Option<u32>> {
        Ok(self.bounded(name, range, true)?.map(|number| number as u32))
    }

    /// Lets `null` stand for leaving this option out.
    pub fn nullable(&mut self, name: &str) -> &mut Self {
        if self.left.get(name) == Some(&Value::Null) {
            self.left.remove(name);
        }
        self
    }

    fn bounded(
        &mut self,
        name: &'static str,
        range: RangeInclusive<i32>,
        whole: bool,
    ) -> Result<Option<f64>> {
        let Some(value) = self.take(name) else { return Ok(None) };
        let (low, high) = range.into_inner();
        let fits = |number: &f64| {
            (low.into()..=high.into()).contains(number) && !(whole && number.fract() != 0.0)
        };
        value.as_f64().filter(fits).map(Some).ok_or_else(|| {
            let expected = if whole {
                message!("expected-whole-range", min = low, max = high)
            } else {
                message!("expected-number-range", min = low, max = high)
            };
            self.wrong(name, &value, expected)
        })
    }

    /// Any number is a seed, so that `Date.now()` and `Math.random()` both serve.
    pub fn seed(&mut self) -> Result<Option<u64>> {
        let Some(value) = self.take("seed") else { return Ok(None) };
        let bits = value.as_f64().map(|seed| (seed + 0.0).to_bits());
        bits.map(Some).ok_or_else(|| self.wrong("seed", &value, message!("expected-number")))
    }

    pub fn object(&mut self, name: &'static str) -> Result<Self> {
        let fields = match self.take(name) {
            None => Map::new(),
            Some(Value::Object(fields)) => fields,
            Some(other) => return Err(self.wrong(name, &other, message!("expected-object"))),
        };
        Ok(Self { prefix: [&self.prefix, name, "."].concat(), ..Self::new(fields) })
    }

    pub fn finish(self) -> Result<()> {
        let Some(unknown) = self.left.keys().next() else { return Ok(()) };
        Err(Error::option(message!(
            "option-unknown",
            name = quoted(&[self.prefix.as_str(), unknown].concat()),
            known = self.known.join(", ")
        )))
    }
}
