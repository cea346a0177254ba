//! Work that can take long, run in slices of time.

use js_sys::Function;
use wasm_bindgen::prelude::*;

use super::output::Failure;
use super::{check, clock, coach, generate, pack, solve};
use crate::solve::Config;

/// The nodes between two looks at the clock: about a millisecond's worth.
const STEP_NODES: u64 = 4096;
/// The time between two calls of a blocking job's `onProgress`.
const PROGRESS_MS: f64 = 50.0;

/// Anything that advances by a budget of nodes and can say what it knows so far.
///
/// The calling thread also starts it and asks for one report, to check the input and to have a
/// result for an early stop. So nothing costly may happen before the first `advance`.
pub(super) trait Work {
    /// Works for about this many nodes. Returns true once there is nothing left to do.
    fn advance(&mut self, nodes: u64) -> bool;

    /// The result, or what is known so far.
    fn report(&self) -> Result<JsValue, Failure>;

    /// Hears whether another worker hunts for short answers to the same puzzle.
    fn hunt_elsewhere(&mut self, _elsewhere: bool) {}
}

/// A piece of work, as the wrapper drives it.
#[wasm_bindgen]
pub struct Job(Box<dyn Work>);

#[wasm_bindgen]
impl Job {
    /// Checks the input and prepares the work of this name.
    #[wasm_bindgen(constructor)]
    pub fn new(name: &str, input: &JsValue, memory_mib: usize) -> Result<Job, Failure> {
        let config = Config { memory_mib, ..Config::default() };
        let start = match name {
            "solve" => solve::start,
            "hunt" => solve::start_hunt,
            "hint" => coach::start_hint,
            "analyse" => coach::start_analysis,
            "review" => coach::start_review,
            "count" => coach::start_count,
            "generate" => generate::start,
            "daily" => generate::start_daily,
            "rate" => generate::start_rating,
            "verify" => pack::start_verifying,
            "check" => check::start,
            _ => unreachable!("the wrapper names only the jobs above"),
        };
        start(input, config).map(Self)
    }

    /// Works for about this long, and at least one step. Returns true once the work is done.
    pub fn run(&mut self, ms: f64) -> bool {
        let end = clock::now() + ms;
        while !self.0.advance(STEP_NODES) {
            if clock::now() >= end {
                return false;
            }
        }
        true
    }

    /// The result, or what is known so far.
    pub fn report(&self) -> Result<JsValue, Failure> {
        self.0.report()
    }

    /// Says whether another worker hunts for short answers to the same puzzle.
    #[wasm_bindgen(js_name = huntElsewhere)]
    pub fn hunt_elsewhere(&mut self, elsewhere: bool) {
        self.0.hunt_elsewhere(elsewhere);
    }
}

/// Runs a job until it is done or its time is up, and returns its last report.
#[wasm_bindgen(js_name = runJob)]
pub fn run_job(
    name: &str,
    input: &JsValue,
    memory_mib: usize,
    time_limit_ms: f64,
    on_progress: Option<Function>,
) -> Result<JsValue, Failure> {
    let deadline = clock::now() + time_limit_ms;
    let mut job = Job::new(name, input, memory_mib)?;
    while !job.run(PROGRESS_MS.min(deadline - clock::now())) && clock::now() < deadline {
        if let Some(callback) = &on_progress {
            callback.call1(&JsValue::UNDEFINED, &job.report()?).map_err(Failure::thrown)?;
        }
    }
    job.report()
}
