//! Playing moves, and turning drafts into puzzles.

use wasm_bindgen::prelude::*;

use super::argument;
use super::draft::{self, DraftData};
use super::output::{Failure, to_js};
use crate::rules::{self, Draft, Grid};

#[wasm_bindgen(unchecked_return_type = "Replay")]
pub fn simulate(puzzle: &str, moves: &str) -> Result<JsValue, Failure> {
    let puzzle = argument::puzzle("puzzle", puzzle)?;
    to_js(&rules::simulate(&puzzle, &argument::moves("moves", moves)?)?)
}

#[wasm_bindgen(js_name = legalMoves, unchecked_return_type = "Move[]")]
pub fn legal_moves(puzzle: &str) -> Result<JsValue, Failure> {
    let puzzle = argument::puzzle("puzzle", puzzle)?;
    to_js(&puzzle.board().legal_moves(puzzle.rules()))
}

#[wasm_bindgen(js_name = whyIllegal, unchecked_return_type = "Illegal | undefined")]
pub fn why_illegal(puzzle: &str, moves: &str) -> Result<JsValue, Failure> {
    let (puzzle, moves) = (argument::puzzle("puzzle", puzzle)?, argument::moves("moves", moves)?);
    to_js(&moves.first().and_then(|&first| puzzle.board().play(first, puzzle.rules()).err()))
}

#[wasm_bindgen(unchecked_return_type = "Puzzle")]
pub fn validate(draft: &str) -> Result<JsValue, Failure> {
    to_js(&draft::read(draft)?.validate()?)
}

#[wasm_bindgen(unchecked_return_type = "Draft")]
pub fn settle(draft: &str) -> Result<JsValue, Failure> {
    let draft = draft::read(draft)?;
    to_js(&DraftData::from(&Draft { grid: *draft.grid.settle().grid(), ..draft }))
}

#[wasm_bindgen(js_name = toDraft, unchecked_return_type = "Draft")]
pub fn to_draft(puzzle: &str) -> Result<JsValue, Failure> {
    to_js(&DraftData::from(&argument::puzzle("puzzle", puzzle)?.draft()))
}

#[wasm_bindgen(js_name = emptyDraft, unchecked_return_type = "Draft")]
pub fn empty_draft(game: &str) -> Result<JsValue, Failure> {
    let game = argument::read("game", game, argument::game)?;
    let (grid, rules) = (Grid::new(game.size()), game.rules());
    to_js(&DraftData::from(&Draft { grid, rules, goal: None, limit: None }))
}
