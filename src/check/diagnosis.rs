//! Finds the bugs that reproduce a wrong output.

use super::bug::Bugs;
use super::mimic::{Mimic, Progress};
use super::{Bug, Output};
use crate::rules::Puzzle;

/// The moves that all the wrong programs together may try.
const MOST_NODES: u64 = 40_000_000;

/// The bugs so common that programs often have them beside another, the fewest first.
const COMMON: [&[Bug]; 6] = [
    &[],
    &[Bug::SkipsEqualSwaps],
    &[Bug::OrdersByPairs],
    &[Bug::AcceptsEarlyClear],
    &[Bug::SkipsEqualSwaps, Bug::OrdersByPairs],
    &[Bug::SkipsEqualSwaps, Bug::AcceptsEarlyClear],
];

/// Runs one wrong program after another: each bug alone and, if none of them fits, each together
/// with the common ones.
pub(super) struct Diagnosis {
    puzzle: Puzzle,
    output: Output,
    right: Output,
    memory_mib: usize,
    /// The sets of bugs still to try, the next one last.
    suspects: Vec<Vec<Bug>>,
    running: Option<Mimic>,
    nodes_left: u64,
    /// The sets of bugs that reproduce the output.
    pub(super) causes: Vec<Vec<Bug>>,
    /// Whether some wrong program was given up on.
    pub(super) gave_up: bool,
}

impl Diagnosis {
    pub(super) fn new(puzzle: &Puzzle, output: Output, right: Output, memory_mib: usize) -> Self {
        let mut suspects: Vec<Vec<Bug>> = Vec::new();
        for common in COMMON {
            for &bug in Bug::ALL {
                let bugs = [common, &[bug]].concat();
                let known = suspects.iter().any(|other| Bugs::new(other) == Bugs::new(&bugs));
                if !known && bugs.iter().all(|bug| bug.concerns(puzzle)) {
                    suspects.insert(0, bugs);
                }
            }
        }
        Self {
            puzzle: *puzzle,
            output,
            right,
            memory_mib,
            suspects,
            running: None,
            nodes_left: MOST_NODES,
            causes: Vec::new(),
            gave_up: false,
        }
    }

    pub(super) fn is_over(&self) -> bool {
        self.suspects.is_empty()
    }

    /// Tries about this many moves.
    pub(super) fn advance(&mut self, nodes: u64) {
        let granted = nodes.min(self.nodes_left);
        let mut budget = granted;
        while let Some(bugs) = self.suspects.last() {
            if self.causes.first().is_some_and(|cause| cause.len() < bugs.len()) {
                self.suspects.clear();
                break;
            }
            if let Some(mut mimic) = self.running.take().or_else(|| self.start(bugs)) {
                match mimic.advance(&mut budget) {
                    Progress::Paused => {
                        self.running = Some(mimic);
                        break;
                    }
                    Progress::GaveUp => self.gave_up = true,
                    Progress::Printed(output) if output == self.output => {
                        self.causes.push(bugs.clone());
                    }
                    Progress::Printed(_) => {}
                }
            }
            self.suspects.pop();
        }
        self.nodes_left -= granted - budget;
        if self.nodes_left == 0 && !self.is_over() {
            (self.suspects, self.running, self.gave_up) = (Vec::new(), None, true);
        }
    }

    /// The program with these bugs, unless it is plain without a search that it does not fit.
    fn start(&self, bugs: &[Bug]) -> Option<Mimic> {
        let mut mimic = Mimic::new(&self.puzzle, bugs, self.memory_mib);
        if self.output == Output::NoAnswer {
            mimic.ask_only_if_solvable();
        }
        mimic.could_print(&self.output, &self.right).then_some(mimic)
    }
}
