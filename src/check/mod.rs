//! Judges a program's output, and names the bug behind a wrong one.
//!
//! A bug is named only when solving the puzzle again with that bug gives the very same output.

mod bug;
mod checker;
mod diagnosis;
pub(crate) mod mimic;
pub(crate) mod output;
pub(crate) mod pitfalls;
pub(crate) mod stored;
mod traps;
mod verdict;
mod white_space;

pub use bug::Bug;
pub use checker::{CheckReport, Checker, check};
pub use traps::{Trap, traps};
pub use verdict::Verdict;
pub use white_space::{Spacing, WhiteSpace};
// For the command and the page; no part of the library's promise.
#[doc(hidden)]
pub use {
    mimic::mimic,
    output::Output,
    pitfalls::{Pitfall, pitfalls},
};
