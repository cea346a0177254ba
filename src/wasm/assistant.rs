//! The handle by which the wrapper runs help for a job in another worker.

use wasm_bindgen::prelude::*;

use super::clock;
use super::job::Order;
use super::output::{Failure, from_js};
use super::pool::Helper;
use crate::solve::Config;

/// Helps with an order whose `Job` is `shareable`.
#[wasm_bindgen]
pub struct Assistant(Box<dyn Helper>);

#[wasm_bindgen]
impl Assistant {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Order")] order: JsValue,
        memory_mib: usize,
    ) -> Result<Assistant, Failure> {
        from_js::<Order>(order)?.help(Config { memory_mib, ..Config::default() }).map(Self)
    }

    /// Works for about this long. Returns true once it has nothing to do.
    pub fn run(&mut self, ms: f64) -> bool {
        clock::run_for(ms, &mut |nodes| self.0.advance(nodes))
    }

    /// The message for the job's `exchange`. The next one is due only after the reply.
    pub fn news(&mut self) -> Vec<u32> {
        self.0.news()
    }

    /// Takes in the job's reply. Returns whether it now has work.
    pub fn receive(&mut self, reply: &[u32]) -> bool {
        self.0.receive(reply)
    }
}
