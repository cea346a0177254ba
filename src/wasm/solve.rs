//! The search, as a job.

use wasm_bindgen::JsValue;

use super::clock;
use super::input::Input;
use super::job::Work;
use super::output::{Failure, to_js};

use crate::solve::{Answer, Config, Search, Strategy};

struct Solving {
    search: Search,
    started: f64,
}

/// A search for a puzzle's answer.
pub(super) fn start(puzzle: &JsValue, config: Config) -> Result<Box<dyn Work>, Failure> {
    let started = clock::now();
    let puzzle = Input::new("puzzle", puzzle).puzzle()?;
    Ok(Box::new(Solving { search: Search::new(&puzzle, config), started }))
}

/// A hunt for short answers, beside a proof in another worker.
pub(super) fn start_hunt(puzzle: &JsValue, config: Config) -> Result<Box<dyn Work>, Failure> {
    start(puzzle, Config { strategy: Strategy::Hunt, ..config })
}

impl Work for Solving {
    fn advance(&mut self, nodes: u64) -> bool {
        self.search.advance(nodes)
    }

    fn report(&self) -> Result<JsValue, Failure> {
        to_js(&Answer { ms: clock::now() - self.started, ..self.search.answer() })
    }

    fn hunt_elsewhere(&mut self, elsewhere: bool) {
        self.search.set_strategy(if elsewhere { Strategy::Proof } else { Strategy::Both });
    }
}
