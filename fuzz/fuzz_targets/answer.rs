//! A program's output, as `mayan check` reads and plays it.
#![no_main]

use mayan::check::{Checker, Output};
use mayan::format::{self, Options};
use mayan::solve::Config;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(output) = Output::from_text(text) {
        assert_eq!(Output::from_text(&output.to_string()), Some(output));
    }
    let shared = format::parse("2 1 0 1 0 2 2 0 1 0 2 0", Options::default()).unwrap();
    let mut checker = Checker::new(shared.puzzle(), text, Config::default());
    checker.advance(64);
    checker.report();
});
