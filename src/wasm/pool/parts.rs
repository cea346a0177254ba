//! Shares a proof. The search's own schedule cuts it into parts and orders their results; this
//! only keeps each helper supplied.
//!
//! News is `[how many parts it wants]` and then results. A reply is `[the ids that no longer
//! matter]` and then parts.

use std::collections::VecDeque;

use super::{Helper, Leader, lists, push_list};
use crate::rules::Puzzle;
use crate::solve::Search;
use crate::solve::pool::{Part, PartResult, PartSearcher};

/// A helper holds about this much work, so as not to run dry while it waits for a reply. More
/// would leave it with a backlog at the end of a depth, when the others have nothing to do.
const NODES_IN_HAND: u64 = 16_000;
const FEWEST_IN_HAND: u64 = 2;
const MOST_IN_HAND: u64 = 256;
/// The size of a part is averaged over about this many.
const PARTS_AVERAGED: u64 = 16;

/// A search that lends parts to helpers.
pub(in crate::wasm) struct Lender {
    pub search: Search,
    /// Each part that is out, as its helper and its id.
    lent: Vec<(u32, u32)>,
}

impl Lender {
    pub fn new(search: Search) -> Self {
        Self { search, lent: Vec::new() }
    }
}

impl Leader for Lender {
    /// The first loan starts the present depth again in parts, which costs least now.
    fn prepare(&mut self) {
        if let Some(part) = self.search.lend() {
            self.search.release(part.id());
        }
    }

    fn exchange(&mut self, helper: u32, news: &[u32]) -> Vec<u32> {
        let mut news = lists(news);
        let wanted = news.next().and_then(|list| list.first().copied()).unwrap_or(0);
        for result in news.filter_map(PartResult::from_words) {
            self.search.take_back(&result);
        }

        let mut over = Vec::new();
        self.lent.retain(|&(holder, id)| {
            let is_over = holder == helper && !self.search.wants(id);
            over.extend(is_over.then_some(id));
            !is_over
        });
        let mut reply = Vec::new();
        push_list(&mut reply, &over);
        for part in (0..wanted).map_while(|_| self.search.lend()) {
            self.lent.push((helper, part.id()));
            push_list(&mut reply, &part.to_words());
        }
        reply
    }

    fn dismiss(&mut self, helper: u32) {
        self.lent.retain(|&(holder, id)| {
            if holder == helper {
                self.search.release(id);
            }
            holder != helper
        });
    }
}

/// Searches the parts that it is lent, in the order they came.
pub(in crate::wasm) struct PartHelper {
    searcher: PartSearcher,
    /// The id of the part that the searcher is on, and the nodes that it has taken.
    current: Option<(u32, u64)>,
    waiting: VecDeque<Part>,
    results: Vec<u32>,
    usual_nodes: u64,
}

impl PartHelper {
    pub fn new(puzzle: &Puzzle, memory_mib: usize) -> Self {
        Self {
            searcher: PartSearcher::new(puzzle, memory_mib),
            current: None,
            waiting: VecDeque::new(),
            results: Vec::new(),
            usual_nodes: NODES_IN_HAND / 8,
        }
    }

    /// The part to work on, begun if it is a new one.
    fn part_in_hand(&mut self) -> Option<(u32, u64)> {
        self.current.or_else(|| {
            let part = self.waiting.pop_front()?;
            self.searcher.start(&part);
            Some((part.id(), 0))
        })
    }
}

impl Helper for PartHelper {
    fn advance(&mut self, mut budget: u64) -> bool {
        while budget > 0 {
            let Some((id, before)) = self.part_in_hand() else { return true };
            let result = self.searcher.advance(budget);
            push_list(&mut self.results, &result.to_words());
            let spent = u64::from(result.to_words()[2]).max(1);
            budget = budget.saturating_sub(spent);
            self.current = result.is_open().then_some((id, before + spent));
            if !result.is_open() {
                let total = self.usual_nodes * (PARTS_AVERAGED - 1) + before + spent;
                self.usual_nodes = total / PARTS_AVERAGED;
            }
        }
        false
    }

    fn news(&mut self) -> Vec<u32> {
        let size = self.usual_nodes.max(self.current.map_or(0, |(_, nodes)| nodes));
        let enough = (NODES_IN_HAND / size.max(1)).clamp(FEWEST_IN_HAND, MOST_IN_HAND) as usize;
        let held = self.waiting.len() + usize::from(self.current.is_some());
        let mut news = Vec::new();
        push_list(&mut news, &[enough.saturating_sub(held) as u32]);
        news.append(&mut self.results);
        news
    }

    fn receive(&mut self, reply: &[u32]) -> bool {
        let mut reply = lists(reply);
        let over = reply.next().unwrap_or_default();
        self.current.take_if(|(id, _)| over.contains(id));
        self.waiting.retain(|part| !over.contains(&part.id()));
        self.waiting.extend(reply.filter_map(Part::from_words));
        self.current.is_some() || !self.waiting.is_empty()
    }
}
