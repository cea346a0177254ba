//! The JavaScript bindings. The wrapper in `js/` is their only caller.
//!
//! Every argument arrives as a `JsValue` and is read through [`input::Input`]: wasm-bindgen's own
//! conversions wrap numbers in silence, and leak when a later argument is refused.

mod check;
mod clock;
mod coach;
mod format;
mod generate;
mod input;
mod job;
mod output;
mod pack;
mod rules;
mod solve;
mod tape;
mod values;
