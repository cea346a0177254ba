//! Hands out the parts of a proof, one depth after another, and puts their results in order.

use super::walk::{Task, Verdict, Walker};
use crate::rules::{Goal, MAX_MOVES, Move};
use crate::solve::bits::Setup;

/// Shared work is cut two moves below the root, since larger parts waste less. With more other
/// workers than this, or after more nodes than this, it is cut three moves below, so that all have
/// work to the end.
const FEW_OTHERS: usize = 2;
const FEW_NODES: u64 = 1 << 20;
/// No part is lent before so many nodes.
const FIRST_LOAN: u64 = 12_000;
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
    /// The other threads, which share one table.
    pub helpers: usize,
    /// The other workers that have tables of their own.
    pub borrowers: usize,
    limit: u32,
    /// Cuts each depth into parts. Without one, a depth is a single task.
    splitter: Option<Box<dyn Walker>>,
    /// The depth whose tasks are being handed out: the present one, or the next.
    cut_depth: u32,
    /// Where that depth is cut; none until it has begun.
    plies: Option<u32>,
    /// Whether its last task has been handed out.
    exhausted: bool,
    /// Tasks are numbered in move order.
    last_id: u32,
    /// The undecided tasks that may hold the answer, in order.
    running: Vec<Task>,
    /// Those of them that have to be handed out again.
    released: Vec<u32>,
    /// The list from the earliest task that has found one.
    found: Option<Vec<Move>>,
    nodes_before_depth: u64,
}

impl Schedule {
    pub fn new(setup: Setup, limit: Option<u32>) -> Self {
        let depth = match setup.goal {
            Goal::Exact => limit.unwrap_or(0),
            Goal::Shortest => 0,
        };
        Self {
            setup,
            progress: Progress { depth, ..Progress::default() },
            abandoned: false,
            limit: limit.unwrap_or(MAX_MOVES as u32),
            splitter: None,
            helpers: 0,
            borrowers: 0,
            cut_depth: depth,
            plies: None,
            exhausted: false,
            last_id: 0,
            running: Vec::new(),
            released: Vec::new(),
            found: None,
            nodes_before_depth: 0,
        }
    }

    /// Cuts the work into parts from now on. The first time, the present depth starts again.
    pub fn split(&mut self, splitter: impl FnOnce(&Setup) -> Box<dyn Walker>) {
        if self.splitter.is_none() {
            self.splitter = Some(splitter(&self.setup));
            self.running.clear();
            (self.plies, self.exhausted) = (None, false);
        }
    }

    /// Whether the work is shared with searchers that have their own tables, and with no thread.
    pub fn is_lending(&self) -> bool {
        self.splitter.is_some() && self.helpers == 0
    }

    pub fn is_over(&self) -> bool {
        self.abandoned || self.progress.outcome.is_some()
    }

    /// How many tasks have been handed out, and no longer matter.
    pub fn decided(&self) -> u32 {
        self.last_id - self.running.len() as u32
    }

    /// Whether the result of this task still matters.
    pub fn wants(&self, id: u32) -> bool {
        self.running.iter().any(|task| task.id == id)
    }

    /// A task that nobody has, if there is one now.
    pub fn lend(&mut self) -> Option<Task> {
        self.released.retain(|id| self.running.iter().any(|task| task.id == *id));
        if let Some(task) = self.running.iter().find(|task| self.released.contains(&task.id)) {
            self.released.retain(|&id| id != task.id);
            return Some(task.clone());
        }
        while !self.is_over() {
            if !self.exhausted {
                if let Some(task) = self.next_task() {
                    self.last_id += 1;
                    self.running.push(Task { id: self.last_id, ..task });
                    return self.running.last().cloned();
                }
                self.exhausted = true;
            }
            self.end_depths();
            if self.exhausted {
                if !self.may_go_ahead() {
                    break;
                }
                self.cut_next_depth();
            }
        }
        None
    }

    /// Whether the present depth will outlast the messages that lending a part of it takes.
    pub fn is_worth_lending(&self) -> bool {
        self.progress.nodes >= FIRST_LOAN
    }

    /// Whether tasks are undecided, and no other can be handed out until they are.
    pub fn is_all_out(&self) -> bool {
        let is_released = |task: &Task| self.released.contains(&task.id);
        let has_more =
            !self.exhausted || self.may_go_ahead() || self.running.iter().any(is_released);
        !has_more && !self.running.is_empty()
    }

    /// The next task. When all are handed out, a thread gets a second copy of the earliest
    /// undecided one, so that it never has to wait for another. A lender waits instead, as going
    /// back to an earlier task would cost it its table.
    pub fn take(&mut self) -> Option<Task> {
        let mut task = self.lend().or_else(|| {
            self.running.first().filter(|_| !self.is_over() && !self.is_lending()).cloned()
        })?;
        // The splitter takes every earlier part as failed. Threads share what they prove, so they
        // may not assume that. A move sleeps on account of a part whose line holds that move.
        if self.helpers > 0 {
            for undecided in self.running.iter().take_while(|other| other.id < task.id) {
                task.asleep = task.asleep & !undecided.edges;
            }
        }
        Some(task)
    }

    /// Hears that whoever had this task will not finish it.
    pub fn release(&mut self, id: u32) {
        self.released.push(id);
    }

    /// Takes in where a task stands.
    pub fn report(&mut self, id: u32, verdict: Verdict) {
        let Some(index) = self.running.iter().position(|task| task.id == id) else { return };
        match verdict {
            Verdict::Open => {}
            Verdict::Failed => drop(self.running.remove(index)),
            Verdict::Found(line) => {
                self.running.truncate(index);
                (self.found, self.exhausted) = (Some(line), true);
            }
        }
        self.end_depths();
    }

    fn next_task(&mut self) -> Option<Task> {
        let whole = Task { left: self.cut_depth, ..Task::default() };
        let is_large =
            self.helpers + self.borrowers > FEW_OTHERS || self.progress.nodes > FEW_NODES;
        let (first, most) = (self.plies.is_none(), if is_large { 3 } else { 2 });
        let plies = *self.plies.get_or_insert(whole.left.saturating_sub(SMALLEST_PART).min(most));
        let Some(splitter) = self.splitter.as_mut().filter(|_| plies > 0) else {
            return first.then_some(whole);
        };
        if first {
            splitter.start(&self.setup, &whole);
        }
        splitter.split(plies as usize, self.helpers == 0)
    }

    /// Whether the next depth may begin beside the last tasks of the present one, so that no worker
    /// waits for them. Threads may not do so, since what it proves assumes that those tasks fail.
    fn may_go_ahead(&self) -> bool {
        let is_next = self.cut_depth == self.progress.depth && self.cut_depth < self.limit;
        self.is_lending() && self.found.is_none() && is_next
    }

    fn cut_next_depth(&mut self) {
        self.cut_depth += 1;
        (self.plies, self.exhausted) = (None, false);
    }

    /// Moves past each depth whose tasks have all been handed out and decided.
    fn end_depths(&mut self) {
        while !self.is_over() {
            let depth = self.progress.depth;
            let is_open = |task: &Task| task.line.len() as u32 + task.left == depth;
            let is_cut = self.exhausted || self.cut_depth > depth;
            if !is_cut || self.running.first().is_some_and(is_open) {
                return;
            }
            let progress = &mut self.progress;
            let is_found = self.found.as_ref().is_some_and(|line| line.len() as u32 <= depth);
            if is_found || self.limit == depth {
                progress.outcome = Some(self.found.take());
                return;
            }
            progress.depth += 1;
            progress.last_costs =
                [progress.nodes - self.nodes_before_depth, progress.last_costs[0]];
            self.nodes_before_depth = progress.nodes;
            if self.cut_depth == depth {
                self.cut_next_depth();
            }
        }
    }
}
