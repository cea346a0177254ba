//! What the tests and the benchmark share.

mod boards;
mod reference;

pub use boards::{any_board, any_rules, crowded};
pub use reference::Reference;
