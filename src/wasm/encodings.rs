//! The exports of the encodings module, which only `readGames` and `writeGames` bring in.

use wasm_bindgen::prelude::*;

use crate::core::error::Result;
use crate::encoding;

#[wasm_bindgen]
pub fn decode(bytes: &[u8], label: Option<String>) -> Result<js_sys::JsString> {
    let text = match label {
        Some(label) => encoding::decode_as(bytes, &label)?,
        None => encoding::decode(bytes),
    };
    Ok(text.as_ref().into())
}

#[wasm_bindgen]
pub fn to_cp949(text: &str) -> Result<Vec<u8>> {
    encoding::to_cp949(text)
}
