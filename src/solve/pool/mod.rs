//! A proof for workers that share no memory. One [`Search`] keeps the schedule and lends parts of
//! it; each other worker has a [`PartSearcher`]. Parts and results travel as lists of numbers.

mod message;
#[cfg(test)]
mod tests;

pub use message::{Part, PartResult};

use super::Search;
use super::bits::Setup;
use super::proof::{Prover, Verdict};
use crate::rules::Puzzle;

/// A searcher lets its table grow after this many nodes.
const SLICE: u64 = 4096;

impl Search {
    /// A part that nobody has, if there is one now. More may come once others have been decided.
    pub(crate) fn lend(&mut self) -> Option<Part> {
        if self.is_finished() { None } else { self.prover.lend().map(Part) }
    }

    /// Whether the result of a part still matters.
    pub(crate) fn wants(&self, id: u32) -> bool {
        !self.is_finished() && self.prover.schedule().wants(id)
    }

    /// Takes in where a lent part stands. Only its nodes count if it no longer matters.
    pub(crate) fn take_back(&mut self, result: &PartResult) {
        self.count_lent(result.nodes.into());
        self.prover.schedule().report(result.id, result.verdict.clone());
    }

    /// Hears that a lent part will not come back, so that it is handed out again.
    pub(crate) fn release(&mut self, id: u32) {
        self.prover.schedule().release(id);
    }
}

/// Searches the parts of one puzzle, one at a time, with a table of its own.
pub struct PartSearcher {
    setup: Setup,
    prover: Prover,
    id: u32,
    verdict: Verdict,
}

impl PartSearcher {
    /// A searcher for the puzzle that the lending search began with.
    pub fn new(puzzle: &Puzzle, memory_mib: usize) -> Self {
        let setup = Setup::new(puzzle, None);
        let prover = Prover::new(&setup, None, memory_mib.saturating_mul(1 << 20));
        Self { setup, prover, id: 0, verdict: Verdict::Open }
    }

    /// Leaves the present part for this one. It is quickest to take parts in the order of their ids.
    pub fn start(&mut self, part: &Part) {
        (self.id, self.verdict) = (part.id(), self.prover.start(&self.setup, &part.0, true));
    }

    /// Works on the present part for about this many nodes, or until it is decided.
    pub fn advance(&mut self, budget: u64) -> PartResult {
        let (mut nodes, budget) = (0, budget.min(u64::from(u32::MAX / 2)));
        while nodes < budget && self.verdict == Verdict::Open {
            let (spent, verdict) = self.prover.walk((budget - nodes).min(SLICE));
            (nodes, self.verdict) = (nodes + spent, verdict);
        }
        PartResult { id: self.id, nodes: nodes as u32, verdict: self.verdict.clone() }
    }
}
