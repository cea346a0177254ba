//! Runs one solver over a set of puzzles.

use std::error::Error;
use std::ffi::OsString;
use std::io::Write;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use mayan::format::{self, Format, Shared};
use mayan::rules::{Goal, Limit, Move, Puzzle};
use mayan::solve::{Config, Search};
use mayan::tester::Ending;

use crate::program::Program;

/// Another program gets this long for a board, and no further board once it has used twice that.
const PATIENCE: Duration = Duration::from_secs(15);

/// What a solver made of one puzzle.
pub struct Run {
    pub ms: f64,
    /// Its output, in the contest's format.
    pub output: String,
    pub finished: bool,
}

impl Run {
    /// The length of its answer, or 0.
    pub fn moves(&self) -> usize {
        self.output.lines().filter(|line| line.contains(' ')).count()
    }
}

/// The contest's output for a list of moves, where an empty list is no answer.
pub fn output(moves: &[Move]) -> String {
    if moves.is_empty() { "-1\n".to_owned() } else { format::write_moves(moves) }
}

/// The library, on one thread, with a fresh search for each puzzle.
pub fn native(puzzles: &[Puzzle], limit_ms: f64) -> Vec<Run> {
    let one = |puzzle| {
        let started = Instant::now();
        let ms = || started.elapsed().as_secs_f64() * 1e3;
        let mut search = Search::new(puzzle, Config::default());
        while !search.advance(4096) && ms() < limit_ms {}
        let answer = search.answer();
        drop(search);
        Run { ms: ms(), output: output(&answer.moves), finished: answer.finished }
    };
    puzzles.iter().map(one).collect()
}

/// Gives the puzzles to a script in a fresh Node, and returns what it prints.
fn node(arguments: &[&str], puzzles: &[Puzzle]) -> Result<String, Box<dyn Error>> {
    let mut node = Command::new("node");
    let node = node.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
    let mut node = node.map_err(|error| format!("cannot run node: {error}"))?;
    node.stdin.take().ok_or("node has no input")?.write_all(&serde_json::to_vec(puzzles)?)?;
    let output = node.wait_with_output()?;
    if !output.status.success() {
        return Err(format!("{} failed", arguments[0]).into());
    }
    Ok(String::from_utf8(output.stdout)?)
}

/// The committed package, on one thread.
pub fn wasm(puzzles: &[Puzzle], limit_ms: f64) -> Result<Vec<Run>, Box<dyn Error>> {
    let printed = node(&["benches/solve/wasm.js", &limit_ms.to_string()], puzzles)?;
    let runs: Vec<(f64, String, bool)> = serde_json::from_str(&printed)?;
    Ok(runs.into_iter().map(|(ms, output, finished)| Run { ms, output, finished }).collect())
}

/// The package's pool of workers against its one thread, as lines to print.
pub fn pool(puzzles: &[Puzzle]) -> Result<String, Box<dyn Error>> {
    node(&["benches/solve/pool.js"], puzzles)
}

/// A contest solution, started once for each puzzle. Where the goal is `shortest`, it is told the
/// right length, and so is spared all shorter ones.
pub fn program(
    command: &[OsString],
    puzzles: &[Puzzle],
    right: &[Run],
) -> Result<Vec<Run>, Box<dyn Error>> {
    let program = Program::new(command.split_first().ok_or("no program")?, PATIENCE);
    let (mut runs, started) = (Vec::new(), Instant::now());
    for (puzzle, right) in puzzles.iter().zip(right) {
        let limit = puzzle.limit().or(Limit::new(right.moves()).ok());
        let puzzle = Puzzle::new(*puzzle.board(), puzzle.rules(), Goal::Exact, limit)?;
        let (run, _) = program.run(&format::write(&Shared::from(puzzle), Format::Contest)?)?;
        let finished = run.ending != Ending::TimeLimit;
        runs.push(Run { ms: run.ms, output: run.output, finished });
        if started.elapsed() >= 2 * PATIENCE {
            break;
        }
    }
    Ok(runs)
}
