//! Copies a JavaScript value in one call. `js/tape.ts` writes the tape, and says what is on it.

use wasm_bindgen::prelude::*;

use crate::format::json::{MAX_DEPTH, Value};

// An import that returns a bare `JsValue` leaks that reference whenever it throws. A list does not.
#[wasm_bindgen(raw_module = "../tape.js")]
extern "C" {
    #[wasm_bindgen(catch)]
    fn record(value: &JsValue, max_depth: usize) -> Result<Vec<f64>, JsValue>;
    #[wasm_bindgen(catch)]
    fn listed(object: &JsValue, key: &str) -> Result<Vec<JsValue>, JsValue>;
    /// A value as an error message names it.
    #[wasm_bindgen(catch, js_name = inWords)]
    pub(super) fn in_words(value: &JsValue) -> Result<String, JsValue>;
}

/// The value as JSON would hold it, or what one of its getters throws.
pub(super) fn copy(value: &JsValue) -> Result<Value, JsValue> {
    Ok(Tape(record(value, MAX_DEPTH)?.iter()).value())
}

/// What an object holds under a key, or what its getter throws.
pub(super) fn get(object: &JsValue, key: &str) -> Result<JsValue, JsValue> {
    Ok(listed(object, key)?.pop().unwrap_or_default())
}

struct Tape<'a>(std::slice::Iter<'a, f64>);

impl Tape<'_> {
    fn number(&mut self) -> i64 {
        self.0.next().map_or(0, |&number| number as i64)
    }

    fn text(&mut self) -> String {
        let units = (0..self.number()).map(|_| self.number() as u16);
        char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
    }

    fn value(&mut self) -> Value {
        match self.number() {
            -1 => Value::Null,
            -2 => Value::Bool(false),
            -3 => Value::Bool(true),
            -4 => Value::Text(self.text()),
            -5 => Value::Other(self.text()),
            -6 => Value::List((0..self.number() as usize).map(|_| self.value()).collect()),
            -7 => Value::Object((0..self.number()).map(|_| (self.text(), self.value())).collect()),
            whole => Value::Whole(whole as u64),
        }
    }
}
