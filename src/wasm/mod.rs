//! The JavaScript bindings. The wrapper in `js/` is their only caller.
//!
//! A caller's value arrives as JSON text and is read by [`argument`], never by wasm-bindgen's own
//! conversions, which turn -1, 1.5 and NaN into whole numbers in silence. Whatever may take long
//! implements [`work::Work`] and is a variant of [`job::Order`].

mod analysis;
mod argument;
mod assistant;
mod check;
mod clock;
mod coach;
mod draft;
mod format;
mod generate;
mod job;
mod lesson;
mod limits;
mod output;
mod pack;
mod pool;
mod questions;
mod recipe;
mod rules;
mod solve;
mod tester;
mod text;
mod verify;
mod work;
