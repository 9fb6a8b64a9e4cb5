//! JSON text with the host's help: `serde_json`'s parser and printer would add a tenth to the module.

use js_sys::{Array, JSON, Object};
use serde_json::{Map, Value};
use wasm_bindgen::prelude::*;

/// How deep arrays and objects may nest.
const MAX_DEPTH: u32 = 64;

pub fn read(text: &str) -> Option<Value> {
    convert(JSON::parse(text).ok()?, 0)
}

fn convert(value: JsValue, depth: u32) -> Option<Value> {
    if depth > MAX_DEPTH {
        return None;
    }
    Some(if let Some(text) = value.as_string() {
        text.into()
    } else if let Some(number) = value.as_f64() {
        let whole = number as i64;
        if whole as f64 == number { whole.into() } else { number.into() }
    } else if let Some(list) = value.dyn_ref::<Array>() {
        let mut members = Vec::new();
        for member in list.iter() {
            members.push(convert(member, depth + 1)?);
        }
        Value::Array(members)
    } else if value.is_object() {
        let mut fields = Map::new();
        for entry in Object::entries(value.unchecked_ref::<Object>()).iter() {
            let entry: Array = entry.unchecked_into();
            fields.insert(entry.get(0).as_string()?, convert(entry.get(1), depth + 1)?);
        }
        Value::Object(fields)
    } else {
        value.as_bool().map_or(Value::Null, Value::Bool)
    })
}

pub fn write(value: &Value) -> String {
    let mut text = String::new();
    append(value, &mut text);
    text
}

fn append(value: &Value, text: &mut String) {
    match value {
        Value::Null => *text += "null",
        Value::Bool(flag) => *text += if *flag { "true" } else { "false" },
        Value::Number(number) => match number.as_u64() {
            Some(whole) => *text += &whole.to_string(),
            None => *text += &stringify(&number.as_f64().into()),
        },
        Value::String(string) => append_string(string, text),
        Value::Array(members) => {
            *text += "[";
            for (index, member) in members.iter().enumerate() {
                *text += if index > 0 { "," } else { "" };
                append(member, text);
            }
            *text += "]";
        }
        Value::Object(fields) => {
            *text += "{";
            for (index, (name, member)) in fields.iter().enumerate() {
                *text += if index > 0 { "," } else { "" };
                append_string(name, text);
                *text += ":";
                append(member, text);
            }
            *text += "}";
        }
    }
}

fn append_string(string: &str, text: &mut String) {
    *text += "\"";
    let mut rest = string;
    while let Some(at) = rest.bytes().position(|byte| matches!(byte, ..b' ' | b'"' | b'\\')) {
        let byte = u32::from(rest.as_bytes()[at]);
        *text += &rest[..at];
        *text += "\\u00";
        text.extend(
            [byte / 16, byte % 16].into_iter().filter_map(|digit| char::from_digit(digit, 16)),
        );
        rest = &rest[at + 1..];
    }
    *text += rest;
    *text += "\"";
}

fn stringify(value: &JsValue) -> String {
    JSON::stringify(value).ok().and_then(|text| text.as_string()).unwrap_or_default()
}
