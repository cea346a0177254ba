//! The coach's questions, as jobs.

use wasm_bindgen::JsValue;

use super::argument;
use super::output::{Failure, to_js};
use super::work::{Started, Work};
use crate::coach::{Counter, Hinter, Reviewer};
use crate::solve::Config;

pub(super) fn start_hint(position: &str, config: Config) -> Started {
    Ok(Box::new(Hinter::new(&argument::puzzle("position", position)?, config)))
}

pub(super) fn start_count(position: &str, config: Config) -> Started {
    Ok(Box::new(Counter::new(&argument::puzzle("position", position)?, config)))
}

pub(super) fn start_review(puzzle: &str, moves: &str, config: Config) -> Started {
    let puzzle = argument::puzzle("line.puzzle", puzzle)?;
    let moves = argument::moves("line.moves", moves)?;
    Ok(Box::new(Reviewer::new(&puzzle, &moves, config)?))
}

impl Work for Hinter {
    fn advance(&mut self, nodes: u64) -> bool {
        self.advance(nodes)
    }

    fn report(&self) -> Result<JsValue, Failure> {
        to_js(&self.hint())
    }
}

impl Work for Counter {
    fn advance(&mut self, nodes: u64) -> bool {
        self.advance(nodes)
    }

    fn report(&self) -> Result<JsValue, Failure> {
        to_js(&self.solutions())
    }
}

impl Work for Reviewer {
    fn advance(&mut self, nodes: u64) -> bool {
        self.advance(nodes)
    }

    fn report(&self) -> Result<JsValue, Failure> {
        to_js(&self.last_winnable())
    }
}
