//! How many parts a borrower should have waiting.
//!
//! Too few, and it runs dry before the next reply comes. Too many, and the search waits for its
//! backlog. Parts take from ten nodes to a million, and a reply takes longer in some engines than in
//! others, so both are measured as the search goes.

use std::ops::RangeInclusive;

/// A borrower has work for so many of its round trips, since parts differ widely in size.
const ROUND_TRIPS: u64 = 3;
const NODES: RangeInclusive<u64> = 4000..=64_000;
const MOST_PARTS: u64 = 256;
/// The size of a part is looked at again after so many nodes.
const PERIOD: u64 = 4096;

/// Some nodes, and the parts that were decided by them.
#[derive(Clone, Copy, Default)]
pub struct Done {
    pub nodes: u64,
    pub parts: u64,
}

#[derive(Default)]
pub struct Ration {
    counted: Done,
    /// Recent periods added up, each weighing three quarters of the next.
    lately: Done,
}

impl Ration {
    /// The parts for a borrower whose messages come `round_trip` nodes apart, given what all workers
    /// have done so far.
    pub fn parts(&mut self, round_trip: u64, done: Done) -> u32 {
        let Self { counted, lately } = self;
        if done.nodes >= counted.nodes + PERIOD {
            // Sixteenths, so that a single part does not round away at once.
            lately.nodes = lately.nodes * 3 / 4 + 16 * (done.nodes - counted.nodes);
            lately.parts = lately.parts * 3 / 4 + 16 * done.parts.saturating_sub(counted.parts);
            *counted = done;
        }
        let nodes = (ROUND_TRIPS * round_trip).clamp(*NODES.start(), *NODES.end());
        (nodes * lately.parts / lately.nodes.max(1)).clamp(1, MOST_PARTS) as u32
    }
}
