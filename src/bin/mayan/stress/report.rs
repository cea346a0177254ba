//! Puts the tester's report into words.

use mayan::tester::{Cause, Fault, Outcome, TestReport};

use super::crash;
use super::program::{Details, OUTPUT_CAP};
use crate::{explain, output};

/// How much of a program's text is shown.
const LINES: usize = 12;
const LINE_CHARS: usize = 200;

/// What went wrong and why, then the input, both outputs, and link codes.
pub fn fault(fault: &Fault, details: &Details, report: &TestReport) -> String {
    let heading = if details.wrote_file { "Your output (mayan.out):" } else { "Your output:" };
    let mut parts = vec![
        [verdict(fault, details, report), cause(fault), reach(fault, report)].concat(),
        format!("Input:\n{}", fault.input),
        format!("{heading}\n{}", excerpt(&fault.output)),
        format!("Correct output:\n{}", fault.expected),
    ];
    if !details.stderr.trim().is_empty() {
        let lines: Vec<_> = details.stderr.trim_end().lines().collect();
        let last = lines[lines.len().saturating_sub(LINES)..].join("\n");
        parts.push(format!("The end of your standard error:\n{}", excerpt(&last)));
    }
    parts.push(explain::replays(&fault.puzzle, &fault.expected_moves, &fault.moves));
    parts.join("\n") + "\n"
}

/// Whether it is right, what it would score, and how fast it is.
pub fn summary(report: &TestReport, seed: u64, fails: bool) -> String {
    let TestReport { tested, failed, .. } = report;
    let mut text = match report.faults.len() {
        0 if report.finished => format!("All {tested} inputs passed (seed {seed}).\n"),
        0 => format!("The first {tested} inputs passed (seed {seed}).\n"),
        _ if fails => format!("{failed} of {tested} inputs failed (seed {seed}).\n"),
        _ => format!(
            "No answer was wrong (seed {seed}), but a judge would reject {failed} of {tested}; --strict does too.\n"
        ),
    };
    if let Some(score) = report.score {
        text += &format!("Estimated score: {score} of 100, on ten inputs like the contest's.\n");
    }
    if let Some(slowest) = &report.slowest {
        let limit = report.time_limit_ms;
        let time = match slowest.ms > limit {
            true => format!("was stopped at the limit of {limit} ms"),
            false => format!("took {:.0} ms of the {limit} allowed", slowest.ms),
        };
        let moves = output::moves(slowest.moves.into());
        let blocks =
            format!("{} block{}", slowest.blocks, if slowest.blocks == 1 { "" } else { "s" });
        text += &format!("The slowest run {time}, with {blocks} and {moves}.\n");
    }
    text
}

fn verdict(fault: &Fault, details: &Details, report: &TestReport) -> String {
    match (fault.outcome, details.status) {
        (Outcome::RuntimeError, Some(status)) => {
            format!("Runtime error: {}.\n", crash::describe(status))
        }
        (Outcome::TimeLimit, _) => format!(
            "Time limit exceeded: it was still running after {} s. --time-limit gives it longer.\n",
            report.time_limit_ms / 1000.0
        ),
        (Outcome::OutputLimit, _) if details.flooded_stderr => {
            "Output limit exceeded: it floods standard error.\n".to_owned()
        }
        (Outcome::OutputLimit, _) => {
            format!("Output limit exceeded: it printed more than {} KiB.\n", OUTPUT_CAP >> 10)
        }
        _ => match (fault.white_space, &fault.verdict) {
            (Some(found), _) => format!("Wrong answer: {}.\n", explain::white_space(found)),
            (None, Some(verdict)) => format!("Wrong answer: {verdict}.\n"),
            (None, None) => "Wrong answer.\n".to_owned(),
        },
    }
}

fn cause(fault: &Fault) -> String {
    let mut text = match fault.cause {
        Some(Cause::Bug(bug)) => format!("This is what you get if you {bug}.\n"),
        Some(cause) => match &fault.stray_file {
            Some(name) => format!("{}: {}", explain::title(cause), excerpt(name)),
            None => format!("{}.\n", explain::title(cause)),
        },
        None if fault.outcome == Outcome::WrongAnswer => {
            "None of the usual mistakes fits all of this program's outputs.\n".to_owned()
        }
        None => String::new(),
    };
    text.extend(fault.cause.map(|cause| format!("  {}\n", explain::remedy(cause))));
    if !fault.features.is_empty() {
        let features: Vec<_> = fault.features.iter().copied().map(explain::feature).collect();
        let when = if fault.always { "whenever" } else { "only when" };
        text += &format!("It fails {when} {}.\n", features.join(" and "));
    }
    text
}

/// How many inputs show the fault, and whether it would cost points.
fn reach(fault: &Fault, report: &TestReport) -> String {
    let points = match (fault.costs_points, report.score) {
        (true, _) => "; some are like the contest's, so it would cost points",
        (false, Some(_)) => "; none is like the contest's, so it may cost no points",
        (false, None) => "",
    };
    format!("It shows on {} of {} inputs{points}.\n", fault.failed, report.tested)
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
