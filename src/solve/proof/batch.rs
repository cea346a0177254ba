use std::hint::black_box;

use super::node::{Brood, Node, PLACES};
use super::table::Table;
use crate::solve::bits::{Edge, Setup};
use crate::solve::bound::{Bounded, Trials};

/// A batch is filled until it holds this many nodes, if the next parent's children are sure to fit.
const FILL: usize = 128;

const ALL_PLACES: [u8; PLACES] = {
    let (mut places, mut place) = ([0; PLACES], 0);
    while place < PLACES {
        places[place] = place as u8;
        place += 1;
    }
    places
};

/// Nodes with the same number of moves left, in move order.
///
/// Working on many at once keeps each loop short and predictable, and lets the
/// processor wait for all their table entries together.
pub struct Batch<L: Bounded> {
    pub nodes: Box<[Node<L>; PLACES]>,
    /// The places of the nodes that have not been dropped: the first `len` of these.
    live: [u8; PLACES],
    len: usize,
    /// So many of those have been expanded.
    expanded: usize,
    /// So many have failed, and the table has been told.
    recorded: usize,
}

impl<L: Bounded> Batch<L> {
    #[cold]
    pub fn new() -> Self {
        // Made in place: on the stack first, it would be written twice.
        let Ok(nodes) = vec![Node::default(); PLACES].try_into() else { unreachable!() };
        Self { nodes, live: ALL_PLACES, len: 0, expanded: 0, recorded: 0 }
    }

    /// Starts again, with the nodes in the first `len` places.
    #[inline(always)]
    pub fn reset(&mut self, len: usize) {
        (self.live, self.len, self.expanded, self.recorded) = (ALL_PLACES, len, 0, 0);
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether all its nodes have been expanded.
    pub fn is_spent(&self) -> bool {
        self.expanded == self.len
    }

    /// The place of the next node, which then counts as expanded. The batch must not be spent.
    #[inline(always)]
    pub fn take(&mut self) -> u8 {
        self.expanded += 1;
        self.live[(self.expanded - 1) % PLACES]
    }

    /// Drops nodes, before any has been expanded.
    #[inline(always)]
    pub fn retain(&mut self, mut keeps: impl FnMut(&Node<L>) -> bool) {
        let mut kept = 0;
        for index in 0..self.len.min(PLACES) {
            let place = self.live[index];
            self.live[kept % PLACES] = place;
            kept += usize::from(keeps(&self.nodes[usize::from(place)]));
        }
        self.len = kept;
    }

    /// Replaces the batch below with the next children, which have `left` moves left.
    #[inline(never)]
    pub fn expand(
        &mut self,
        below: &mut Self,
        left: u32,
        setup: &Setup,
        distances: &mut L::Distances,
        trials: &mut Trials,
    ) {
        let mut children = Brood { nodes: &mut below.nodes, count: 0 };
        while usize::from(children.count) < FILL.min(PLACES - L::MOST_MOVES) && !self.is_spent() {
            let place = self.take();
            let parent = &self.nodes[usize::from(place)];
            parent.expand(place, left, setup, distances, trials, &mut children);
        }
        let count = children.count.into();
        below.reset(count);
    }

    /// With one move left: the first node that has a move to clear the board, and that move.
    #[inline(never)]
    pub fn last_move(&mut self, setup: &Setup, distances: &mut L::Distances) -> Option<(u8, Edge)> {
        self.expanded = self.len;
        self.live[..self.len].iter().find_map(|&place| {
            Some((place, self.nodes[usize::from(place)].last_move(setup, distances)?))
        })
    }

    /// Drops the nodes whose position is among the keys that the walk has [seen](super::seen), and
    /// adds the others. No node may have been dropped yet.
    #[inline(never)]
    pub fn drop_repeats(&mut self, keys: &mut [L::Key]) {
        let (nodes, mask) = (&mut self.nodes[..self.len], keys.len() - 1);
        nodes.iter_mut().for_each(|node| node.hash = node.position.hash() as u32);
        // This fetches all their keys from memory at once.
        black_box(
            nodes.iter().fold(0, |all, node| all ^ keys[node.hash as usize & mask].as_ref()[0]),
        );
        self.retain(|node| {
            let key = L::key(&node.position.0);
            let old = std::mem::replace(&mut keys[node.hash as usize & mask], key);
            key.as_ref().iter().zip(old.as_ref()).fold(0, |differs, (a, b)| differs | a ^ b) != 0
        });
    }

    /// Drops the nodes that have failed before.
    #[inline(never)]
    pub fn drop_failures(&mut self, left: u32, table: &Table) {
        let words = L::Key::default().as_ref().len();
        let find = |&place: &u8| table.bucket(self.nodes[usize::from(place)].hash, words, left);
        let buckets: Vec<_> = self.live[..self.len].iter().map(find).collect();
        buckets.iter().for_each(|bucket| bucket.touch());
        let mut buckets = buckets.into_iter();
        self.retain(|node| {
            let key = L::key(&node.position.0);
            buckets.next().is_none_or(|bucket| !table.has_failed(bucket, key.as_ref(), left))
        });
    }

    /// Tells the table of the nodes expanded since last time. All their children must have failed.
    #[inline(never)]
    pub fn record(&mut self, left: u32, table: &Table) {
        let failed = &self.live[self.recorded..self.expanded];
        for &place in failed {
            let Node { position, hash, .. } = &self.nodes[usize::from(place)];
            table.store(*hash, L::key(&position.0).as_ref(), left);
        }
        table.count(failed.len());
        self.recorded = self.expanded;
    }
}
