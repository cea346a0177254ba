//! `cargo bench -- [--seed N] [--set NAME] [--boards FOLDER] [SOLUTION...]`: see `docs/performance.md`.

#[allow(dead_code, reason = "the command uses the rest")]
#[path = "../../src/bin/mayan/stress/program.rs"]
mod program;
mod sets;
mod solvers;
#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../../src/testing/mod.rs"]
mod testing;

use std::error::Error;
use std::ffi::OsString;
use std::path::PathBuf;
use std::{env, io};

use clap::{Parser, ValueEnum};
use fastrand::Rng;
use mayan::{format, rules};
use solvers::Run;

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Set {
    Contest,
    Deep,
    Dense,
    Wide,
    Drawn,
}

/// Times the solver, natively and as wasm, beside the plain search and other programs.
#[derive(Parser)]
struct Args {
    /// Contest solutions to time as well
    solutions: Vec<OsString>,
    /// The kinds of board
    #[arg(long, value_delimiter = ',', default_value = "contest,deep,dense,wide,drawn")]
    set: Vec<Set>,
    /// Chooses the boards
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Read each kind from NAME.jsonl in this folder instead
    #[arg(long)]
    boards: Option<PathBuf>,
    /// Be a contest solution that uses the plain search
    #[arg(long, hide = true)]
    reference: bool,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn total(runs: &[Run]) -> f64 {
    runs.iter().map(|run| run.ms).sum()
}

/// One line on a solver that may have tried only the first few puzzles.
fn print_times(name: &str, runs: &[Run], native: &[Run]) {
    let (ms, slowest) = (total(runs), runs.iter().map(|run| run.ms).fold(0.0, f64::max));
    let finished = runs.iter().zip(native).filter(|(run, _)| run.finished);
    let differs =
        |(a, b): &(&Run, &Run)| !a.output.split_whitespace().eq(b.output.split_whitespace());
    let (done, wrong) = (finished.clone().count(), finished.filter(differs).count());
    let (ratio, tried) = (ms / total(&native[..runs.len()]), runs.len());
    let over = if done < tried { "over " } else { "" };
    println!(
        "  {name:<12} finished {done:>2} of {tried:>2} tried, {wrong} wrong: {ms:>8.1} ms, \
         slowest {slowest:>7.1} ms, {over}{ratio:.2} × native"
    );
}

fn print_lengths(name: &str, runs: &[Run]) {
    let solved = runs.iter().filter(|run| run.moves() > 0).count();
    let dead = runs.iter().filter(|run| run.finished && run.moves() == 0).count();
    let shortest = runs.iter().filter(|run| run.finished).count() - dead;
    let mean = runs.iter().map(Run::moves).sum::<usize>() as f64 / solved as f64;
    println!(
        "  {name:<12} in 1 s each: {solved} solved in {mean:.1} moves on average; \
         finished: {shortest} shortest, {dead} dead"
    );
}

fn main() -> Result<(), Box<dyn Error>> {
    let args = Args::parse();
    if args.reference {
        let shared = format::parse(&io::read_to_string(io::stdin())?, format::Options::default())?;
        print!(
            "{}",
            solvers::output(&testing::Reference::solve(shared.puzzle()).unwrap_or_default())
        );
        return Ok(());
    }
    let mut others =
        vec![("reference".into(), vec![env::current_exe()?.into(), "--reference".into()])];
    others.extend(args.solutions.iter().map(|path| (path.to_string_lossy(), vec![path.clone()])));

    for &set in &args.set {
        let random = &mut Rng::with_seed(args.seed);
        let puzzles = match (&args.boards, set) {
            (Some(folder), _) => sets::read(&folder.join(format!("{set:?}.jsonl").to_lowercase()))?,
            (None, Set::Contest) => sets::contest(random),
            (None, Set::Deep) => sets::deep(random),
            (None, Set::Dense) => sets::dense(random),
            (None, Set::Wide) => sets::wide(random),
            (None, Set::Drawn) => sets::drawn(random),
        };
        let runs_to_the_end = matches!(set, Set::Contest | Set::Deep);
        let limit_ms = if runs_to_the_end { f64::MAX } else { 1000.0 };
        println!("{set:?}: {} boards", puzzles.len());
        let (native, wasm) =
            (solvers::native(&puzzles, limit_ms), solvers::wasm(&puzzles, limit_ms)?);
        if !runs_to_the_end {
            print_lengths("native", &native);
            print_lengths("wasm", &wasm);
            continue;
        }
        print_times("native", &native, &native);
        print_times("wasm", &wasm, &native);
        if let Set::Deep = set {
            solvers::pool(&puzzles)?.lines().for_each(|line| println!("  {line}"));
        }
        for (name, command) in &others {
            print_times(name, &solvers::program(command, &puzzles, &native)?, &native);
        }
    }
    Ok(())
}
