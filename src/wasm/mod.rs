//! The exports. Hot calls pass numbers, and serde converts all else. A refusal is thrown as a
//! `WasmError`. The build turns the `Tsify` types into `www/generated/types.ts`.

#[cfg(feature = "engine")]
mod answers;
mod convert;
#[cfg(feature = "encodings")]
mod encodings;
#[cfg(feature = "records")]
mod games;
mod origin;
#[cfg(feature = "records")]
mod records;
#[cfg(feature = "engine")]
mod search;
// Only the build calls this, so it is in the module that a page loads last.
#[cfg(feature = "engine")]
mod variants;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
