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
    /// moves left, which took longest to prove. They stay in the order of their tasks.
    pub fn drain(&self, size: usize, most: usize) -> Vec<u32> {
        let mut words = lock(&self.words);
        let failures = words.chunks_exact(size);
        let above = |left: u32| failures.clone().filter(|failure| failure[LEFT] > left).count();
        let mut fewest = failures.clone().map(|failure| failure[LEFT]).min().unwrap_or(0);
        while above(fewest) > most {
            fewest += 1;
        }
        let (mut spare, mut best) = (most - above(fewest), Vec::new());
        for failure in failures {
            let fills_up = failure[LEFT] == fewest && spare > 0;
            spare -= usize::from(fills_up);
            if fills_up || failure[LEFT] > fewest {
                best.extend_from_slice(failure);
            }
        }
        words.clear();
        best
    }
}
