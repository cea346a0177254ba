//! Tests a contest solution, for `mayan stress` and the page. No part of the library's promise.
//!
//! The tester runs nothing itself and knows no clock. It hands out an input, is told what the
//! program did with it, and can report at any time:
//!
//! ```
//! use mayan::format::{Options, parse};
//! use mayan::check::{Bug, mimic};
//! use mayan::tester::{Cause, Ending, Run, Settings, Tester};
//!
//! let mut tester = Tester::new(Settings { count: 20, ..Settings::default() });
//! while let Some(input) = tester.next_input() {
//!     let puzzle = *parse(&input, Options::default())?.puzzle();
//!     let output = mimic(&puzzle, &[Bug::NoCascades]).unwrap().to_string();
//!     tester.record(Run { ending: Ending::Normal, output, ms: 1.0, stray_file: None });
//! }
//! assert_eq!(tester.report().faults[0].cause, Some(Cause::Bug(Bug::NoCascades)));
//! # Ok::<(), mayan::format::Error>(())
//! ```
//!
//! | file | job |
//! | --- | --- |
//! | `inputs`, `grow` | the planned inputs: stored ones, and seeded ones grown backwards |
//! | `record`, `reading` | what one run did, and what its output was meant to say |
//! | `bugs` | the known bugs that account for all the runs together |
//! | `features`, `pattern` | what the failures that no known bug accounts for have in common |
//! | `shrink` | smaller inputs to try for each fault |
//! | `report`, `symptom` | the result, as data; `texts.json` has the words for its codes |
//! | `package` | the inputs as files for another judge |

mod bugs;
mod case;
mod features;
mod grow;
mod inputs;
mod package;
mod pattern;
mod reading;
mod record;
mod report;
mod shrink;
mod symptom;

pub use case::Case;
pub use features::{Feature, FeatureCode};
pub use grow::{BoardSpec, Grower};
pub use inputs::{Inputs, Purpose};
pub use package::{Layout, PACKAGE_COUNT, TestFile, package};
pub use record::{Ending, Outcome, Run};
pub use report::{Cause, ContestRun, Fault, Slowest, TestReport};
pub use symptom::Symptom;

use self::inputs::SHORT_ROUND;
use self::record::{Group, Record};
use self::shrink::Shrinker;
use crate::check::Bug;
pub use crate::check::stored::contest_input;

/// The inputs of a usual test. A program that has failed is given no more than these.
const USUAL_COUNT: usize = 300;
/// After this many runs, the bugs are looked for again. Fewer than the first are too little evidence.
const CHECKPOINTS: [usize; 3] = [20, SHORT_ROUND, 120];
/// Each time-out costs the whole limit, so after this many, inputs of that size are left out.
const MOST_TIME_OUTS: usize = 2;

/// What to test.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// Decides the inputs that are not stored.
    pub seed: u64,
    /// How many inputs.
    pub count: usize,
    /// Whether to add nearly full boards with five moves.
    pub large: bool,
    /// A run that takes longer has failed.
    pub time_limit_ms: f64,
}

impl Default for Settings {
    fn default() -> Self {
        Self { seed: 1, count: USUAL_COUNT, large: false, time_limit_ms: 3000.0 }
    }
}

/// One test of one program.
pub struct Tester {
    settings: Settings,
    inputs: Inputs,
    /// How many of `inputs` have been run or left out.
    taken: usize,
    /// The input that was handed out and has no run yet.
    pending: Option<(Option<Purpose>, Case)>,
    /// Whether that input has run out of time once, and is being run again.
    is_retry: bool,
    /// How many runs there have been. Those that were repeated have no record.
    runs: usize,
    records: Vec<Record>,
    /// The known bugs that the program is seen to have.
    bugs: Vec<Bug>,
    /// How many records there were when `bugs` was last worked out.
    diagnosed: usize,
    stage: Stage,
}

enum Stage {
    Testing,
    Shrinking(Shrinker),
    Finished,
}

impl Tester {
    /// A test that has run nothing yet.
    pub fn new(settings: Settings) -> Self {
        Self {
            settings,
            inputs: Inputs::new(settings.seed, settings.large),
            taken: 0,
            pending: None,
            is_retry: false,
            runs: 0,
            records: Vec::new(),
            bugs: Vec::new(),
            diagnosed: 0,
            stage: Stage::Testing,
        }
    }

    /// The text to give the program, or none once the test is over. It stays the same until its
    /// run is recorded.
    pub fn next_input(&mut self) -> Option<String> {
        while self.pending.is_none() {
            self.pending = match &mut self.stage {
                Stage::Testing => self.next_planned().map(|(purpose, case)| (Some(purpose), case)),
                Stage::Shrinking(shrinker) => shrinker.next(&self.records).map(|case| (None, case)),
                Stage::Finished => return None,
            };
            if self.pending.is_none() {
                self.diagnose();
                self.stage = match self.stage {
                    Stage::Testing => Stage::Shrinking(Shrinker::new(&self.records)),
                    Stage::Shrinking(_) | Stage::Finished => Stage::Finished,
                };
            }
        }
        self.pending.as_ref().map(|(_, case)| case.input())
    }

    /// Notes what the program did with the input last handed out, and says how that run went.
    /// Runs are numbered from 0. There is no outcome if no input is waiting for its run, or if the
    /// run was too slow and the input will be handed out once more.
    pub fn record(&mut self, run: Run) -> Option<Outcome> {
        let (purpose, case) = self.pending.take()?;
        let mut record = Record::new(self.runs, purpose, case, run, self.settings.time_limit_ms);
        self.runs += 1;
        self.is_retry = !self.is_retry && self.is_doubtful(&record);
        if self.is_retry {
            self.pending = Some((purpose, record.case));
            return None;
        }
        record.blame(&self.bugs);
        let outcome = record.outcome;
        self.records.push(record);
        if CHECKPOINTS.contains(&self.records.len()) {
            self.diagnose();
        }
        Some(outcome)
    }

    /// Whether a time-out may be the machine's fault: runs are timed by the clock, which goes on
    /// while it is busy or asleep. Once an input of that size has timed out twice, others are believed.
    fn is_doubtful(&self, record: &Record) -> bool {
        let is_like = |other: &Record| {
            other.outcome == Outcome::TimeLimit && other.is_small() == record.is_small()
        };
        record.outcome == Outcome::TimeLimit && !self.records.iter().any(is_like)
    }

    /// Brings the causes in the report up to date with every run. The tester does this itself from
    /// time to time and at the end; call it if you stop early.
    pub fn diagnose(&mut self) {
        let new = &self.records[self.diagnosed..];
        if self.records.len() < CHECKPOINTS[0] || new.is_empty() {
            return;
        }
        if !bugs::account_for(&self.bugs, new) {
            self.bugs = bugs::find(&self.records);
            self.records.iter_mut().for_each(|record| record.blame(&self.bugs));
        }
        self.diagnosed = self.records.len();
    }

    /// What is known so far.
    pub fn report(&self) -> TestReport {
        let finished = matches!(self.stage, Stage::Finished);
        TestReport::new(&self.records, finished, self.planned(), self.settings.time_limit_ms)
    }

    /// A wrong answer needs a short round of inputs to be explained, and no more than a usual test.
    fn planned(&self) -> usize {
        let count = self.settings.count;
        if (SHORT_ROUND..=USUAL_COUNT).contains(&count)
            || !self.records.iter().any(Record::is_wrong)
        {
            return count;
        }
        count.clamp(SHORT_ROUND, USUAL_COUNT.max(self.taken))
    }

    fn next_planned(&mut self) -> Option<(Purpose, Case)> {
        let count = |group| self.records.iter().filter(|record| record.is_in(group)).count();
        let (small_time_outs, large_time_outs) =
            (count(Group::Other(Outcome::TimeLimit)), count(Group::Slow));
        if small_time_outs == self.records.len().max(MOST_TIME_OUTS) {
            return None;
        }
        let planned = self.planned();
        while self.taken < planned {
            self.taken += 1;
            let (purpose, case) = self.inputs.next()?;
            let time_outs = match purpose {
                // The score needs all ten.
                Purpose::Contest => 0,
                Purpose::Large => large_time_outs,
                _ => small_time_outs,
            };
            if time_outs < MOST_TIME_OUTS {
                return Some((purpose, case));
            }
        }
        None
    }
}
