//! Judges a program's output, and names the bug behind a wrong one.
//!
//! A bug is named only when solving the puzzle again with that bug gives the very same output.

mod bug;
mod checker;
mod diagnosis;
mod mimic;
mod output;
mod traps;
mod verdict;

pub use bug::Bug;
pub use checker::{CheckReport, Checker, check};
pub use traps::{Trap, traps};
pub use verdict::Verdict;
// For `mayan check` and `mayan stress`; no part of the library's promise.
#[doc(hidden)]
pub use {mimic::mimic, output::Output};
