//! Runs the program on inputs, remembers what it printed, and narrows a failure down.

use std::collections::HashMap;
use std::io;
use std::time::{Duration, Instant};

use mayan::check::{Bug, CheckReport, Output, check, mimic, traps};
use mayan::rules::Puzzle;

use super::cases::Case;
use super::program::{Ending, Program, Run};
use super::shrink;

/// How long shrinking may go on, so that a slow program's failure is still shown soon.
const SHRINKING_TIME: Duration = Duration::from_secs(15);
/// How many more times shrinking waits for the time limit.
const SHRINKING_TIME_OUTS: usize = 2;

/// An input on which the program went wrong.
pub struct Failed {
    pub case: Case,
    pub run: Run,
}

pub struct Trial {
    program: Program,
    /// Each input that has been run, with the output if that was a readable one.
    seen: HashMap<Puzzle, Option<Output>>,
    time_outs: usize,
    pub slowest: Duration,
}

impl Trial {
    pub fn new(program: Program) -> Self {
        Self { program, seen: HashMap::new(), time_outs: 0, slowest: Duration::ZERO }
    }

    pub fn test(&mut self, case: &Case) -> io::Result<Option<Failed>> {
        let run = self.program.run(&case.input())?;
        let output = Output::from_text(&run.output).filter(|_| run.ending == Ending::Normal);
        let passed = output.as_ref() == Some(&case.right);
        self.seen.insert(case.puzzle, output);
        self.time_outs += usize::from(run.ending == Ending::OutOfTime);
        self.slowest = self.slowest.max(run.time);
        Ok((!passed).then(|| Failed { case: case.clone(), run }))
    }

    /// The smallest input found on which the run ends the same way. Ctrl-C settles for less.
    pub fn shrink(&mut self, mut failed: Failed) -> Failed {
        let started = Instant::now();
        'smaller: loop {
            for case in shrink::smaller(&failed.case) {
                if started.elapsed() > SHRINKING_TIME || self.time_outs > SHRINKING_TIME_OUTS {
                    break;
                }
                if self.seen.contains_key(&case.puzzle) {
                    continue;
                }
                match self.test(&case) {
                    Ok(Some(smaller)) if smaller.run.ending == failed.run.ending => {
                        failed = smaller;
                        continue 'smaller;
                    }
                    Ok(_) => {}
                    Err(_) => break,
                }
            }
            return failed;
        }
    }

    /// Checks the output of a failure. Many bugs agree on a small board, so of those that give this
    /// output, it keeps the ones that also give the most of the program's other outputs.
    pub fn diagnose(&mut self, failed: &Failed) -> CheckReport {
        let mut report = check(&failed.case.puzzle, &failed.run.output);
        if failed.run.ending == Ending::Normal && report.causes.len() > 1 {
            for trap in traps() {
                if self.time_outs > 0 || self.test(&Case::new(trap.puzzle)).is_err() {
                    break;
                }
            }
            let fits: Vec<_> = report.causes.iter().map(|cause| self.fit(cause)).collect();
            let (best, mut fits) = (fits.iter().max(), fits.iter());
            report.causes.retain(|_| fits.next() == best);
        }
        report
    }

    /// How many of the program's outputs a program with these bugs gives too.
    fn fit(&self, bugs: &[Bug]) -> usize {
        let alike = |(puzzle, output): &(&Puzzle, &Option<Output>)| {
            output.is_some() && mimic(puzzle, bugs) == **output
        };
        self.seen.iter().filter(alike).count()
    }
}
