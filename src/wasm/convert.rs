//! Values on their way into JavaScript and out of it.

use serde::Serialize;
use serde::de::DeserializeOwned;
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

/// Reads what the library has put together itself. A caller's options need `options::read`.
pub fn from_js<T: DeserializeOwned + Tsify>(value: Ts<T>) -> Result<T> {
    let value = serde_wasm_bindgen::from_value(value.into());
    value.map_err(|_| Error::option(message!("argument-not-plain")))
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        serialize(&error)
    }
}
