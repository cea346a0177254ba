//! Makes puzzles of a proven shortest length, and rates them.
//!
//! A puzzle is built backwards from the empty board, one move at a time. Each step is kept only
//! once the solver has proven that it adds a move to the shortest solution.

mod builder;
mod canonical;
mod daily;
mod error;
mod generator;
mod plan;
mod rating;
mod recipe;
mod rewind;
pub(crate) mod rng;
mod skyline;

pub(crate) use canonical::canonical_key;
pub use error::{Error, Impossible};
pub use generator::{Generated, Generator, Progress};
pub use rating::{Difficulty, Rated, Rater, Rating};
pub use recipe::Recipe;
