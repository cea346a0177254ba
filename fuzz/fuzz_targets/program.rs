//! A program's runs as the tester reads them, with `|` between their outputs: no panic, and a run
//! is accepted just if a judge would accept it.
#![no_main]

use mayan::format::{Options, parse};
use mayan::tester::{Case, Ending, Outcome, Run, Settings, Tester};

/// Enough for the tester to look for bugs, and few enough to need no large board.
const MOST_RUNS: usize = 24;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut tester = Tester::new(Settings::default());
    for printed in String::from_utf8_lossy(bytes).split('|').take(MOST_RUNS) {
        let Some(input) = tester.next_input() else { break };
        let right = Case::new(*parse(&input, Options::default()).unwrap().puzzle()).right;
        let right = right.to_string();
        // A fuzzer would seldom guess the right moves, so `=` stands for them.
        let output = printed.replace('=', right.trim_end());
        let ending = match output.chars().last() {
            Some('C') => Ending::Crash,
            Some('T') => Ending::TimeLimit,
            Some('O') => Ending::OutputLimit,
            _ => Ending::Normal,
        };
        let passes = as_judged(&output) == as_judged(&right);
        let outcome = tester.record(Run { ending, output, ms: 1.0, stray_file: None });
        assert_eq!(outcome == Some(Outcome::Accepted), passes);
    }
    tester.diagnose();
    let report = tester.report();
    assert_eq!(report.faults.is_empty(), report.failed == 0);
});

/// Judges compare lines without the spaces and CRs at their ends, and drop blank lines at the end.
fn as_judged(text: &str) -> Vec<&str> {
    let lines = text.trim_end_matches([' ', '\r', '\n']).split('\n');
    lines.map(|line| line.trim_end_matches([' ', '\r'])).collect()
}
