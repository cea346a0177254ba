//! From a file's bytes to text, by the engine's own decoder: its tables would outweigh the module.

use wasm_bindgen::prelude::*;

use super::output::Failure;
use crate::format;

#[wasm_bindgen]
extern "C" {
    type TextDecoder;

    #[wasm_bindgen(constructor)]
    fn new(label: &str) -> TextDecoder;

    #[wasm_bindgen(method)]
    fn decode(this: &TextDecoder, bytes: &[u8]) -> String;
}

#[wasm_bindgen(js_name = decodeBytes)]
pub fn decode_bytes(bytes: &[u8]) -> Result<String, Failure> {
    Ok(format::decode_with(bytes, |label, bytes| TextDecoder::new(label).decode(bytes))?)
}
