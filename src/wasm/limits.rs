//! The library's limits. The build writes them to `pkg/wasm/limits.js`, so that JavaScript has
//! them before the module has loaded.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::output::{Failure, to_js};
use crate::format::MAX_TEXT;
use crate::generate::Recipe;
use crate::rules::{Colour, Limit, MAX_MOVES, Size};

/// The most that each may be.
#[derive(Serialize)]
struct Most {
    width: u8,
    rows: u8,
    colour: u8,
    limit: u8,
    moves: usize,
    text: usize,
    /// Of a generated puzzle's shortest solution.
    length: usize,
}

#[wasm_bindgen]
pub fn limits() -> Result<JsValue, Failure> {
    to_js(&Most {
        width: Size::MAX_WIDTH,
        rows: Size::MAX_ROWS,
        colour: Colour::MAX,
        limit: Limit::MAX,
        moves: MAX_MOVES,
        text: MAX_TEXT,
        length: Recipe::MAX_LENGTH,
    })
}
