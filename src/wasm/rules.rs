//! Playing moves, and turning drafts into puzzles.

use wasm_bindgen::prelude::*;

use super::input::Input;
use super::output::{Failure, to_js};
use super::values::DraftData;
use crate::rules::{self, Draft, Grid};

#[wasm_bindgen(unchecked_return_type = "Replay")]
pub fn simulate(puzzle: &JsValue, moves: &JsValue) -> Result<JsValue, Failure> {
    let puzzle = Input::new("puzzle", puzzle).puzzle()?;
    to_js(&rules::simulate(&puzzle, &Input::new("moves", moves).moves()?)?)
}

#[wasm_bindgen(js_name = legalMoves, unchecked_return_type = "Move[]")]
pub fn legal_moves(puzzle: &JsValue) -> Result<JsValue, Failure> {
    let puzzle = Input::new("puzzle", puzzle).puzzle()?;
    to_js(&puzzle.board().legal_moves(puzzle.rules()))
}

#[wasm_bindgen(unchecked_return_type = "Puzzle")]
pub fn validate(draft: &JsValue) -> Result<JsValue, Failure> {
    to_js(&Input::new("draft", draft).draft()?.validate()?)
}

#[wasm_bindgen(unchecked_return_type = "Draft")]
pub fn settle(draft: &JsValue) -> Result<JsValue, Failure> {
    let draft = Input::new("draft", draft).draft()?;
    to_js(&DraftData::from(&Draft { grid: *draft.grid.settle().grid(), ..draft }))
}

#[wasm_bindgen(js_name = toDraft, unchecked_return_type = "Draft")]
pub fn to_draft(puzzle: &JsValue) -> Result<JsValue, Failure> {
    to_js(&DraftData::from(&Input::new("puzzle", puzzle).puzzle()?.draft()))
}

#[wasm_bindgen(js_name = emptyDraft, unchecked_return_type = "Draft")]
pub fn empty_draft(game: &JsValue) -> Result<JsValue, Failure> {
    let game = Input::new("game", game).game()?;
    let (grid, rules) = (Grid::new(game.size()), game.rules());
    to_js(&DraftData::from(&Draft { grid, rules, goal: None, limit: None }))
}
