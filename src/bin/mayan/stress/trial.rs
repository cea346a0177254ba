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

pub struct Diagnosis {
    pub report: CheckReport,
    /// Whether its causes would fail some input that the program passes.
    pub refuted: bool,
}

/// How well some bugs account for all that the program printed; greater is better.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    /// Whether they leave every input right that the program passed.
    possible: bool,
    /// The outputs that they reproduce.
    alike: usize,
}

/// What became of an input.
struct Seen {
    /// None if the run ended badly or its output is unreadable.
    output: Option<Output>,
    passed: bool,
}

pub struct Trial {
    program: Program,
    seen: HashMap<Puzzle, Seen>,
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
        self.seen.insert(case.puzzle, Seen { output, passed });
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
    /// output, it keeps the ones that best fit the program's other outputs, the traps' included.
    pub fn diagnose(&mut self, failed: &Failed) -> Diagnosis {
        let mut report = check(&failed.case.puzzle, &failed.run.output);
        if failed.run.ending != Ending::Normal || report.causes.is_empty() {
            return Diagnosis { report, refuted: false };
        }
        for trap in traps() {
            if self.time_outs > 0 || self.test(&Case::new(trap.puzzle)).is_err() {
                break;
            }
        }
        let fits: Vec<_> = report.causes.iter().map(|cause| self.fit(cause)).collect();
        let (best, mut fits) = (fits.iter().max(), fits.iter());
        report.causes.retain(|_| fits.next() == best);
        Diagnosis { report, refuted: best.is_some_and(|best| !best.possible) }
    }

    fn fit(&self, bugs: &[Bug]) -> Fit {
        let mut fit = Fit { possible: true, alike: 0 };
        for (puzzle, Seen { output, passed }) in &self.seen {
            match output.as_ref().and_then(|output| Some(mimic(puzzle, bugs)? == *output)) {
                Some(true) => fit.alike += 1,
                Some(false) if *passed => fit.possible = false,
                _ => {}
            }
        }
        fit
    }
}
