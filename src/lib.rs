//! Solver and simulator for the Mayan puzzle (NOIP 2011) and its sister games.

pub mod check;
pub mod coach;
pub mod format;
pub mod generate;
pub mod pack;
pub mod rules;
pub mod solve;
#[cfg(test)]
mod testing;
#[cfg(feature = "wasm")]
mod wasm;
