//! Stands in for `engine/clock.rs`, because wasm has no clock of its own.

use web_sys::Performance;
use web_sys::js_sys::{self, Reflect};
use web_sys::wasm_bindgen::JsCast;

thread_local! {
    /// A window, a worker and Node have different global objects, but each has `performance`.
    static PERFORMANCE: Performance =
        Reflect::get(&js_sys::global(), &"performance".into()).unwrap_or_default().unchecked_into();
}

/// Milliseconds since some fixed moment.
pub fn now() -> f64 {
    PERFORMANCE.with(Performance::now)
}
