//! Hands out the parts of a proof, one depth after another, and puts their results in order.

use super::walk::{Task, Verdict, Walker};
use crate::rules::{Goal, MAX_MOVES, Move};
use crate::solve::bits::Setup;

/// Shared work is cut two moves below the root, since larger parts waste less; for more helpers
/// than this, three, so that all have work to the end.
const FEW_HELPERS: usize = 4;
/// A part has at least this many moves left.
const SMALLEST_PART: u32 = 4;

/// How far a proof has got.
#[derive(Clone, Debug, Default)]
pub struct Progress {
    /// The length of list now being tried; for the goal `shortest`, all shorter ones have failed.
    pub depth: u32,
    /// The nodes of all workers.
    pub nodes: u64,
    /// The nodes taken by the last finished depth and by the one before it.
    pub last_costs: [u64; 2],
    /// Set at the end: the answer, or none if there is none within the limit.
    pub outcome: Option<Option<Vec<Move>>>,
}

/// The state that the workers of a proof share.
pub struct Schedule {
    pub setup: Setup,
    pub progress: Progress,
    /// True once nobody waits for the result.
    pub abandoned: bool,
    limit: u32,
    /// Cuts each depth into parts. Without one, a depth is a single task.
    splitter: Option<Box<dyn Walker>>,
    helpers: usize,
    /// Where the present depth is cut; none until it has begun.
    plies: Option<u32>,
    /// Whether its last task has been handed out.
    exhausted: bool,
    /// Tasks are numbered in move order.
    serial: u64,
    /// The undecided tasks that may hold the answer, in order.
    running: Vec<(u64, Task)>,
    /// The list from the earliest task that has found one.
    found: Option<Vec<Move>>,
    nodes_before_depth: u64,
}

impl Schedule {
    pub fn new(setup: Setup, limit: Option<u32>) -> Self {
        let depth = limit.filter(|_| setup.goal == Goal::Exact).unwrap_or(0);
        Self {
            setup,
            progress: Progress { depth, ..Progress::default() },
            abandoned: false,
            limit: limit.unwrap_or(MAX_MOVES as u32),
            splitter: None,
            helpers: 0,
            plies: None,
            exhausted: false,
            serial: 0,
            running: Vec::new(),
            found: None,
            nodes_before_depth: 0,
        }
    }

    /// Counts a new helper. For the first, the present depth starts again in parts.
    pub fn share(&mut self, splitter: impl FnOnce(&Setup) -> Box<dyn Walker>) {
        self.helpers += 1;
        if self.splitter.is_none() {
            self.splitter = Some(splitter(&self.setup));
            self.running.clear();
            (self.plies, self.exhausted) = (None, false);
        }
    }

    pub fn is_over(&self) -> bool {
        self.abandoned || self.progress.outcome.is_some()
    }

    /// Whether the result of this task still matters.
    pub fn wants(&self, serial: u64) -> bool {
        self.running.iter().any(|&(own, _)| own == serial)
    }

    /// The next task, or none when the proof is over. When all are handed out, it is a second
    /// copy of the earliest undecided one, so that no worker ever has to wait for another.
    pub fn take(&mut self) -> Option<(u64, Task)> {
        while !self.is_over() {
            if !self.exhausted {
                if let Some(task) = self.next_task() {
                    self.serial += 1;
                    self.running.push((self.serial, task));
                    return self.running.last().cloned();
                }
                self.exhausted = true;
            }
            if !self.running.is_empty() {
                return self.running.first().cloned();
            }
            self.end_depth();
        }
        None
    }

    /// Takes in where a task stands.
    pub fn report(&mut self, serial: u64, verdict: Verdict) {
        let Some(index) = self.running.iter().position(|&(own, _)| own == serial) else { return };
        match verdict {
            Verdict::Open => {}
            Verdict::Failed => drop(self.running.remove(index)),
            Verdict::Found(line) => {
                self.running.truncate(index);
                (self.found, self.exhausted) = (Some(line), true);
            }
        }
    }

    fn next_task(&mut self) -> Option<Task> {
        let whole = Task { left: self.progress.depth, ..Task::default() };
        let (first, most) = (self.plies.is_none(), if self.helpers > FEW_HELPERS { 3 } else { 2 });
        let plies = *self.plies.get_or_insert(whole.left.saturating_sub(SMALLEST_PART).min(most));
        let Some(splitter) = self.splitter.as_mut().filter(|_| plies > 0) else {
            return first.then_some(whole);
        };
        if first {
            splitter.start(&self.setup, &whole);
        }
        let mut task = splitter.split(plies as usize)?;
        // The splitter takes every earlier part as failed. A move sleeps on account of a part
        // whose line holds that move, so those of the undecided parts have to wake up.
        for (_, undecided) in &self.running {
            task.asleep = task.asleep & !undecided.edges;
        }
        Some(task)
    }

    fn end_depth(&mut self) {
        let progress = &mut self.progress;
        if self.found.is_some() || self.limit == progress.depth {
            progress.outcome = Some(self.found.take());
            return;
        }
        progress.depth += 1;
        progress.last_costs = [progress.nodes - self.nodes_before_depth, progress.last_costs[0]];
        self.nodes_before_depth = progress.nodes;
        (self.plies, self.exhausted) = (None, false);
    }
}
