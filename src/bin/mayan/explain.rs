//! Puts findings into words for a student.

use std::sync::LazyLock;

use mayan::check::{Bug, CheckReport, Output, Verdict, WhiteSpace};
use mayan::format::{Shared, encode, write_moves};
use mayan::rules::{Move, Puzzle};
use mayan::solve::Status;
use mayan::tester::{Cause, Feature};
use serde::Serialize;
use serde_json_lenient::{Value, from_str, json};

/// The verdict, and the bugs that give a wrong output.
pub fn verdict(report: &CheckReport) -> String {
    let mut text = match &report.verdict {
        Verdict::Accepted => return "Accepted.\n".to_owned(),
        Verdict::Undecided => return format!("Undecided: {}.\n", report.verdict),
        fault => format!("Wrong answer: {fault}.\n"),
    };
    match report.causes.split_first() {
        Some((likeliest, others)) => {
            text += &format!("This is what you get if you {}.\n", mistakes(likeliest));
            text.extend(likeliest.iter().map(|&bug| format!("  {}\n", remedy(Cause::Bug(bug)))));
            if !others.is_empty() {
                text += "You also get it if you:\n";
                text.extend(others.iter().map(|cause| format!("  - {}\n", mistakes(cause))));
            }
        }
        None if matches!(report.verdict, Verdict::Unreadable { .. } | Verdict::NoOutput) => {}
        None if report.finished => text += "None of the usual mistakes gives this output.\n",
        None => text += "Not all of the usual mistakes could be tried on this board.\n",
    }
    text
}

/// The end of "this is what you get if you".
fn mistakes(cause: &[Bug]) -> String {
    cause.iter().map(Bug::to_string).collect::<Vec<_>>().join(" and ")
}

/// The right output under a heading, as far as it is known.
pub fn right_output(report: &CheckReport) -> String {
    match Output::of(&report.answer) {
        Some(right) => format!("Correct output:\n{right}"),
        None if report.answer.status == Status::Solved => {
            format!("Best answer found so far:\n{}", write_moves(&report.answer.moves))
        }
        None => "The right output was not found in time.\n".to_owned(),
    }
}

/// Link codes for the right moves, and for the student's as far as they are legal.
pub fn replays(puzzle: &Puzzle, right: &[Move], theirs: &[Move]) -> String {
    let line = |label: &str, moves: &[Move]| {
        let shared = Shared::new(*puzzle, (!moves.is_empty()).then(|| moves.to_vec()), None);
        shared.map_or(String::new(), |shared| format!("  {label:<15}{}\n", encode(&shared)))
    };
    let mut text = "To watch it, paste a link code into the page:\n".to_owned();
    text += &line(if right.is_empty() { "the board" } else { "correct moves" }, right);
    if !theirs.is_empty() && theirs != right {
        text += &line("your moves", theirs);
    }
    text
}

/// "line 2 starts with a space".
pub fn white_space(found: WhiteSpace) -> String {
    clause("whiteSpace", found.code, found.line)
}

/// "a cascade has 3 rounds or more".
pub fn feature(feature: Feature) -> String {
    clause("features", feature.code, feature.n.into())
}

/// What the mistake is called.
pub fn title(cause: Cause) -> &'static str {
    english("causes", cause)["title"].as_str().unwrap_or_default()
}

/// The rule that was broken, or where to look.
pub fn remedy(cause: Cause) -> &'static str {
    english("causes", cause)["remedy"].as_str().unwrap_or_default()
}

fn clause(table: &str, code: impl Serialize, n: usize) -> String {
    english(table, code).as_str().unwrap_or_default().replace("{n}", &n.to_string())
}

/// An entry of the texts that the command shares with the page.
fn english(table: &str, code: impl Serialize) -> &'static Value {
    static TEXTS: LazyLock<Value> = LazyLock::new(|| {
        from_str(include_str!("../../tester/texts.json")).expect("the tests read the texts")
    });
    &TEXTS[table][json!(code).as_str().unwrap_or_default()]["en"]
}
