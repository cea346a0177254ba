//! Says on standard error how long work is going.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use crate::output;

const FIRST: Duration = Duration::from_millis(300);
const INTERVAL: Duration = Duration::from_millis(100);
/// Between two lines in a file or a pipe, where none can be written over.
const LOG_INTERVAL: Duration = Duration::from_secs(5);

pub struct Progress {
    due: Duration,
    /// The length of the line on the screen.
    shown: usize,
    logs: bool,
}

impl Progress {
    /// One line on a terminal, and nothing anywhere else.
    pub fn on_terminal() -> Self {
        Self { due: FIRST, shown: 0, logs: false }
    }

    /// One line on a terminal, and anywhere else a new line every few seconds.
    pub fn anywhere() -> Self {
        Self { logs: true, ..Self::on_terminal() }
    }

    pub fn update(&mut self, elapsed: Duration, describe: impl FnOnce() -> String) {
        if elapsed < self.due {
            return;
        }
        let line = || format!("{:.1} s, {}", elapsed.as_secs_f64(), describe());
        if io::stderr().is_terminal() {
            self.due = elapsed + INTERVAL;
            self.show(&line());
        } else if !self.logs {
            self.due = Duration::MAX;
        } else if elapsed < LOG_INTERVAL {
            self.due = LOG_INTERVAL;
        } else {
            self.due = elapsed + LOG_INTERVAL;
            output::note(line());
        }
    }

    pub fn clear(&mut self) {
        if self.shown > 0 {
            // Two more, for the `^C` that a terminal echoes.
            self.shown += 2;
            self.show("");
            self.show("");
        }
    }

    /// Writes over the last line with spaces, which every terminal understands.
    fn show(&mut self, line: &str) {
        let _ = io::stderr().write_all(format!("\r{line:0$}", self.shown).as_bytes());
        self.shown = line.len();
    }
}
