//! The tester, its package of tests and the pitfalls. Only the page calls these, so their
//! arguments are plain values that nothing checks.

use wasm_bindgen::prelude::*;

use super::output::{Failure, to_js};
use crate::check;
use crate::tester::{self, Ending, Inputs, Layout, PACKAGE_COUNT, Run, Settings};

/// One test of one program.
#[wasm_bindgen]
pub struct Tester(tester::Tester);

#[wasm_bindgen]
impl Tester {
    /// A test that has run nothing yet.
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u32, time_limit_ms: f64) -> Self {
        let settings = Settings { seed: seed.into(), time_limit_ms, ..Settings::default() };
        Self(tester::Tester::new(settings))
    }

    /// The next input, or none once the test is over.
    pub fn next(&mut self) -> Option<String> {
        self.0.next_input()
    }

    /// What the program did with that input.
    pub fn record(&mut self, ending: &str, output: String, ms: f64, stray_file: Option<String>) {
        let ending = match ending {
            "normal" => Ending::Normal,
            "time-limit" => Ending::TimeLimit,
            "output-limit" => Ending::OutputLimit,
            _ => Ending::Crash,
        };
        self.0.record(Run { ending, output, ms, stray_file });
    }

    /// What is known so far.
    #[wasm_bindgen(unchecked_return_type = "TestReport")]
    pub fn report(&self) -> Result<JsValue, Failure> {
        to_js(&self.0.report())
    }
}

/// The files of a package of tests.
#[wasm_bindgen(js_name = testPackage, unchecked_return_type = "TestFile[]")]
pub fn test_package(seed: u32, layout: &str) -> Result<JsValue, Failure> {
    let inputs = Inputs::new(seed.into(), false).take(PACKAGE_COUNT);
    let cases: Vec<_> = inputs.map(|(_, case)| case).collect();
    to_js(&tester::package(&cases, Layout::from_name(layout).unwrap_or(Layout::Luogu)))
}

/// An example of each bug.
#[wasm_bindgen(unchecked_return_type = "Pitfall[]")]
pub fn pitfalls() -> Result<JsValue, Failure> {
    to_js(&check::pitfalls())
}
