use std::collections::VecDeque;

use super::message::{lists, part_from_words, push_list, result_to_words};
use crate::rules::Puzzle;
use crate::solve::bits::Setup;
use crate::solve::proof::{Prover, Task, Verdict};

/// Its table can grow after so many nodes.
const SLICE: u64 = 4096;

/// Searches the parts that it is lent, in the order they came, with a table of its own.
pub struct Borrower {
    setup: Setup,
    prover: Prover,
    /// The id of the part that the prover is on.
    current: Option<u32>,
    waiting: VecDeque<Task>,
    nodes_per_failure: u64,
    /// These two are since its last news.
    results: Vec<u32>,
    nodes: u64,
}

impl Borrower {
    /// A borrower for the puzzle that the lender's search began with.
    pub fn new(puzzle: &Puzzle, memory_mib: usize) -> Self {
        let setup = Setup::new(puzzle, None);
        Self {
            prover: Prover::new(&setup, None, memory_mib.saturating_mul(1 << 20)),
            setup,
            current: None,
            waiting: VecDeque::new(),
            nodes_per_failure: u64::MAX,
            results: Vec::new(),
            nodes: 0,
        }
    }

    /// Works for about this many nodes. Returns true once it has nothing to do.
    pub fn advance(&mut self, mut budget: u64) -> bool {
        while budget > 0 {
            let (id, (nodes, verdict)) = if let Some(id) = self.current.take() {
                (id, self.prover.walk(budget.min(SLICE)))
            } else if let Some(part) = self.waiting.pop_front() {
                (part.id, (1, self.prover.start(&self.setup, &part, true)))
            } else {
                return true;
            };
            budget = budget.saturating_sub(nodes);
            self.nodes += nodes;
            let found = match &verdict {
                Verdict::Open => {
                    self.current = Some(id);
                    continue;
                }
                Verdict::Failed => None,
                Verdict::Found(line) => Some(&line[..]),
            };
            push_list(&mut self.results, &result_to_words(id, found));
            if found.is_some() {
                self.waiting.retain(|part| part.id < id);
            }
        }
        false
    }

    /// The message for the lender. The next one is due only after its reply.
    pub fn news(&mut self) -> Vec<u32> {
        let nodes = std::mem::take(&mut self.nodes);
        let mut news = Vec::new();
        push_list(&mut news, &[self.waiting.len() as u32, nodes as u32]);
        push_list(&mut news, &self.prover.tell((nodes / self.nodes_per_failure) as usize));
        news.append(&mut self.results);
        news
    }

    /// Takes in the lender's reply. Returns whether it now has work.
    pub fn receive(&mut self, reply: &[u32]) -> bool {
        let mut reply = lists(reply);
        if let Some(&[nodes]) = reply.next() {
            self.nodes_per_failure = nodes.into();
        }
        let over = reply.next().unwrap_or_default();
        self.current.take_if(|id| over.contains(id));
        self.waiting.retain(|part| !over.contains(&part.id));
        self.prover.hear(reply.next().unwrap_or_default());
        self.waiting.extend(reply.filter_map(part_from_words));
        self.current.is_some() || !self.waiting.is_empty()
    }
}
