//! One run of the program, and the faults that it shows.

use serde::Serialize;

use super::case::{Case, complexity};
use super::features::Features;
use super::inputs::Purpose;
use super::reading::Reading;
use crate::check::mimic::could_print;
use crate::check::{Bug, Output, WhiteSpace};

/// The characters of an output that are kept for the report.
const KEPT_CHARS: usize = 2_000;

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// By itself, with status 0.
    Normal,
    /// By a crash, for lack of memory, or with another status.
    Crash,
    /// It was stopped at the time limit.
    TimeLimit,
    /// It was stopped for printing too much.
    OutputLimit,
}

/// What the program did with an input.
#[derive(Clone, Debug)]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// `mayan.out` if it wrote to that, or else its standard output.
    pub output: String,
    /// How long it took.
    pub ms: f64,
    /// A file other than `mayan.in` and `mayan.out` that it was seen to use.
    pub stray_file: Option<String>,
}

/// What a judge says of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    /// The right output, in time.
    Accepted,
    /// Any other output, be it only in its white space.
    WrongAnswer,
    /// Too slow.
    TimeLimit,
    /// It crashed.
    RuntimeError,
    /// It printed too much.
    OutputLimit,
}

/// The failed runs that make one fault of the report. A run can be in several groups.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Group {
    Bug(Bug),
    WhiteSpace,
    ExtraOutput,
    /// Time-outs on inputs that are meant to need pruning.
    Slow,
    /// Failures that nothing above accounts for.
    Other(Outcome),
}

pub(super) struct Record {
    /// The run's number, from 0.
    pub number: usize,
    /// None for an input that was made by shrinking another.
    pub purpose: Option<Purpose>,
    pub case: Case,
    pub run: Run,
    pub outcome: Outcome,
    /// None if the run ended badly or printed no answer.
    pub reading: Option<Reading>,
    pub white_space: Option<WhiteSpace>,
    pub features: Features,
    pub groups: Vec<Group>,
}

impl Record {
    pub fn new(
        number: usize,
        purpose: Option<Purpose>,
        case: Case,
        mut run: Run,
        time_limit_ms: f64,
    ) -> Self {
        let clean = Output::from_text(&run.output);
        let white_space = clean.as_ref().and_then(|_| WhiteSpace::find(&run.output));
        let outcome = match run.ending {
            Ending::Crash => Outcome::RuntimeError,
            Ending::OutputLimit => Outcome::OutputLimit,
            Ending::TimeLimit => Outcome::TimeLimit,
            Ending::Normal if run.ms > time_limit_ms => Outcome::TimeLimit,
            Ending::Normal if clean.as_ref() == Some(&case.right) && white_space.is_none() => {
                Outcome::Accepted
            }
            Ending::Normal => Outcome::WrongAnswer,
        };
        let answered = matches!(outcome, Outcome::Accepted | Outcome::WrongAnswer);
        let reading = Reading::new(&run.output, &case).filter(|_| answered);
        let features = Features::new(&case, reading.as_ref().map(|reading| &reading.output));
        let white_space = white_space.filter(|_| answered);
        run.output = run.output.chars().take(KEPT_CHARS).collect();
        Self {
            number,
            purpose,
            case,
            run,
            outcome,
            reading,
            white_space,
            features,
            groups: Vec::new(),
        }
    }

    pub fn is_in(&self, group: Group) -> bool {
        self.groups.contains(&group)
    }

    /// Whether a right program needs no pruning for the input.
    pub fn is_small(&self) -> bool {
        !matches!(self.purpose, Some(Purpose::Contest | Purpose::Large))
    }

    /// Whether the program found the right answer, however it printed it.
    pub fn is_right(&self) -> bool {
        self.reading.as_ref().is_some_and(|reading| reading.output == self.case.right)
    }

    /// Whether it failed by more than its speed or its way of printing.
    pub fn is_wrong(&self) -> bool {
        !self.is_right() && self.outcome != Outcome::TimeLimit
    }

    /// Whether a program with just these bugs gives the same answer.
    pub fn fits(&self, bugs: &[Bug]) -> bool {
        let prints = |output| could_print(&self.case.puzzle, bugs, output, &self.case.right);
        self.reading.as_ref().is_some_and(|reading| {
            prints(&reading.output) || reading.early_clear.as_ref().is_some_and(prints)
        })
    }

    /// Sorts the run into its groups, given the known bugs that the program has.
    pub fn blame(&mut self, bugs: &[Bug]) {
        let mut groups = Vec::new();
        if self.outcome == Outcome::TimeLimit && !self.is_small() {
            groups.push(Group::Slow);
        } else if self.outcome == Outcome::OutputLimit {
            groups.push(Group::ExtraOutput);
        } else if !self.is_right() {
            groups.extend(self.bugs_at_work(bugs).into_iter().map(Group::Bug));
            if groups.is_empty() {
                groups.push(Group::Other(self.outcome));
            }
        }
        if self.reading.as_ref().is_some_and(|reading| reading.has_extra_lines) {
            groups.push(Group::ExtraOutput);
        }
        if self.white_space.is_some() {
            groups.push(Group::WhiteSpace);
        }
        self.groups = groups;
    }

    /// Those of the bugs without which the answer would differ or, if there are none, those that
    /// give it alone.
    fn bugs_at_work(&self, bugs: &[Bug]) -> Vec<Bug> {
        if !self.fits(bugs) {
            return Vec::new();
        }
        let mut found = bugs.to_vec();
        found.retain(|&bug| !self.fits(&without(bugs, bug)));
        if found.is_empty() {
            found.extend(bugs.iter().filter(|&&bug| self.fits(&[bug])));
        }
        found
    }
}

pub(super) fn without(bugs: &[Bug], gone: Bug) -> Vec<Bug> {
    bugs.iter().copied().filter(|&bug| bug != gone).collect()
}

/// The groups of the planned inputs, in the order they were found. A shrunk input may skip colour
/// numbers, which the contest rules out, so it is never the only evidence of a fault.
pub(super) fn groups(records: &[Record]) -> Vec<Group> {
    let mut groups = Vec::new();
    for record in records.iter().filter(|record| record.purpose.is_some()) {
        for group in &record.groups {
            if !groups.contains(group) {
                groups.push(*group);
            }
        }
    }
    groups
}

/// The index of the record that shows a fault best: with the fewest others, on the simplest input.
pub(super) fn example(records: &[Record], group: Group) -> Option<usize> {
    let members = (0..records.len()).filter(|&run| records[run].is_in(group));
    members.min_by_key(|&run| (records[run].groups.len(), complexity(&records[run].case.puzzle)))
}
