//! `--batch`: a puzzle a line, each answered before the next is read.

use std::io::{BufRead, Read};

use mayan::format::decode_bytes;

use super::runner::Runner;
use super::{Args, exit_for, so_far, solve};
use crate::exit::{Exit, Failure};
use crate::input::{self, MOST_BYTES, Source};
use crate::output;

/// How much of an overlong line is skipped before the input is given up as endless.
const MOST_SKIPPED_MIB: usize = 256;

pub fn run(args: &Args, runner: &Runner) -> Result<Exit, Failure> {
    let mut source = Source::open(args.input.as_deref())?;
    let mut exit = Exit::Done;
    let mut line = Vec::new();
    for number in 1_u64.. {
        if runner.interrupted() {
            return Ok(exit.and(Exit::Unfinished));
        }
        let whole = read_line(&mut source, &mut line)?;
        if line.is_empty() {
            break;
        }
        exit = exit.and(answer_line(&line, number, args, runner));
        if !whole && !skip_line(&mut source, &mut line)? {
            output::note(format_args!("line {number} has no end in {MOST_SKIPPED_MIB} MiB"));
            break;
        }
    }
    Ok(exit)
}

/// Reads a line, or as much as shows that it is too long. Returns whether that was all of it.
fn read_line(source: &mut Source, line: &mut Vec<u8>) -> Result<bool, Failure> {
    line.clear();
    let read = (&mut source.reader).take(MOST_BYTES).read_until(b'\n', line);
    Ok((read.map_err(|error| source.failure(error))? as u64) < MOST_BYTES || line.ends_with(b"\n"))
}

/// Returns whether the line came to an end.
fn skip_line(source: &mut Source, scratch: &mut Vec<u8>) -> Result<bool, Failure> {
    for _ in 1..MOST_SKIPPED_MIB {
        if read_line(source, scratch)? {
            return Ok(true);
        }
    }
    Ok(false)
}

fn answer_line(line: &[u8], number: u64, args: &Args, runner: &Runner) -> Exit {
    let loaded = match decode_bytes(line) {
        Ok(text) if text.chars().all(is_blank) => return Exit::Done,
        Ok(text) => input::load_one(&text, &args.puzzle),
        Err(error) => Err(error.into()),
    };
    let exit = match loaded {
        Ok(loaded) => {
            loaded.announce();
            let answer = solve(&loaded, args, runner);
            if !answer.finished && !args.json {
                let so_far = so_far(&answer);
                output::note(format_args!("input line {number}: stopped early: {so_far}"));
            }
            exit_for(&answer)
        }
        Err(failure) => {
            if args.json {
                // Not as a verdict: an endless input must end when its reader goes.
                output::print_json(&serde_json_lenient::json!({ "error": failure }));
            } else {
                output::note(format_args!("input line {number}: {failure}"));
            }
            Exit::BadInput
        }
    };
    if !args.json {
        output::print("\n");
    }
    exit
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\0' | '\x1a' | '\u{feff}')
}
