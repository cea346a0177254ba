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

/// Advances work for about this long, and by at least one step. Returns true once it is done.
pub(super) fn run_for(ms: f64, advance: &mut dyn FnMut(u64) -> bool) -> bool {
    /// The nodes between two looks at the clock: under a millisecond's worth.
    const STEP_NODES: u64 = 2048;

    let end = now() + ms;
    while !advance(STEP_NODES) {
        if now() >= end {
            return false;
        }
    }
    true
}
