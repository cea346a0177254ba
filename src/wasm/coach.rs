//! The coach's questions, as jobs.

use wasm_bindgen::JsValue;

use super::input::Input;
use super::job::Work;
use super::output::{Failure, to_js};
use crate::coach::{Analyser, Counter, Hinter, Reviewer};
use crate::solve::Config;

type Started = Result<Box<dyn Work>, Failure>;

pub(super) fn start_hint(position: &JsValue, config: Config) -> Started {
    Ok(Box::new(Hinter::new(&Input::new("position", position).puzzle()?, config)))
}

pub(super) fn start_analysis(position: &JsValue, config: Config) -> Started {
    Ok(Box::new(Analyser::new(&Input::new("position", position).puzzle()?, config)))
}

pub(super) fn start_count(position: &JsValue, config: Config) -> Started {
    Ok(Box::new(Counter::new(&Input::new("position", position).puzzle()?, config)))
}

/// Takes `{ puzzle, moves }`.
pub(super) fn start_review(line: &JsValue, config: Config) -> Started {
    let line = Input::new("line", line);
    let (puzzle, moves) = (line.key("puzzle")?.puzzle()?, line.key("moves")?.moves()?);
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

impl Work for Analyser {
    fn advance(&mut self, nodes: u64) -> bool {
        self.advance(nodes)
    }

    fn report(&self) -> Result<JsValue, Failure> {
        to_js(&self.analysis())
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
