//! `mayan check`.

use std::ffi::{OsStr, OsString};
use std::time::{Duration, Instant};

use mayan::check::{CheckReport, Checker, Output, Verdict};
use mayan::format;
use mayan::solve::Config;
use mayan::tester::{Cause, Symptom};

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
    /// Reject white space that contest judges reject, instead of warning of it
    #[arg(long)]
    strict: bool,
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
    let text = read_output(&args.output)?;
    let puzzle = input::read_puzzle(Some(&args.input), &args.puzzle).map_err(|failure| {
        let swapped = Output::from_text(&text).is_none()
            && format::parse(&text, format::Options::default()).is_ok();
        let advice = "the second file holds a puzzle; the puzzle comes first, then the output";
        if swapped { Failure::new("bad-option", advice) } else { failure }
    })?;
    let report = judge(Checker::new(&puzzle, &text, Config::default()), args.time_limit);
    // With a wrong answer there is more to mend than white space.
    let white_space = report.white_space.filter(|_| !report.verdict.is_rejection());
    let flaw = white_space.map(explain::white_space);
    let remedy = explain::remedy(Cause::Symptom(Symptom::WhiteSpace));
    output::print_verdict(&match &flaw {
        _ if args.json => output::json_line(&report),
        Some(flaw) if args.strict => format!("Wrong answer: {flaw}.\n  {remedy}\n"),
        _ if report.verdict.is_rejection() => {
            let theirs = &report.moves[..report.legal];
            let replays = explain::replays(&puzzle, &report.answer.moves, theirs);
            [explain::verdict(&report), explain::right_output(&report), replays].join("\n")
        }
        _ => explain::verdict(&report),
    });
    match flaw {
        Some(_) if args.strict => return Ok(Exit::Rejected),
        Some(flaw) => output::note(format_args!("warning: {flaw}. {remedy} --strict rejects it.")),
        None => {}
    }
    Ok(match report.verdict {
        Verdict::Accepted => Exit::Done,
        Verdict::Undecided => Exit::Unfinished,
        _ => Exit::Rejected,
    })
}

/// The program's output. Decoding drops a byte order mark, but a judge sees it, so it is put back.
fn read_output(argument: &OsStr) -> Result<String, Failure> {
    const MARKS: [&[u8]; 3] = [b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"];
    let bytes = input::read_bytes(Some(argument))?;
    let mark = if MARKS.iter().any(|mark| bytes.starts_with(mark)) { "\u{feff}" } else { "" };
    Ok(format!("{mark}{}", format::decode_bytes(&bytes)?))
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
