//! Gives a search what it does not know of: a clock, threads, and someone who may stop it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use mayan::rules::Puzzle;
use mayan::solve::{Answer, Config, Search};

use super::so_far;
use crate::interrupt::Interrupt;
use crate::progress::Progress;

/// The nodes between two looks at the clock: about a millisecond's worth.
const STEP_NODES: u64 = 4096;
/// A search this short is over before more threads could help.
const ALONE: Duration = Duration::from_millis(4);
/// More threads than this only take memory.
const MOST_THREADS: usize = 256;

pub struct Runner {
    config: Config,
    /// All cores, if left open. Counting them reads files, so that waits for a long search.
    threads: Option<usize>,
    interrupt: Interrupt,
}

impl Runner {
    pub fn new(config: Config, threads: Option<usize>) -> Self {
        Self { config, threads, interrupt: Interrupt::catch() }
    }

    /// Whether Ctrl-C has stopped a search.
    pub fn interrupted(&self) -> bool {
        self.interrupt.came()
    }

    /// Searches until it is finished, out of time or interrupted. `deliver` gets the answer at
    /// once, before threads are joined and a large table is freed.
    pub fn solve(
        &self,
        puzzle: &Puzzle,
        time_limit: Option<Duration>,
        deliver: impl FnOnce(&Answer),
    ) -> Answer {
        let started = Instant::now();
        let listening = self.interrupt.listen();
        let mut search = Search::new(puzzle, self.config);
        let mut progress = Progress::on_terminal();
        let over = AtomicBool::new(false);
        thread::scope(|scope| {
            let mut helpers = None;
            while !search.advance(STEP_NODES) {
                let elapsed = started.elapsed();
                if self.interrupted() || time_limit.is_some_and(|limit| elapsed >= limit) {
                    break;
                }
                // One a step, so that asking for many cannot overrun the time limit.
                if elapsed >= ALONE
                    && let left @ 1.. = helpers.get_or_insert_with(|| self.threads() - 1)
                {
                    *left -= 1;
                    let (mut helper, over) = (search.helper(), &over);
                    let work = move || {
                        while !over.load(Ordering::Relaxed) && !helper.advance(STEP_NODES) {}
                    };
                    // The search is as right without a thread that the system refuses.
                    let _ = thread::Builder::new().spawn_scoped(scope, work);
                }
                progress.update(elapsed, || {
                    let answer = search.answer();
                    format!("{:.1}M nodes: {}", answer.nodes as f64 / 1e6, so_far(&answer))
                });
            }
            over.store(true, Ordering::Relaxed);
            let mut answer = search.answer();
            answer.ms = started.elapsed().as_micros() as f64 / 1000.0;
            progress.clear();
            drop(listening);
            deliver(&answer);
            answer
        })
    }

    fn threads(&self) -> usize {
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        self.threads.unwrap_or_else(cores).min(MOST_THREADS)
    }
}
