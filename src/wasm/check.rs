//! Checking a program's output, as a job, and the trap inputs.

use js_sys::Reflect;
use wasm_bindgen::prelude::*;

use super::input::Input;
use super::job::Work;
use super::output::{Failure, to_js};
use super::{clock, format};
use crate::check::{self, Checker};
use crate::solve::Config;

struct Checking {
    checker: Checker,
    started: f64,
}

/// A check of `{ puzzle, output }`.
pub(super) fn start(input: &JsValue, config: Config) -> Result<Box<dyn Work>, Failure> {
    let started = clock::now();
    let argument = |name: &str| Reflect::get(input, &name.into()).map_err(Failure::thrown);
    let puzzle = Input::new("puzzle", &argument("puzzle")?).puzzle()?;
    let output = argument("output")?;
    if !output.is_string() {
        return Err(Input::new("output", &output).mismatch("a string"));
    }
    let text = format::text("output", &output)?;
    Ok(Box::new(Checking { checker: Checker::new(&puzzle, &text, config), started }))
}

impl Work for Checking {
    fn advance(&mut self, nodes: u64) -> bool {
        self.checker.advance(nodes)
    }

    fn report(&self) -> Result<JsValue, Failure> {
        let mut report = self.checker.report();
        report.answer.ms = clock::now() - self.started;
        to_js(&report)
    }
}

/// The trap inputs.
#[wasm_bindgen(unchecked_return_type = "Trap[]")]
pub fn traps() -> Result<JsValue, Failure> {
    to_js(&check::traps())
}
