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
    pub fn hear(&mut self, mut told: &[u32]) {
        let size = self.failure_size();
        let mut waiting: usize = self.heard.iter().map(Vec::len).sum();
        while told.len() >= size {
            let of_one_task = told.chunks_exact(size).take_while(|it| it[TASK] == told[TASK]);
            let (failures, rest) = told.split_at(of_one_task.count() * size);
            if failures[TASK] <= self.assumes {
                self.store(failures);
            } else if waiting < MOST_WAITING_WORDS {
                waiting += failures.len();
                self.heard.push(failures.to_vec());
            }
            told = rest;
        }
    }

    /// On coming to a new task: stores what it has heard that holds from here on.
    pub(super) fn catch_up(&mut self) {
        let mut heard = std::mem::take(&mut self.heard);
        for failures in heard.extract_if(.., |failures| failures[TASK] <= self.assumes) {
            self.store(&failures);
        }
        self.heard = heard;
        let journal = &mut write(&self.table).journal;
        journal.task = journal.task.and(Some(self.assumes));
    }

    fn store(&self, failures: &[u32]) {
        let failures = failures.chunks_exact(self.failure_size());
        let (mut table, mut key) = (write(&self.table), vec![0; self.walker.key_words()]);
        // What it has heard, the others have heard too, so none of it goes in the journal.
        let task = table.journal.task.take();
        table.count(failures.len());
        failures.clone().for_each(|it| table.bucket(it[HASH], key.len(), it[LEFT]).touch());
        for failure in failures {
            for (word, halves) in key.iter_mut().zip(failure[KEY..].chunks_exact(2)) {
                *word = u64::from(halves[0]) | u64::from(halves[1]) << 32;
            }
            table.store(failure[HASH], &key, failure[LEFT]);
        }
        table.journal.task = task;
    }

    fn failure_size(&self) -> usize {
        KEY + 2 * self.walker.key_words()
    }
}
