//! `mayan stress`: runs a contest solution on the tester's inputs.

mod crash;
mod emit;
mod program;
mod report;

use std::ffi::OsString;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use mayan::tester::{
    Cause, Fault, Inputs, Layout, Outcome, PACKAGE_COUNT, Settings, Symptom, Tester,
};

use self::program::Program;
use crate::exit::{Exit, Failure};
use crate::flags::seconds;
use crate::output::{note, print_verdict};

#[derive(clap::Args)]
pub struct Args {
    /// How many inputs [default: 300, or 50 with --emit]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=100_000))]
    count: Option<u32>,
    /// Which inputs; a seed gives the same ones every time
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// The time for each run
    #[arg(long, value_name = "SECONDS", default_value = "3", value_parser = seconds)]
    time_limit: Duration,
    /// Add nearly full boards with five moves, and fail a program that is too slow for them
    #[arg(long)]
    large: bool,
    /// Fail, as a judge does, for white space and for slowness on the contest-like inputs
    #[arg(long)]
    strict: bool,
    /// Write numbered tests into a folder, with a list of what each catches, or into a .zip
    #[arg(long, value_name = "DIR")]
    emit: Option<PathBuf>,
    /// The judge that the tests are laid out for
    #[arg(long, value_name = "JUDGE", default_value = "luogu", requires = "emit", value_parser = layouts())]
    layout: Layout,
    /// The solution and its arguments, after --. It may use standard input and output, or mayan.in and mayan.out
    #[arg(value_name = "PROGRAM", required_unless_present = "emit")]
    program: Vec<OsString>,
}

fn layouts() -> impl TypedValueParser<Value = Layout> {
    PossibleValuesParser::new(["luogu", "hydro", "domjudge"])
        .try_map(|name| Layout::from_name(&name).ok_or("no such layout"))
}

impl Args {
    /// Whether a fault is reported without failing the program. Earlier releases passed such
    /// programs, and scripts rely on the exit status.
    fn only_warns_of(&self, fault: &Fault) -> bool {
        match fault.cause {
            Some(Cause::Symptom(Symptom::WhiteSpace)) => !self.strict,
            Some(Cause::Symptom(Symptom::TooSlow)) => !self.strict && !self.large,
            _ => false,
        }
    }
}

pub fn run(args: &Args) -> Result<Exit, Failure> {
    let usual = if args.emit.is_some() { PACKAGE_COUNT } else { Settings::default().count };
    let count = args.count.map_or(usual, |count| count as usize);
    if let Some(path) = &args.emit {
        print_verdict(&emit::emit(path, Inputs::new(args.seed, args.large), count, args.layout)?);
    }
    match args.program.split_first() {
        Some(command) => test(&Program::new(command, args.time_limit), args, count),
        None => Ok(Exit::Done),
    }
}

fn test(program: &Program, args: &Args, count: usize) -> Result<Exit, Failure> {
    let time_limit_ms = args.time_limit.as_secs_f64() * 1000.0;
    let mut tester =
        Tester::new(Settings { seed: args.seed, count, large: args.large, time_limit_ms });
    let (mut details, mut failed) = (Vec::new(), 0);
    while let Some(input) = tester.next_input() {
        show_progress(&format!("run {}, {failed} failed", details.len() + 1));
        let result = program.run(&input);
        show_progress("");
        match result {
            Ok((run, more)) => {
                let outcome = tester.record(run);
                failed += usize::from(outcome.is_some_and(|outcome| outcome != Outcome::Accepted));
                details.push(more);
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => break,
            Err(error) => return Err(Failure::new("cannot-run", error.to_string())),
        }
    }
    tester.diagnose();
    let report = tester.report();
    if !report.finished {
        note(format_args!("stopped after {} inputs", report.tested));
    }
    for (number, fault) in (1..).zip(&report.faults) {
        let heading = if args.only_warns_of(fault) { "Warning" } else { "Fault" };
        print_verdict(&format!("== {heading} {number} of {} ==\n", report.faults.len()));
        print_verdict(&report::fault(fault, &details[fault.run], &report));
    }
    let fails = report.faults.iter().any(|fault| !args.only_warns_of(fault));
    print_verdict(&report::summary(&report, args.seed, fails));
    Ok(match (fails, report.finished) {
        (true, _) => Exit::Rejected,
        (false, true) => Exit::Done,
        (false, false) => Exit::Unfinished,
    })
}

/// Writes over a terminal's last line, and leaves the cursor at its start.
fn show_progress(line: &str) {
    if io::stderr().is_terminal() {
        let _ = write!(io::stderr(), "\r{line:32}\r");
    }
}
