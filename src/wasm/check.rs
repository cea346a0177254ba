//! Checking a program's output, as a job, and the trap inputs.

use wasm_bindgen::prelude::*;

use super::output::{Failure, to_js};
use super::work::{Started, Work};
use super::{argument, clock};
use crate::check::{self, Checker};
use crate::solve::Config;

struct Checking {
    checker: Checker,
    started: f64,
}

pub(super) fn start(puzzle: &str, output: &str, config: Config) -> Started {
    let started = clock::now();
    let puzzle = argument::puzzle("puzzle", puzzle)?;
    Ok(Box::new(Checking { checker: Checker::new(&puzzle, output, config), started }))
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
