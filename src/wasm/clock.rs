use wasm_bindgen::prelude::*;
use web_sys::Performance;

#[wasm_bindgen]
extern "C" {
    // The global itself, since workers and Node have no `window` to ask for it.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: Performance;
}

/// The time in milliseconds, from an arbitrary start.
pub(super) fn now() -> f64 {
    PERFORMANCE.with(Performance::now)
}
