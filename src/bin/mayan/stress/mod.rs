//! `mayan stress`: runs a contest solution on inputs aimed at the usual mistakes.

mod boards;
mod cases;
mod emit;
mod program;
mod report;
mod shrink;
mod trial;

use std::ffi::OsString;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::PathBuf;
use std::time::Duration;

use self::cases::{aims, cases};
use self::program::Program;
use self::trial::Trial;
use crate::exit::{Exit, Failure};
use crate::flags::seconds;
use crate::output::{note, print};

const USUAL_COUNT: u32 = 300;

#[derive(clap::Args)]
pub struct Args {
    /// How many inputs [default: 300, or with --emit one of each kind]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=100_000))]
    count: Option<u32>,
    /// Which inputs; a seed gives the same ones every time
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// The time for each run
    #[arg(long, value_name = "SECONDS", default_value = "3", value_parser = seconds)]
    time_limit: Duration,
    /// Add nearly full boards with five moves, which test speed
    #[arg(long)]
    large: bool,
    /// Write numbered .in and .out pairs, and a list of what each catches
    #[arg(long, value_name = "DIR")]
    emit: Option<PathBuf>,
    /// The solution and its arguments, after --. It may use standard input and output, or mayan.in and mayan.out
    #[arg(value_name = "PROGRAM", required_unless_present = "emit")]
    program: Vec<OsString>,
}

pub fn run(args: &Args) -> Result<Exit, Failure> {
    let usual = if args.emit.is_some() { aims(args.large).len() } else { USUAL_COUNT as usize };
    let count = args.count.map_or(usual, |count| count as usize);
    if let Some(folder) = &args.emit {
        emit::emit(folder, cases(args.seed, args.large), count)?;
        let list = folder.join(emit::LIST);
        print(&format!("Wrote {count} pairs; {} says what each catches.\n", list.display()));
    }
    match args.program.split_first() {
        Some(command) => test(Program::new(command, args.time_limit), args, count),
        None => Ok(Exit::Done),
    }
}

fn test(program: Program, args: &Args, count: usize) -> Result<Exit, Failure> {
    let mut trial = Trial::new(program);
    for (number, (_, case)) in (1..=count).zip(cases(args.seed, args.large)) {
        show_progress(&format!("input {number} of {count}"));
        let result = trial.test(&case);
        show_progress("");
        let failed = match result {
            Ok(None) => continue,
            Ok(Some(failed)) => failed,
            Err(error) if error.kind() == ErrorKind::Interrupted => {
                note(format_args!("stopped; the first {} inputs passed", number - 1));
                return Ok(Exit::Unfinished);
            }
            Err(error) => return Err(Failure::new("cannot-run", error.to_string())),
        };
        let size = report::size(&case.puzzle);
        print(&format!("Input {number} of {count} (seed {}) fails, with {size}.\n", args.seed));
        let failed = trial.shrink(failed);
        match report::size(&failed.case.puzzle) {
            shrunk if shrunk == size => print("\n"),
            shrunk => print(&format!("It shrinks to {shrunk}.\n\n")),
        }
        print(&report::failure(&failed, &trial.diagnose(&failed), args.time_limit));
        return Ok(Exit::Rejected);
    }
    let slowest = trial.slowest.as_millis();
    print(&format!(
        "All {count} inputs passed (seed {}). The slowest run took {slowest} ms.\n",
        args.seed
    ));
    Ok(Exit::Done)
}

/// Writes over a terminal's last line, and leaves the cursor at its start.
fn show_progress(line: &str) {
    if io::stderr().is_terminal() {
        let _ = write!(io::stderr(), "\r{line:24}\r");
    }
}
