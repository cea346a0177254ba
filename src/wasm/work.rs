//! What the wrapper needs of anything that can take long.

use wasm_bindgen::JsValue;

use super::output::Failure;
use super::pool::Leader;

/// Anything that advances by a budget of nodes and can say what it knows so far.
///
/// The calling thread also starts it and asks for one report, to check the input and to have a
/// result for an early stop. So nothing costly may happen before the first `advance`.
pub(super) trait Work {
    /// Works for about this many nodes. Returns true once there is nothing left to do.
    fn advance(&mut self, nodes: u64) -> bool;

    /// The result, or what is known so far.
    fn report(&self) -> Result<JsValue, Failure>;

    /// Its side that hands out work, if other workers can help with it.
    fn leader(&mut self) -> Option<&mut dyn Leader> {
        None
    }
}

/// Work that is ready to advance, or why its input was refused.
pub(super) type Started = Result<Box<dyn Work>, Failure>;
