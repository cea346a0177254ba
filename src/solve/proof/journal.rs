//! The failures that one worker's table has lately stored, for the tables of the others.
//!
//! Two parts of a proof often reach the same position, most of all near the root. Without this,
//! each worker would search it anew: on eight workers, that doubles the nodes.

use std::sync::Mutex;

use super::locks::lock;

/// A journal that nobody reads stops here.
const MOST_WORDS: usize = 1 << 16;

/// Where the words of a failure are. The key has two for each of its own.
pub const TASK: usize = 0;
pub const LEFT: usize = 1;
pub const HASH: usize = 2;
pub const KEY: usize = 3;

#[derive(Default)]
pub struct Journal {
    /// The task in which failures are now being proven. While there is none, nothing is noted.
    pub task: Option<u32>,
    words: Mutex<Vec<u32>>,
}

impl Journal {
    #[inline(always)]
    pub fn note(&self, hash: u32, key: &[u64], left: u32) {
        if let Some(task) = self.task {
            self.push([task, left, hash], key);
        }
    }

    #[inline(never)]
    fn push(&self, head: [u32; KEY], key: &[u64]) {
        let mut words = lock(&self.words);
        if words.len() < MOST_WORDS {
            words.extend_from_slice(&head);
            key.iter().for_each(|&word| words.extend([word as u32, (word >> 32) as u32]));
        }
    }

    /// Empties itself, and gives at most `most` failures of `size` words each: those with the most
    /// moves left, which took longest to prove.
    pub fn drain(&self, size: usize, most: usize) -> Vec<u32> {
        let (mut words, mut best) = (lock(&self.words), Vec::new());
        let longest = words.chunks_exact(size).map(|failure| failure[LEFT]).max().unwrap_or(0);
        for left in (super::TABLED_FROM..=longest).rev() {
            for failure in words.chunks_exact(size) {
                if failure[LEFT] == left && best.len() < most * size {
                    best.extend_from_slice(failure);
                }
            }
        }
        words.clear();
        best
    }
}
