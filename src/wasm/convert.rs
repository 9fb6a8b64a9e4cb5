//! Values on their way into JavaScript and out of it.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_wasm_bindgen::Serializer;
use tsify::{Ts, Tsify};
use wasm_bindgen::JsValue;

use crate::core::error::{Error, Result};
use crate::core::message::message;

/// As JSON would have it: a map is an object, and `None` is `null`.
fn serialize(value: &impl Serialize) -> JsValue {
    value.serialize(&Serializer::json_compatible()).expect("our types are plain data")
}

pub fn to_js<T: Serialize + Tsify>(value: &T) -> Ts<T> {
    Ts::new_unchecked(serialize(value))
}

/// Any plain data. Read straight into a struct, serde-wasm-bindgen would take only the struct's own
/// fields, and so let a misspelt one pass.
pub fn any_value(value: JsValue) -> Value {
    serde_wasm_bindgen::from_value(value).unwrap_or_default()
}

/// Reads what the library has put together itself. A caller's options need `options::read`.
pub fn from_js<T: DeserializeOwned + Tsify>(value: Ts<T>) -> Result<T> {
    T::deserialize(&any_value(value.into()))
        .map_err(|_| Error::option(message!("argument-not-plain")))
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        serialize(&error)
    }
}
