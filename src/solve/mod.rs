//! Finds and proves answers. A search knows no clock or thread: it advances by a budget of nodes.

mod answer;
mod bits;
mod bound;
mod config;
mod dead;
mod hunt;
#[allow(dead_code, reason = "only the JavaScript bindings have a pool")]
pub(crate) mod pool;
mod proof;
mod search;
#[cfg(test)]
mod tests;

pub use answer::{Answer, Reason, Status};
#[allow(unused_imports, reason = "only the JavaScript bindings have the lesson")]
pub(crate) use bound::shifts_needed;
pub use config::{Config, Strategy};
pub use search::{Helper, Search, solve};
