//! The game's data as the JSON that the JavaScript library hands out.

use serde_json::Value;

use super::data::{Diagram, Kind, Move, Outcome, Piece, Route, Side};
use super::error::{Error, Result};
use super::message::{Argument, Message, message};

#[cfg(target_arch = "wasm32")]
pub(crate) use crate::wasm::json::{read, write};

#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn read(text: &str) -> Option<Value> {
    serde_json::from_str(text).ok()
}

#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn write(value: &Value) -> String {
    value.to_string()
}

pub(crate) fn read_options(text: &str) -> Result<crate::game::Options> {
    let options = read(text).and_then(|value| serde_json::from_value(value).ok());
    options.ok_or_else(|| Error::option(message!("options-not-object")))
}

pub(crate) fn object(fields: Vec<(&str, Value)>) -> Value {
    let mut object = serde_json::Map::new();
    // One by one: collecting would bring a sorting routine into the wasm.
    for (name, value) in fields {
        object.insert(name.to_owned(), value);
    }
    Value::Object(object)
}

pub(crate) trait ToJson {
    fn json(&self) -> Value;

    fn json_text(&self) -> String {
        write(&self.json())
    }
}

impl ToJson for String {
    fn json(&self) -> Value {
        self.as_str().into()
    }
}

impl ToJson for Side {
    fn json(&self) -> Value {
        self.name().into()
    }
}

impl ToJson for Kind {
    fn json(&self) -> Value {
        self.name().into()
    }
}

impl<T: ToJson> ToJson for [T] {
    fn json(&self) -> Value {
        Value::Array(self.iter().map(T::json).collect())
    }
}

impl<T: ToJson> ToJson for Option<T> {
    fn json(&self) -> Value {
        self.as_ref().map_or(Value::Null, T::json)
    }
}

impl ToJson for Piece {
    fn json(&self) -> Value {
        let mut fields = vec![
            ("square", self.square.json()),
            ("side", self.side.json()),
            ("kinds", self.kinds.json()),
        ];
        fields.extend(self.unmoved.then(|| ("unmoved", true.into())));
        object(fields)
    }
}

impl ToJson for Diagram {
    fn json(&self) -> Value {
        let mut fields = vec![("pieces", self.pieces.json()), ("turn", self.turn.json())];
        fields.extend(self.move_number.map(|number| ("moveNumber", number.into())));
        fields.extend(self.quiet_plies.map(|plies| ("quietPlies", plies.into())));
        object(fields)
    }
}

impl ToJson for Route {
    fn json(&self) -> Value {
        object(vec![("path", self.path.json()), ("captures", self.captures.json())])
    }
}

impl ToJson for Move {
    fn json(&self) -> Value {
        object(vec![
            ("id", self.id.json()),
            ("notation", self.notation.json()),
            ("side", self.side.json()),
            ("kind", self.kind.name().into()),
            ("pieces", self.pieces.json()),
            ("crowns", self.crowns.into()),
            ("from", self.from.json()),
            ("to", self.to.json()),
            ("path", self.path.json()),
            ("captures", self.captures.json()),
        ])
    }
}

impl ToJson for Outcome {
    fn json(&self) -> Value {
        let mut fields = vec![
            ("winner", self.winner.json()),
            ("winners", self.winners.json()),
            ("reason", self.reason.name().into()),
            ("byPoints", self.by_points.into()),
        ];
        fields.extend((!self.places.is_empty()).then(|| ("places", self.places.json())));
        object(fields)
    }
}

impl ToJson for Message {
    fn json(&self) -> Value {
        let args = self.args.iter().map(|(name, argument)| {
            let value = match argument {
                Argument::Number(number) => (*number).into(),
                Argument::Text(text) => text.json(),
                Argument::Message(message) => message.json(),
            };
            (name.as_ref(), value)
        });
        object(vec![("id", self.id.as_ref().into()), ("args", object(args.collect()))])
    }
}

impl ToJson for Error {
    fn json(&self) -> Value {
        object(vec![
            ("code", self.code().name().into()),
            ("reason", self.reason().map(|reason| reason.name()).into()),
            ("message", self.cause().json()),
            ("candidates", self.candidates().json()),
        ])
    }
}

pub(crate) fn read_diagram(value: &Value) -> Result<Diagram> {
    let side = |value: &Value| Side::from_name(value.as_str()?);
    let piece = |value: &Value| {
        let kinds = value["kinds"].as_array()?.iter().map(|kind| Kind::from_name(kind.as_str()?));
        Some(Piece {
            square: value["square"].as_str()?.to_owned(),
            side: side(&value["side"])?,
            kinds: kinds.collect::<Option<_>>()?,
            unmoved: value["unmoved"] == true,
        })
    };
    let diagram = || {
        let pieces = value["pieces"].as_array()?.iter().map(piece).collect::<Option<_>>()?;
        Some(Diagram::new(pieces, side(&value["turn"])?))
    };
    let count = |name: &str| {
        let Some(given) = value.get(name) else { return Ok(None) };
        let count = given
            .as_u64()
            .filter(|&count| count < 1_000_000)
            .ok_or_else(|| Error::position(message!("diagram-count", name)))?;
        Ok(Some(count as u32))
    };
    let diagram = diagram().ok_or_else(|| Error::position(message!("diagram-incomplete")))?;
    Ok(Diagram { move_number: count("moveNumber")?, quiet_plies: count("quietPlies")?, ..diagram })
}
