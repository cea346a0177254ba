use std::collections::VecDeque;
use std::ops::RangeInclusive;

use super::NODES_PER_FAILURE;
use super::message::{lists, part_from_words, push_list, result_to_words};
use crate::rules::Puzzle;
use crate::solve::bits::Setup;
use crate::solve::proof::{Prover, Task, Verdict};

/// It holds enough work not to run dry while it waits for a reply, which takes longer in some
/// engines than in others. More would leave it with a backlog at the end of a depth.
const NODES_IN_HAND: RangeInclusive<u64> = 4000..=64_000;
/// That amount grows by this share of itself when it has run dry, and otherwise shrinks by that.
const GROWTH: u64 = 8;
const DECAY: u64 = 16;
const MOST_PARTS_IN_HAND: u64 = 256;
/// The size of a part is averaged over about this many.
const PARTS_AVERAGED: u64 = 16;
/// Its table can grow after so many nodes.
const SLICE: u64 = 4096;

/// Searches the parts that it is lent, in the order they came, with a table of its own.
pub struct Borrower {
    setup: Setup,
    prover: Prover,
    /// The id of the part that the prover is on, and the nodes that it has taken.
    current: Option<(u32, u64)>,
    waiting: VecDeque<Task>,
    usual_nodes: u64,
    nodes_in_hand: u64,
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
            usual_nodes: *NODES_IN_HAND.start(),
            nodes_in_hand: *NODES_IN_HAND.start(),
            results: Vec::new(),
            nodes: 0,
        }
    }

    /// Works for about this many nodes. Returns true once it has nothing to do.
    pub fn advance(&mut self, mut budget: u64) -> bool {
        while budget > 0 {
            let (id, before, (nodes, verdict)) = if let Some((id, before)) = self.current.take() {
                (id, before, self.prover.walk(budget.min(SLICE)))
            } else if let Some(part) = self.waiting.pop_front() {
                (part.id, 0, (1, self.prover.start(&self.setup, &part, true)))
            } else {
                return true;
            };
            budget = budget.saturating_sub(nodes);
            self.nodes += nodes;
            let found = match &verdict {
                Verdict::Open => {
                    self.current = Some((id, before + nodes));
                    continue;
                }
                Verdict::Failed => None,
                Verdict::Found(line) => Some(&line[..]),
            };
            push_list(&mut self.results, &result_to_words(id, found));
            self.usual_nodes =
                (self.usual_nodes * (PARTS_AVERAGED - 1) + before + nodes) / PARTS_AVERAGED;
            if found.is_some() {
                self.waiting.retain(|part| part.id < id);
            }
        }
        false
    }

    /// The message for the lender. The next one is due only after its reply.
    pub fn news(&mut self) -> Vec<u32> {
        let size = self.usual_nodes.max(self.current.map_or(0, |(_, nodes)| nodes));
        let enough = (self.nodes_in_hand / size.max(1)).clamp(1, MOST_PARTS_IN_HAND) as usize;
        let held = self.waiting.len() + usize::from(self.current.is_some());
        let nodes = std::mem::take(&mut self.nodes);
        let mut news = Vec::new();
        push_list(&mut news, &[enough.saturating_sub(held) as u32, nodes as u32]);
        push_list(&mut news, &self.prover.tell((nodes / NODES_PER_FAILURE) as usize));
        news.append(&mut self.results);
        news
    }

    /// Takes in the lender's reply. Returns whether it now has work.
    pub fn receive(&mut self, reply: &[u32]) -> bool {
        let ran_dry = !self.has_work();
        let mut reply = lists(reply);
        let over = reply.next().unwrap_or_default();
        self.current.take_if(|(id, _)| over.contains(id));
        self.waiting.retain(|part| !over.contains(&part.id));
        self.prover.hear(reply.next().unwrap_or_default());
        self.waiting.extend(reply.filter_map(part_from_words));
        // With no work to be had, running dry says nothing about how long a reply takes.
        if self.has_work() {
            let nodes = self.nodes_in_hand;
            let nodes = if ran_dry { nodes + nodes / GROWTH } else { nodes - nodes / DECAY };
            self.nodes_in_hand = nodes.clamp(*NODES_IN_HAND.start(), *NODES_IN_HAND.end());
        }
        self.has_work()
    }

    fn has_work(&self) -> bool {
        self.current.is_some() || !self.waiting.is_empty()
    }
}
