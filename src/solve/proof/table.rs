//! Remembers positions that have failed, whole, for any number of threads.
//!
//! A bucket is a header word and two or three keys. The header holds the moves left for
//! each key (0 for none) and above them a counter that is odd during a write. A reader that sees
//! the same even header before and after has read no half-written key.
//!
//! The table grows by linear hashing: each new segment takes over half the keys of one old one.
//! So it never pauses for long, and never needs room for two copies of itself.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, AtomicUsize, fence};

use crate::rules::Goal;
use crate::solve::layout::MAX_KEY_WORDS;

const SEGMENT_BUCKETS: usize = 1 << 10;
const LINE_WORDS: usize = 8;
/// Ten bits hold the longest list of moves.
const LEFT_BITS: usize = 10;
const LEFT_MASK: u64 = (1 << LEFT_BITS) - 1;
const WRITING: u64 = 1 << (3 * LEFT_BITS);
/// One call of [`Table::grow`] adds at most this many segments.
const GROWTH_STEP: usize = 16;

/// A cache line.
#[derive(Default)]
#[repr(align(64))]
struct Line([AtomicU64; LINE_WORDS]);

#[inline(always)]
const fn bucket_lines(key_words: usize) -> usize {
    (1 + 2 * key_words).div_ceil(LINE_WORDS)
}

#[inline(always)]
fn ways(key_words: usize) -> usize {
    ((bucket_lines(key_words) * LINE_WORDS - 1) / key_words).min(3)
}

/// Mixes a key; its low bits are as good as its high ones.
#[inline(always)]
pub fn hash(key: &[u64], seed: u64) -> u64 {
    let mix = |hash: u64, word: &u64| {
        let product = (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        product ^ product >> 32
    };
    mix(key.iter().fold(seed, mix), &0)
}

#[derive(Clone, Copy)]
struct Bucket<'a>(&'a [Line]);

impl<'a> Bucket<'a> {
    #[inline(always)]
    fn word(self, index: usize) -> &'a AtomicU64 {
        &self.0[index / LINE_WORDS].0[index % LINE_WORDS]
    }

    #[inline(always)]
    fn holds(self, way: usize, key: &[u64]) -> bool {
        let stored = |i| self.word(1 + way * key.len() + i).load(Relaxed);
        key.iter().enumerate().fold(0, |differs, (i, word)| differs | stored(i) ^ word) == 0
    }
}

#[inline(always)]
fn moves_left(header: u64, way: usize) -> u32 {
    (header >> (LEFT_BITS * way) & LEFT_MASK) as u32
}

/// The table. The default one has no room and never gets any.
#[derive(Default)]
pub struct Table {
    segments: Vec<Box<[Line]>>,
    most_segments: usize,
    key_words: usize,
    /// Whether a failure says nothing about fewer moves.
    exact: bool,
    /// About how many keys the present search has offered. Threads may lose each other's counts.
    offered: Offered,
}

/// On a cache line of its own, since it is written while the rest is read.
#[derive(Default)]
#[repr(align(64))]
struct Offered(AtomicUsize);

impl Table {
    /// A table that takes no memory yet, and at most `bytes`.
    pub fn new(key_words: usize, goal: Goal, bytes: usize) -> Self {
        let segment = SEGMENT_BUCKETS * bucket_lines(key_words) * size_of::<Line>();
        let most_segments = bytes / (segment + 2 * size_of::<Line>());
        Self { most_segments, key_words, exact: goal == Goal::Exact, ..Self::default() }
    }

    /// Keeps the keys, but grows no further until a new search needs more room by itself.
    pub fn reuse(&self) {
        self.offered.0.store(0, Relaxed);
    }

    #[inline(always)]
    fn bucket(&self, key: &[u64], left: u32) -> Option<Bucket<'_>> {
        let hash = hash(key, if self.exact { left.into() } else { 0 }) as usize;
        let round = self.segments.len().next_power_of_two();
        let mut segment = (hash / SEGMENT_BUCKETS) & (round - 1);
        if segment >= self.segments.len() {
            segment -= round / 2;
        }
        let lines = bucket_lines(key.len());
        Some(Bucket(&self.segments.get(segment)?[hash % SEGMENT_BUCKETS * lines..][..lines]))
    }

    /// Whether this position is known to fail with so many moves left.
    #[inline(always)]
    pub fn has_failed(&self, key: &[u64], left: u32) -> bool {
        let Some(bucket) = self.bucket(key, left) else { return false };
        let header = bucket.word(0).load(Acquire);
        let hit = (0..ways(key.len())).any(|way| {
            let stored = moves_left(header, way);
            bucket.holds(way, key) && if self.exact { stored == left } else { stored >= left }
        });
        fence(Acquire);
        hit && header & WRITING == 0 && bucket.word(0).load(Relaxed) == header
    }

    /// Records a failure, in place of the one that was cheapest to prove if there is no room.
    #[inline(always)]
    pub fn store(&self, key: &[u64], left: u32) {
        self.offered.0.store(self.offered.0.load(Relaxed).wrapping_add(1), Relaxed);
        let Some(bucket) = self.bucket(key, left) else { return };
        let header = bucket.word(0).load(Relaxed) & !WRITING;
        if bucket.word(0).compare_exchange(header, header | WRITING, Acquire, Relaxed).is_err() {
            return;
        }
        fence(Release);
        let worth = |way| {
            let own = !self.exact && bucket.holds(way, key);
            if own { 0 } else { 1 + moves_left(header, way) }
        };
        let way = (0..ways(key.len())).min_by_key(|&way| worth(way)).unwrap_or(0);
        for (i, &word) in key.iter().enumerate() {
            bucket.word(1 + way * key.len() + i).store(word, Relaxed);
        }
        let header =
            header & !(LEFT_MASK << (LEFT_BITS * way)) | u64::from(left) << (LEFT_BITS * way);
        bucket.word(0).store(header.wrapping_add(2 * WRITING), Release);
    }

    /// Whether [`grow`](Self::grow) would add room.
    pub fn is_crowded(&self) -> bool {
        let room = self.segments.len() * SEGMENT_BUCKETS * ways(self.key_words);
        self.segments.len() < self.most_segments && self.offered.0.load(Relaxed) > room / 2 + 16
    }

    /// Adds room if the table is crowded and may.
    pub fn grow(&mut self) {
        if !self.is_crowded() {
            return;
        }
        let step = (self.segments.len() / 2).clamp(1, GROWTH_STEP);
        for _ in 0..step.min(self.most_segments - self.segments.len()) {
            let (mut segment, lines) = (Vec::new(), SEGMENT_BUCKETS * bucket_lines(self.key_words));
            if segment.try_reserve_exact(lines).is_err() {
                self.most_segments = self.segments.len();
                return;
            }
            segment.resize_with(lines, Line::default);
            self.segments.push(segment.into_boxed_slice());
            if self.segments.len() > 1 {
                self.spread(self.segments.len() - 1 - self.segments.len().next_power_of_two() / 2);
            }
        }
    }

    /// Moves those keys of a segment that now belong to the newest one.
    fn spread(&self, segment: usize) {
        let newest = &self.segments[self.segments.len() - 1];
        let (lines, bit) =
            (bucket_lines(self.key_words), self.segments.len().next_power_of_two() / 2);
        for (old, new) in self.segments[segment].chunks(lines).zip(newest.chunks(lines)) {
            let (old, new) = (Bucket(old), Bucket(new));
            let (header, mut leaving) = (old.word(0).load(Relaxed), 0);
            for way in 0..ways(self.key_words) {
                let mut key = [0; MAX_KEY_WORDS];
                let key = &mut key[..self.key_words];
                for (i, word) in key.iter_mut().enumerate() {
                    *word = old.word(1 + way * self.key_words + i).load(Relaxed);
                    new.word(1 + way * self.key_words + i).store(*word, Relaxed);
                }
                let seed = if self.exact { moves_left(header, way).into() } else { 0 };
                let leaves = (hash(key, seed) as usize / SEGMENT_BUCKETS) & bit != 0;
                leaving |= (LEFT_MASK * u64::from(leaves)) << (LEFT_BITS * way);
            }
            old.word(0).store(header & !leaving, Relaxed);
            new.word(0).store(header & leaving, Relaxed);
        }
    }
}
