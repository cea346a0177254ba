//! Remembers positions that have failed, whole, for any number of threads.
//!
//! A bucket holds two or three keys after a header. The header has the moves left for each key
//! (0 for none), and above them a counter that is odd during a write. A reader that sees the same
//! even header before and after has read no half-written key.
//!
//! The table grows by linear hashing: each new segment takes over half the keys of one old one.
//! So it never pauses for long, and never needs room for two copies of itself. A bucket's second
//! word has each key's home, the part of its hash that picks the segment.

use std::hint::{black_box, select_unpredictable};
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicU64, fence};

use super::journal::Journal;
use crate::rules::Goal;

const SEGMENT_BUCKETS: usize = 1 << 10;
const LINE_WORDS: usize = 8;
/// Where a bucket's words are.
const HEADER: usize = 0;
const HOMES: usize = 1;
const KEYS: usize = 2;
const MOST_WAYS: usize = 3;
const HOME_BITS: usize = 21;
const HOME_MASK: u64 = (1 << HOME_BITS) - 1;
/// Ten bits hold the longest list of moves.
const LEFT_BITS: usize = 10;
const LEFT_MASK: u64 = (1 << LEFT_BITS) - 1;
const WRITING: u64 = 1 << (MOST_WAYS * LEFT_BITS);
/// It grows by at most this many segments at a time.
const GROWTH_STEP: usize = 16;

/// A cache line.
#[derive(Default)]
#[repr(align(64))]
struct Line([AtomicU64; LINE_WORDS]);

#[inline(always)]
const fn bucket_lines(key_words: usize) -> usize {
    (KEYS + 2 * key_words).div_ceil(LINE_WORDS)
}

#[inline(always)]
fn ways(key_words: usize) -> usize {
    ((bucket_lines(key_words) * LINE_WORDS - KEYS) / key_words).min(MOST_WAYS)
}

/// The place of a few keys.
#[derive(Clone, Copy)]
pub struct Bucket<'a>(&'a [Line]);

impl<'a> Bucket<'a> {
    /// Starts to fetch it from memory. Wasm has no instruction to prefetch, but a load that nothing
    /// waits for does as well.
    #[inline(always)]
    pub fn touch(self) {
        if let [first, .., last] = self.0 {
            black_box([first, last].map(|line| line.0[0].load(Relaxed)));
        } else {
            black_box(self.word(HEADER).load(Relaxed));
        }
    }

    #[inline(always)]
    fn word(self, index: usize) -> &'a AtomicU64 {
        &self.0[index / LINE_WORDS].0[index % LINE_WORDS]
    }

    #[inline(always)]
    fn holds(self, way: usize, key: &[u64]) -> bool {
        let stored = |i| self.word(KEYS + way * key.len() + i).load(Relaxed);
        key.iter().enumerate().fold(0, |differs, (i, word)| differs | stored(i) ^ word) == 0
    }
}

#[inline(always)]
fn moves_left(header: u64, way: usize) -> u32 {
    (header >> (LEFT_BITS * way) & LEFT_MASK) as u32
}

/// Empty buckets for a table to grow into.
pub struct Segment(Box<[Line]>);

/// The table.
#[derive(Default)]
pub struct Table {
    segments: Vec<Box<[Line]>>,
    /// The bits that it takes to number the segments.
    mask: usize,
    most_bytes: usize,
    empty: [Line; 3],
    shared: bool,
    /// Set while a thread gets new room, and for good once there is none to be had.
    growing: AtomicBool,
    /// Set from when the room is ready until it has been taken in.
    awaited: AtomicBool,
    key_words: usize,
    /// Whether a failure says nothing about fewer moves.
    exact: bool,
    /// How many keys the present search has stored.
    offered: Offered,
    pub(super) journal: Journal,
}

/// On a cache line of its own, since it is written while the rest is read.
#[derive(Default)]
#[repr(align(64))]
struct Offered(AtomicU64);

impl Table {
    /// A table that takes no memory yet, and at most `bytes`.
    pub fn new(key_words: usize, goal: Goal, bytes: usize) -> Self {
        let exact = match goal {
            Goal::Exact => true,
            Goal::Shortest => false,
        };
        Self { most_bytes: bytes, key_words, exact, ..Self::default() }
    }

    fn most_segments(&self) -> usize {
        let segment = SEGMENT_BUCKETS * bucket_lines(self.key_words) * size_of::<Line>();
        (self.most_bytes / (segment + 2 * size_of::<Line>())).min(1 << HOME_BITS)
    }

    /// Keeps the keys, but grows no further until a new search needs more room by itself.
    pub fn reuse(&self) {
        self.offered.0.store(0, Relaxed);
    }

    /// Forgets all keys.
    pub fn clear(&mut self) {
        let Self { most_bytes, key_words, exact, .. } = *self;
        *self = Self { most_bytes, key_words, exact, ..Self::default() };
    }

    /// One position may fail with many exact numbers of moves; they go to different buckets.
    #[inline(always)]
    fn address(&self, hash: u32, left: u32) -> usize {
        (hash ^ if self.exact { left } else { 0 }) as usize
    }

    /// Where a position belongs. Until the table has memory, that is a bucket that stays empty.
    #[inline(always)]
    pub fn bucket(&self, hash: u32, key_words: usize, left: u32) -> Bucket<'_> {
        let hash = self.address(hash, left);
        let segment = (hash / SEGMENT_BUCKETS) & self.mask;
        let fallback = segment & self.mask >> 1;
        let segment = select_unpredictable(segment < self.segments.len(), segment, fallback);
        let lines = bucket_lines(key_words);
        match self.segments.get(segment) {
            Some(segment) => Bucket(&segment[hash % SEGMENT_BUCKETS * lines..][..lines]),
            None => Bucket(&self.empty[..lines]),
        }
    }

    /// Whether the position whose bucket this is has failed with so many moves left.
    #[inline(always)]
    pub fn has_failed(&self, bucket: Bucket<'_>, key: &[u64], left: u32) -> bool {
        let bucket = Bucket(&bucket.0[..bucket_lines(key.len())]);
        let header = bucket.word(HEADER).load(Acquire);
        let spare = if self.exact { 0 } else { LEFT_MASK as u32 };
        let mut hit = false;
        for way in 0..ways(key.len()) {
            hit |= bucket.holds(way, key) & (moves_left(header, way).wrapping_sub(left) <= spare);
        }
        fence(Acquire);
        hit & (bucket.word(HEADER).load(Relaxed) == header) & (header & WRITING == 0)
    }

    /// Records a failure, in place of the one that was cheapest to prove if there is no room.
    #[inline(always)]
    pub fn store(&self, hash: u32, key: &[u64], left: u32) {
        self.journal.note(hash, key, left);
        if self.segments.is_empty() {
            return;
        }
        let bucket = self.bucket(hash, key.len(), left);
        let header = bucket.word(HEADER).load(Relaxed) & !WRITING;
        let lock =
            || bucket.word(HEADER).compare_exchange(header, header | WRITING, Acquire, Relaxed);
        if self.shared && lock().is_err() {
            return;
        }
        fence(Release);
        let mut cheapest = u32::MAX;
        for way in 0..ways(key.len()) {
            let own = !self.exact & bucket.holds(way, key);
            let worth = select_unpredictable(own, 0, 1 + moves_left(header, way));
            cheapest = cheapest.min(worth << 2 | way as u32);
        }
        let way = (cheapest as usize & 3).min(ways(key.len()) - 1);
        for (i, &word) in key.iter().enumerate() {
            bucket.word(KEYS + way * key.len() + i).store(word, Relaxed);
        }
        let home = (self.address(hash, left) / SEGMENT_BUCKETS) as u64 & HOME_MASK;
        let others = bucket.word(HOMES).load(Relaxed) & !(HOME_MASK << (HOME_BITS * way));
        bucket.word(HOMES).store(others | home << (HOME_BITS * way), Relaxed);
        let header =
            header & !(LEFT_MASK << (LEFT_BITS * way)) | u64::from(left) << (LEFT_BITS * way);
        bucket.word(HEADER).store(header.wrapping_add(2 * WRITING), Release);
    }

    /// Notes that so many keys have been stored.
    pub fn count(&self, keys: usize) {
        self.offered.0.fetch_add(keys as u64, Relaxed);
    }

    /// With fewer moves left than this, searching again is quicker than asking the table. It is worth
    /// more where other threads fill it too, since a walk has not seen their positions.
    #[inline(always)]
    pub fn fewest_moves(&self) -> u32 {
        if self.shared { 3 } else { 4 }
    }

    /// What a cache may take for a number of moves left that the table does not serve.
    pub fn spare_bytes(&self, left: u32) -> usize {
        if left < self.fewest_moves() { self.most_bytes / 8 } else { 0 }
    }

    /// From now on several threads may write at once.
    pub fn share(&mut self) {
        self.shared = true;
    }

    /// The memory that it would like to have next: none unless it is crowded and may grow. Getting
    /// that takes longer than spreading keys over it, and need not hold up the other threads.
    pub fn new_room(&self) -> Vec<Segment> {
        let room = (self.segments.len() * SEGMENT_BUCKETS * ways(self.key_words)) as u64;
        let crowded = self.offered.0.load(Relaxed) > room * 3 / 4 + 16;
        if !crowded || self.growing.load(Relaxed) || self.growing.swap(true, Relaxed) {
            return Vec::new();
        }
        let step = (self.segments.len() / 2).clamp(1, GROWTH_STEP);
        let allocate = |_| {
            let (mut segment, lines) = (Vec::new(), SEGMENT_BUCKETS * bucket_lines(self.key_words));
            segment.try_reserve_exact(lines).ok()?;
            segment.resize_with(lines, Line::default);
            Some(Segment(segment.into_boxed_slice()))
        };
        let step = step.min(self.most_segments() - self.segments.len());
        let room: Vec<_> = (0..step).map_while(allocate).collect();
        self.awaited.store(!room.is_empty(), Relaxed);
        room
    }

    /// Whether a thread waits to have the table to itself, so that others should let go of it.
    pub fn is_awaited(&self) -> bool {
        self.awaited.load(Relaxed)
    }

    /// Takes in what [`new_room`](Self::new_room) gave.
    pub fn grow(&mut self, room: Vec<Segment>) {
        for Segment(segment) in room {
            self.segments.push(segment);
            self.mask = self.segments.len().next_power_of_two() - 1;
            self.spread();
            (self.growing, self.awaited) = Default::default();
        }
    }

    /// Moves those keys of an old segment that now belong to the newest one.
    fn spread(&mut self) {
        let [older @ .., newest] = &mut self.segments[..] else { return };
        let bit = self.mask - (self.mask >> 1);
        let Some(old) = older.get_mut(older.len() & self.mask >> 1) else { return };
        let lines = bucket_lines(self.key_words);
        for (old, new) in old.chunks_exact_mut(lines).zip(newest.chunks_exact_mut(lines)) {
            for (old, new) in old.iter_mut().zip(&mut *new) {
                new.0 = old.0.each_mut().map(|word| AtomicU64::new(*word.get_mut()));
            }
            let [header, homes] = [HEADER, HOMES].map(|word| *old[0].0[word].get_mut());
            let leaving = (0..MOST_WAYS).fold(0, |leaving, way| {
                let leaves = (homes >> (HOME_BITS * way)) as usize & bit != 0;
                leaving | (LEFT_MASK * u64::from(leaves)) << (LEFT_BITS * way)
            });
            *old[0].0[HEADER].get_mut() = header & !leaving;
            *new[0].0[HEADER].get_mut() = header & leaving;
        }
    }
}
