//! The exports. Hot calls pass numbers, and cold ones JSON. A refusal is thrown as JSON text.

#[cfg(feature = "records")]
mod games;
pub(crate) mod json;
#[cfg(feature = "records")]
mod records;
#[cfg(feature = "search")]
mod search;

use wasm_bindgen::prelude::*;

use crate::core::error::Error;
use crate::core::json::ToJson;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        error.json_text().into()
    }
}
