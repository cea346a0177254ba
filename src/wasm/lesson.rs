//! The lesson's search, which the page steps and counts on its own thread.

use wasm_bindgen::prelude::*;

use super::argument;
use super::output::{Failure, from_js, to_js};
use crate::lesson;

/// A depth-first search that can stop after any move. Its owner frees it.
#[wasm_bindgen]
pub struct PlainSearch(lesson::PlainSearch);

#[wasm_bindgen]
impl PlainSearch {
    /// Prepares a search with these cuts switched on.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Json")] puzzle: &str,
        #[wasm_bindgen(unchecked_param_type = "Ideas")] ideas: JsValue,
    ) -> Result<PlainSearch, Failure> {
        Ok(Self(lesson::PlainSearch::new(&argument::puzzle("puzzle", puzzle)?, from_js(ideas)?)))
    }

    /// Tries the next move, unless the search is finished.
    #[wasm_bindgen(unchecked_return_type = "Tried | undefined")]
    pub fn step(&mut self) -> Result<JsValue, Failure> {
        to_js(&self.0.step())
    }

    /// Tries up to this many moves, and says how far the search has then got.
    #[wasm_bindgen(unchecked_return_type = "PlainProgress")]
    pub fn advance(&mut self, moves: u32) -> Result<JsValue, Failure> {
        self.0.advance(moves);
        to_js(self.0.progress())
    }
}
