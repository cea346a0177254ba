use std::hint::select_unpredictable;

use super::node::Node;
use super::table::Table;
use crate::solve::bits::{Edge, Setup};
use crate::solve::bound::Bounded;

/// A batch is filled until it holds at least this many nodes.
const SIZE: usize = 256;
const RECENT_SLOTS: usize = 8 * SIZE;

/// Nodes with the same number of moves left, in move order.
///
/// Working on many at once keeps each loop short and predictable, and lets the
/// processor wait for all their table entries together.
#[derive(Default)]
pub struct Batch<L: Bounded> {
    pub nodes: Vec<Node<L>>,
    /// The nodes before this one have been expanded.
    pub expanded: usize,
    /// The nodes before this one have failed, and the table has been told.
    recorded: usize,
}

/// For each hash, the place in its batch of the last node that had it. Stale places do no harm.
pub struct Recent(Box<[u16; RECENT_SLOTS]>);

impl Default for Recent {
    fn default() -> Self {
        Self(Box::new([0; RECENT_SLOTS]))
    }
}

impl<L: Bounded> Batch<L> {
    pub fn clear(&mut self) {
        self.nodes.clear();
        (self.expanded, self.recorded) = (0, 0);
    }

    /// Whether all its nodes have been expanded.
    pub fn is_spent(&self) -> bool {
        self.expanded == self.nodes.len()
    }

    /// Replaces the batch below with the next children, which have `left` moves left.
    /// Returns the work done, in nodes.
    #[inline(never)]
    pub fn expand(
        &mut self,
        below: &mut Self,
        left: u32,
        setup: &Setup,
        distances: &mut L::Distances,
    ) -> u64 {
        below.clear();
        while below.nodes.len() < SIZE && !self.is_spent() {
            let parent = self.expanded;
            self.nodes[parent].expand(parent as u16, left, setup, distances, &mut below.nodes);
            self.expanded += 1;
        }
        below.nodes.len() as u64
    }

    /// With one move left: the first node that has a move to clear the board, and that move.
    #[inline(never)]
    pub fn last_move(
        &mut self,
        setup: &Setup,
        distances: &mut L::Distances,
    ) -> Option<(usize, Edge)> {
        self.expanded = self.nodes.len();
        let mut nodes = self.nodes.iter().enumerate();
        nodes.find_map(|(place, node)| Some((place, node.last_move(setup, distances)?)))
    }

    /// Drops the nodes that have failed before, and those that repeat an earlier one here: if that
    /// one does not fail, the search ends with it.
    #[inline(never)]
    pub fn sift(&mut self, left: u32, table: &Table, recent: &mut Recent) {
        let words = L::Key::default().as_ref().len();
        for node in &mut self.nodes {
            node.hash = node.position.hash() as u32;
        }
        let find = |node: &Node<L>| table.bucket(node.hash, words, left);
        let buckets: Vec<_> = self.nodes.iter().map(find).collect();
        buckets.iter().for_each(|bucket| bucket.touch());
        let mut kept = 0;
        for (place, bucket) in buckets.into_iter().enumerate() {
            let Node { position, hash, .. } = self.nodes[place];
            let slot = &mut recent.0[hash as usize % RECENT_SLOTS];
            let twin = usize::from(*slot).min(kept);
            let (own, other) = (L::key(&position.0), L::key(&self.nodes[twin].position.0));
            let pairs = own.as_ref().iter().zip(other.as_ref());
            let repeats = (twin < kept) & (pairs.fold(0, |differs, (a, b)| differs | a ^ b) == 0);
            let goes = repeats | table.has_failed(bucket, own.as_ref(), left);
            *slot = select_unpredictable(goes, *slot, kept as u16);
            self.nodes[kept] = self.nodes[place];
            kept += usize::from(!goes);
        }
        self.nodes.truncate(kept);
    }

    /// Tells the table of the nodes expanded since last time. All their children must have failed.
    #[inline(never)]
    pub fn record(&mut self, left: u32, table: &Table) {
        let failed = &self.nodes[self.recorded..self.expanded];
        for node in failed {
            table.store(node.hash, L::key(&node.position.0).as_ref(), left);
        }
        table.count(failed.len());
        self.recorded = self.expanded;
    }
}
