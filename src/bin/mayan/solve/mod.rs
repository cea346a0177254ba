//! `mayan solve`.

mod advice;
mod batch;
mod runner;

use std::ffi::OsString;
use std::num::NonZeroU16;
use std::time::{Duration, Instant};

use mayan::format::write_moves;
use mayan::solve::{Answer, Config, Status};

use self::runner::Runner;
use crate::exit::{Exit, Failure};
use crate::flags::{PuzzleFlags, seconds};
use crate::input::{self, Contents, Loaded};
use crate::output;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// A puzzle in any format; standard input without it
    #[arg(value_name = "FILE|LINK")]
    input: Option<OsString>,
    #[command(flatten)]
    puzzle: PuzzleFlags,
    /// Stop each search after this long and print the best so far [default: no limit]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
    /// The threads for a long search [default: all cores]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroU16>,
    /// The most memory that a search may take, in MiB
    #[arg(long, value_name = "MIB", default_value_t = Config::default().memory_mib as u32)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1 << 20))]
    memory: u32,
    /// Print the answer as one line of JSON
    #[arg(long)]
    json: bool,
    /// Read one puzzle a line, and answer each in turn
    #[arg(long)]
    batch: bool,
}

pub fn run(args: &Args) -> Result<Exit, Failure> {
    let mut config = Config::default();
    config.memory_mib = args.memory as usize;
    let runner = Runner::new(config, args.threads.map(|threads| threads.get().into()));
    let result = if args.batch { batch::run(args, &runner) } else { solve_text(args, &runner) };
    result.inspect_err(|failure| output::print_failure(failure, args.json))
}

fn solve_text(args: &Args, runner: &Runner) -> Result<Exit, Failure> {
    let set = match input::load(&input::read_text(args.input.as_deref())?, &args.puzzle)? {
        Contents::One(loaded) => return Ok(solve_and_explain(&loaded, args, runner)),
        Contents::Set(set) => set,
    };
    input::report_skipped(&set)?;
    let mut exit = Exit::Done;
    for (title, loaded) in set.iter().take_while(|_| !runner.interrupted()) {
        match loaded {
            Ok(loaded) => {
                if !args.json {
                    output::print(&format!("# {title}\n"));
                }
                let answer = solve(loaded, args, runner);
                if !answer.finished {
                    output::note(format_args!("{title}: stopped early: {}", so_far(&answer)));
                } else if let Some(reason) = answer.reason {
                    output::note(format_args!("{title}: no answer: {reason}"));
                    advice::mention_timing(loaded.shared.puzzle(), reason);
                }
                exit = exit.and(exit_for(&answer));
            }
            Err(failure) => output::print_failure(failure, args.json),
        }
    }
    Ok(if runner.interrupted() { Exit::Unfinished } else { exit })
}

fn solve_and_explain(loaded: &Loaded, args: &Args, runner: &Runner) -> Exit {
    loaded.announce();
    let started = Instant::now();
    let answer = solve(loaded, args, runner);
    if !answer.finished {
        output::note(format_args!("stopped early: {}", so_far(&answer)));
    } else if let Some(reason) = answer.reason {
        let left = args.time_limit.map(|limit| limit.saturating_sub(started.elapsed()));
        advice::give(loaded, reason, runner, left);
    }
    exit_for(&answer)
}

/// Solves the puzzle and prints its answer.
fn solve(loaded: &Loaded, args: &Args, runner: &Runner) -> Answer {
    runner.solve(loaded.shared.puzzle(), args.time_limit, |answer| match answer.status {
        _ if args.json => output::print_json(answer),
        Status::Solved => output::print(&write_moves(&answer.moves)),
        Status::Unsolvable => output::print("-1\n"),
        Status::Unknown => {}
    })
}

fn exit_for(answer: &Answer) -> Exit {
    if answer.finished { Exit::Done } else { Exit::Unfinished }
}

/// What an unfinished search knows, in words.
fn so_far(answer: &Answer) -> String {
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
