//! Shows a failure: what went wrong, the input, both outputs, and link codes.

use std::process::ExitStatus;
use std::time::Duration;

use mayan::check::Verdict;
use mayan::rules::Puzzle;

use super::boards;
use super::program::{Ending, OUTPUT_CAP};
use super::trial::{Diagnosis, Failed};
use crate::explain;

/// How much of a program's text is shown.
const LINES: usize = 12;
const LINE_CHARS: usize = 200;

const FILES: &str =
    "It may use standard input and output, or mayan.in and mayan.out; no other file is there.\n";

/// "6 blocks and 2 moves".
pub fn size(puzzle: &Puzzle) -> String {
    let count = |n: usize, noun| format!("{n} {noun}{}", if n == 1 { "" } else { "s" });
    let moves = boards::moves(puzzle).into();
    format!("{} and {}", count(boards::blocks(puzzle), "block"), count(moves, "move"))
}

pub fn failure(Failed { case, run }: &Failed, diagnosis: &Diagnosis, limit: Duration) -> String {
    let report = &diagnosis.report;
    let heading = if run.wrote_file { "Your output (mayan.out):" } else { "Your output:" };
    let mut parts = vec![
        format!("Input:\n{}", case.input()),
        format!("{heading}\n{}", excerpt(&run.output)),
        explain::right_output(report),
    ];
    if !run.stderr.trim().is_empty() {
        let lines: Vec<_> = run.stderr.trim_end().lines().collect();
        let last = lines[lines.len().saturating_sub(LINES)..].join("\n");
        parts.push(format!("The end of your standard error:\n{}", excerpt(&last)));
    }
    parts.push(match run.ending {
        Ending::Normal if diagnosis.refuted => format!(
            "Wrong answer: {}.\nNone of the usual mistakes fits all of this program's outputs.\n\
             The nearest gives this one, but fails inputs that you pass: {}.\n",
            report.verdict,
            explain::mistakes(&report.causes[0]),
        ),
        Ending::Normal => explain::verdict(report),
        Ending::Crashed(status) => format!("Runtime error: {}.\n", crash(status)),
        Ending::OutOfTime => format!(
            "Time limit exceeded: it was still running after {} s. --time-limit gives it longer.\n",
            limit.as_secs_f64()
        ),
        Ending::TooMuchOutput => {
            format!("Output limit exceeded: it printed more than {} KiB.\n", OUTPUT_CAP >> 10)
        }
        Ending::TooMuchStderr => "Output limit exceeded: it floods standard error.\n".to_owned(),
    });
    if run.ending == Ending::Normal && report.verdict == Verdict::NoOutput {
        parts.push(FILES.to_owned());
    }
    parts.push(explain::replays(&case.puzzle, report));
    parts.join("\n")
}

/// The first lines, with nothing in them that a terminal would obey.
fn excerpt(text: &str) -> String {
    if text.trim().is_empty() {
        return "(nothing)\n".to_owned();
    }
    let shown = |c: char| if c.is_control() && c != '\t' { '\u{fffd}' } else { c };
    let line =
        |line: &str| line.chars().take(LINE_CHARS).map(shown).chain(['\n']).collect::<String>();
    let mut lines = text.trim_end().lines();
    let mut excerpt: String = lines.by_ref().take(LINES).map(line).collect();
    excerpt.extend(lines.next().map(|_| "(and more)\n"));
    excerpt
}

fn crash(status: ExitStatus) -> String {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        let meaning = match signal {
            4 | 5 => "; often a function that does not return its value",
            6 => "; often a failed assertion, an exception or a write past an array",
            8 => "; often a division by zero",
            11 => "; often an index out of range or endless recursion",
            _ => "",
        };
        return format!("it crashed ({status}){meaning}");
    }
    format!("it ended with {status}, where a judge wants 0")
}
