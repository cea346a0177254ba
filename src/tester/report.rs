//! What the runs so far show, as data. The command and the page put it into words.

use serde::Serialize;

use super::case::{blocks, moves};
use super::features::Feature;
use super::inputs::{CONTEST_INPUTS, Purpose};
use super::pattern::Pattern;
use super::record::{Group, Outcome, Record, example, groups};
use super::symptom::Symptom;
use crate::check::{Bug, Verdict, WhiteSpace};
use crate::rules::{Move, Puzzle};

/// Whether a program is right, whether it would lose points, and whether it is fast enough.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TestReport {
    /// Until this is true, faults may be added, merged or explained otherwise.
    pub finished: bool,
    /// That of the first fault, or accepted while there is none.
    pub outcome: Outcome,
    /// How many inputs are planned. Some are left out after repeated time-outs.
    pub planned: usize,
    /// How many of them have been run.
    pub tested: usize,
    /// How many of those failed.
    pub failed: usize,
    /// The distinct faults. Wrong answers and crashes come before slowness, and among them those
    /// that cost points come first.
    pub faults: Vec<Fault>,
    /// The runs on the ten contest-like inputs so far.
    pub contest: Vec<ContestRun>,
    /// Out of 100, once all ten have been run.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<usize>,
    /// The longest run.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub slowest: Option<Slowest>,
    /// The limit for each run.
    pub time_limit_ms: f64,
}

/// A run on an input like the contest's.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct ContestRun {
    /// The input's `n`.
    pub moves: u8,
    /// Its blocks.
    pub blocks: u8,
    /// How the run went.
    pub outcome: Outcome,
    /// How long it took.
    pub ms: f64,
}

/// The run that took longest.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Slowest {
    /// How long it took.
    pub ms: f64,
    /// Its input, as contest text.
    pub input: String,
    /// The input's `n`.
    pub moves: u8,
    /// Its blocks.
    pub blocks: u8,
}

/// Why a program fails. It serialises as the code of either kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Cause {
    /// A program with this bug gives the same answers.
    Bug(Bug),
    /// The runs show it directly.
    Symptom(Symptom),
}

/// One thing that is wrong with a program, shown on the simplest input found.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Fault {
    /// How the run went.
    pub outcome: Outcome,
    /// The run's number, from 0.
    pub run: usize,
    /// How many planned inputs show the fault.
    pub failed: usize,
    /// Whether a contest-like input is among them.
    pub costs_points: bool,
    /// The cause, if a known one fits.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cause: Option<Cause>,
    /// Where no known bug fits: up to two features that set the failures apart.
    pub features: Vec<Feature>,
    /// True for "it fails whenever the features hold", false for "it fails only when they hold".
    pub always: bool,
    /// For the cause `white-space`: what and where.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub white_space: Option<WhiteSpace>,
    /// For the cause `other-file`: its name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stray_file: Option<String>,
    /// The input, as contest text.
    pub input: String,
    /// The input.
    pub puzzle: Puzzle,
    /// The first 2,000 characters of what the program printed.
    pub output: String,
    /// The right output.
    pub expected: String,
    /// For a wrong answer that is more than white space: the first thing wrong with it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub verdict: Option<Verdict>,
    /// The program's moves, as far as they are legal.
    pub moves: Vec<Move>,
    /// The right moves; none for `-1`.
    pub expected_moves: Vec<Move>,
    /// How many moves the two lists share before they differ.
    pub parts_at: usize,
}

impl TestReport {
    pub(super) fn new(
        records: &[Record],
        finished: bool,
        planned: usize,
        time_limit_ms: f64,
    ) -> Self {
        let mut faults: Vec<Fault> = Vec::new();
        let rank = |fault: &Fault| {
            (fault.cause == Some(Cause::Symptom(Symptom::TooSlow)), !fault.costs_points)
        };
        for fault in groups(records).into_iter().filter_map(|group| Fault::new(records, group)) {
            let place = faults.iter().take_while(|&other| rank(other) <= rank(&fault)).count();
            faults.insert(place, fault);
        }
        let (mut tested, mut failed, mut contest, mut slowest) =
            (0, 0, Vec::new(), records.first());
        for record in records {
            let Record { case, run, outcome, .. } = record;
            tested += usize::from(record.purpose.is_some());
            failed += usize::from(record.purpose.is_some() && *outcome != Outcome::Accepted);
            if record.purpose == Some(Purpose::Contest) {
                let (moves, blocks) = (moves(&case.puzzle), blocks(&case.puzzle));
                contest.push(ContestRun { moves, blocks, outcome: *outcome, ms: run.ms });
            }
            slowest = slowest.filter(|slowest| slowest.run.ms >= run.ms).or(Some(record));
        }
        let passed = contest.iter().filter(|run| run.outcome == Outcome::Accepted).count();
        Self {
            finished,
            outcome: faults.first().map_or(Outcome::Accepted, |fault| fault.outcome),
            planned,
            tested,
            failed,
            faults,
            score: (contest.len() == CONTEST_INPUTS).then_some(100 * passed / CONTEST_INPUTS),
            contest,
            slowest: slowest.map(|Record { case, run, .. }| Slowest {
                ms: run.ms,
                input: case.input(),
                moves: moves(&case.puzzle),
                blocks: blocks(&case.puzzle),
            }),
            time_limit_ms,
        }
    }
}

impl Fault {
    fn new(records: &[Record], group: Group) -> Option<Self> {
        let record = &records[example(records, group)?];
        let case = &record.case;
        let members = || records.iter().filter(|record| record.is_in(group));
        let mut pattern = Pattern::default();
        let cause = match group {
            Group::Bug(bug) => Some(Cause::Bug(bug)),
            Group::WhiteSpace => Some(Cause::Symptom(Symptom::WhiteSpace)),
            Group::ExtraOutput => Some(Cause::Symptom(Symptom::ExtraOutput)),
            Group::Slow => Some(Cause::Symptom(Symptom::TooSlow)),
            Group::Other(_) => Symptom::of_all_runs(records, record)
                .or_else(|| {
                    pattern = Pattern::find(records, group);
                    Symptom::of_pattern(&pattern, members())
                })
                .map(Cause::Symptom),
        };
        // Extra lines are a fault of their own, and would hide what is wrong with the answer.
        let answer = record
            .reading
            .as_ref()
            .filter(|read| read.has_extra_lines && group != Group::ExtraOutput);
        let text = answer.map_or_else(|| record.run.output.clone(), |read| read.output.to_string());
        let (verdict, moves) = Verdict::of(&case.puzzle, &text, &case.answer);
        let expected_moves = case.right.moves().to_vec();
        // What is too slow for a small input is the cause of a time-out on a large one too.
        let costs_points = |other: &Record| {
            let both_time_out = record.outcome == Outcome::TimeLimit && other.is_in(Group::Slow);
            other.purpose == Some(Purpose::Contest) && (other.is_in(group) || both_time_out)
        };
        let is_about_files = cause == Some(Cause::Symptom(Symptom::OtherFile));
        Some(Self {
            outcome: record.outcome,
            run: record.number,
            failed: members().filter(|record| record.purpose.is_some()).count(),
            costs_points: records.iter().any(costs_points),
            cause,
            features: pattern.features,
            always: pattern.always,
            white_space: record.white_space.filter(|_| group == Group::WhiteSpace),
            stray_file: record.run.stray_file.clone().filter(|_| is_about_files),
            input: case.input(),
            puzzle: case.puzzle,
            output: record.run.output.clone(),
            expected: case.right.to_string(),
            verdict: (record.outcome == Outcome::WrongAnswer && verdict.is_rejection())
                .then_some(verdict),
            parts_at: moves.iter().zip(&expected_moves).take_while(|(a, b)| a == b).count(),
            moves,
            expected_moves,
        })
    }
}
