//! `mayan check`.

use std::ffi::OsString;
use std::time::{Duration, Instant};

use mayan::check::{CheckReport, Checker, Output, Verdict};
use mayan::format;
use mayan::solve::Config;

use crate::exit::{Exit, Failure};
use crate::flags::{PuzzleFlags, seconds};
use crate::{explain, input, output};

/// The nodes between two looks at the clock.
const STEP_NODES: u64 = 16_384;
/// Without a time limit, how long a rejection waits for the right answer and the bug.
const EXPLAINING: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
pub struct Args {
    /// The puzzle, in any format, or a link; - for standard input
    #[arg(value_name = "PUZZLE_FILE")]
    input: OsString,
    /// What the program printed; - for standard input
    #[arg(value_name = "ANSWER_FILE")]
    output: OsString,
    #[command(flatten)]
    puzzle: PuzzleFlags,
    /// Stop after this long with what is known [default: none for a verdict, 10 to explain it]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
    /// Print the report as one line of JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<Exit, Failure> {
    check(args).inspect_err(|failure| output::print_failure(failure, args.json))
}

fn check(args: &Args) -> Result<Exit, Failure> {
    if args.input == "-" && args.output == "-" {
        return Err(Failure::new("bad-option", "only one of the two files can be standard input"));
    }
    let text = input::read_text(Some(&args.output))?;
    let puzzle = input::read_puzzle(Some(&args.input), &args.puzzle).map_err(|failure| {
        let swapped = Output::from_text(&text).is_none()
            && format::parse(&text, format::Options::default()).is_ok();
        let advice = "the second file holds a puzzle; the puzzle comes first, then the output";
        if swapped { Failure::new("bad-option", advice) } else { failure }
    })?;
    let report = judge(Checker::new(&puzzle, &text, Config::default()), args.time_limit);
    if args.json {
        output::print_json(&report);
    } else if report.verdict.is_rejection() {
        let (right, replays) = (explain::right_output(&report), explain::replays(&puzzle, &report));
        output::print(&[explain::verdict(&report), right, replays].join("\n"));
    } else {
        output::print(&explain::verdict(&report));
    }
    Ok(match report.verdict {
        Verdict::Accepted => Exit::Done,
        Verdict::Undecided => Exit::Unfinished,
        _ => Exit::Rejected,
    })
}

fn judge(mut checker: Checker, time_limit: Option<Duration>) -> CheckReport {
    let started = Instant::now();
    let mut limit = time_limit;
    while !checker.advance(STEP_NODES) && limit.is_none_or(|limit| started.elapsed() < limit) {
        if limit.is_none() && checker.report().verdict.is_rejection() {
            limit = Some(started.elapsed() + EXPLAINING);
        }
    }
    let mut report = checker.report();
    report.answer.ms = started.elapsed().as_micros() as f64 / 1000.0;
    report
}
