//! One line on a terminal that says how a long search is going.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use mayan::solve::{Answer, Search, Status};

use crate::output;

const FIRST: Duration = Duration::from_millis(300);
const INTERVAL: Duration = Duration::from_millis(100);

pub struct Progress {
    due: Duration,
    /// The length of the line on the screen.
    shown: usize,
}

impl Default for Progress {
    fn default() -> Self {
        Self { due: FIRST, shown: 0 }
    }
}

impl Progress {
    pub fn update(&mut self, elapsed: Duration, search: &Search) {
        if elapsed < self.due {
            return;
        }
        if !io::stderr().is_terminal() {
            self.due = Duration::MAX;
            return;
        }
        self.due = elapsed + INTERVAL;
        let answer = search.answer();
        let (seconds, millions) = (elapsed.as_secs_f64(), answer.nodes as f64 / 1e6);
        self.show(&format!("{seconds:.1} s, {millions:.1}M nodes: {}", so_far(&answer)));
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

/// What an unfinished search knows, in words.
pub fn so_far(answer: &Answer) -> String {
    let found = match answer.status {
        Status::Solved => output::moves(answer.moves.len()),
        _ => "no answer yet".into(),
    };
    match answer.lower_bound {
        _ if answer.optimal == Some(true) => format!("{found}, which is the fewest"),
        Some(bound @ 2..) => format!("{found}; at least {bound} are needed"),
        _ => found,
    }
}
