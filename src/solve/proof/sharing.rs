//! How provers with tables of their own tell each other of failures.
//!
//! A task's sleeping moves assume that all earlier tasks fail, and so does whatever is proven in
//! it. So a failure travels with the id of its task, and another prover stores it only once it has
//! come that far itself.

use super::Prover;
use super::journal::{HASH, KEY, LEFT, TASK};
use super::locks::write;

/// Failures that cannot be stored yet are kept up to so many words.
const MOST_WAITING_WORDS: usize = 1 << 16;

impl Prover {
    /// At most so many of the failures since the last call. The first call has none.
    pub fn tell(&mut self, most: usize) -> Vec<u32> {
        let journal = &mut write(&self.table).journal;
        journal.task = Some(self.assumes);
        journal.drain(self.failure_size(), most)
    }

    /// Takes in what other provers have told, and stores all that holds for the present task.
    pub fn hear(&mut self, told: &[u32]) {
        let (size, waiting) = (self.failure_size(), std::mem::take(&mut self.heard));
        let mut table = write(&self.table);
        // What it has heard, the others have heard too, so none of it goes in the journal.
        let is_telling = table.journal.task.take().is_some();
        let mut key = vec![0; self.walker.key_words()];
        for failure in waiting.chunks_exact(size).chain(told.chunks_exact(size)) {
            if failure[TASK] <= self.assumes {
                for (word, halves) in key.iter_mut().zip(failure[KEY..].chunks_exact(2)) {
                    *word = u64::from(halves[0]) | u64::from(halves[1]) << 32;
                }
                table.store(failure[HASH], &key, failure[LEFT]);
                table.count(1);
            } else if self.heard.len() < MOST_WAITING_WORDS {
                self.heard.extend_from_slice(failure);
            }
        }
        table.journal.task = is_telling.then_some(self.assumes);
    }

    fn failure_size(&self) -> usize {
        KEY + 2 * self.walker.key_words()
    }
}
