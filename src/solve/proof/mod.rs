//! The exhaustive search: depth-first in move order, and for the goal `shortest` one depth after
//! another. What it finds is the answer, and what it does not find does not exist.

mod batch;
mod journal;
mod locks;
mod node;
mod planning;
mod schedule;
mod seen;
mod sharing;
mod sleep;
mod table;
#[cfg(test)]
mod tests;
mod walk;

use std::sync::{Arc, Mutex, MutexGuard, RwLock};

use locks::{lock, read, write};
pub use schedule::Progress;
use schedule::Schedule;
use table::Table;
pub use walk::{Task, Verdict};
use walk::{Walker, walker};

use super::bits::{Kind, Setup};

/// A worker looks up from its task after this many nodes, to see to the table and the schedule.
const SLICE: u64 = 4096;
/// The first slices are shorter: the table only gets its first memory between two.
const FIRST_SLICE: u64 = 256;

/// One worker's handle on a proof.
pub struct Prover {
    kind: Kind,
    schedule: Arc<Mutex<Schedule>>,
    table: Arc<RwLock<Table>>,
    walker: Box<dyn Walker>,
    /// The number of the task that the walker is on.
    task: Option<u32>,
    /// The table's failures hold provided that all tasks before this one fail; 0 if they just hold.
    assumes: u32,
    /// The failures of other provers that do not hold for the present task, a list for each of theirs.
    heard: Vec<Vec<u32>>,
}

impl Prover {
    /// Starts a proof whose table takes at most `bytes`.
    pub fn new(setup: &Setup, limit: Option<u32>, bytes: usize) -> Self {
        let kind = Kind::of(setup);
        let walker = walker(kind, setup);
        let table = Arc::new(RwLock::new(Table::new(walker.key_words(), setup.goal, bytes)));
        let schedule = Arc::new(Mutex::new(Schedule::new(*setup, limit)));
        Self { kind, schedule, table, walker, task: None, assumes: 0, heard: Vec::new() }
    }

    /// Turns to another puzzle. The table stays if its failures hold there too, which they do
    /// whatever the colours are called.
    pub fn restart(&mut self, setup: &Setup, limit: Option<u32>, bytes: usize) {
        self.abandon();
        let old = lock(&self.schedule).setup;
        let same_game = (old.width, old.rules, old.goal) == (setup.width, setup.rules, setup.goal);
        if same_game && self.assumes == 0 && self.kind == Kind::of(setup) {
            read(&self.table, Table::is_awaited).reuse();
            self.schedule = Arc::new(Mutex::new(Schedule::new(*setup, limit)));
            self.task = None;
            self.heard.clear();
        } else {
            *self = Self::new(setup, limit, bytes);
        }
    }

    /// Another worker on the same proof.
    pub fn helper(&mut self) -> Self {
        if self.assumes > 0 {
            self.forget();
            self.task.take().into_iter().for_each(|id| lock(&self.schedule).release(id));
            self.assumes = 0;
        }
        write(&self.table).share();
        let mut schedule = lock(&self.schedule);
        schedule.helpers += 1;
        schedule.split(|setup| walker(self.kind, setup));
        Self {
            kind: self.kind,
            schedule: Arc::clone(&self.schedule),
            table: Arc::clone(&self.table),
            walker: walker(self.kind, &schedule.setup),
            task: None,
            assumes: 0,
            heard: Vec::new(),
        }
    }

    /// Cuts the proof into tasks that can be lent.
    pub fn split(&mut self) {
        lock(&self.schedule).split(|setup| walker(self.kind, setup));
    }

    /// A task for a prover with a table of its own, if there is one now.
    pub fn lend(&mut self) -> Option<Task> {
        self.split();
        lock(&self.schedule).lend()
    }

    /// Whether it has no task, and will get none until a lent one is decided.
    pub fn is_waiting(&self) -> bool {
        let schedule = lock(&self.schedule);
        schedule.is_all_out() && !self.task.is_some_and(|id| schedule.wants(id))
    }

    /// The schedule, to tell it of lent tasks.
    pub fn schedule(&self) -> MutexGuard<'_, Schedule> {
        lock(&self.schedule)
    }

    /// Turns the walker to a task, whose sleeping moves assume that all earlier tasks fail.
    ///
    /// What it then proves holds for every later task, since those only matter if the earlier ones
    /// do fail. It does not hold for an earlier task, so going back empties the table.
    pub fn start(&mut self, setup: &Setup, task: &Task, assuming: bool) -> Verdict {
        if task.id < self.assumes {
            self.forget();
        }
        self.assumes = if assuming { task.id } else { 0 };
        if assuming {
            self.catch_up();
        }
        self.walker.start(setup, task)
    }

    /// Forgets all that it has proven.
    fn forget(&mut self) {
        write(&self.table).clear();
        self.walker.forget();
    }

    /// Tells the other workers to stop.
    pub fn abandon(&self) {
        lock(&self.schedule).abandoned = true;
    }

    /// How far all workers have got.
    pub fn progress(&self) -> Progress {
        lock(&self.schedule).progress.clone()
    }

    /// Works for about `budget` nodes. Returns true once the proof is over.
    pub fn advance(&mut self, mut budget: u64) -> bool {
        let (mut nodes, mut verdict) = (0, Verdict::Open);
        loop {
            let mut schedule = lock(&self.schedule);
            schedule.progress.nodes += nodes;
            budget = budget.saturating_sub(nodes);
            if let Some(id) = self.task {
                schedule.report(id, verdict);
            }
            if schedule.is_over() {
                return true;
            }
            if !self.task.is_some_and(|id| schedule.wants(id)) {
                let Some(task) = schedule.take() else { return schedule.is_over() };
                self.task = Some(task.id);
                let (setup, assuming) = (schedule.setup, schedule.is_lending());
                drop(schedule);
                (nodes, verdict) = (1, self.start(&setup, &task, assuming));
            } else if budget == 0 {
                return false;
            } else {
                let slice = (FIRST_SLICE + schedule.progress.nodes / 2).min(SLICE).min(budget);
                drop(schedule);
                (nodes, verdict) = self.walk(slice);
            }
        }
    }

    /// Goes on with the present task for about `budget` nodes, and returns how many it took.
    pub fn walk(&mut self, budget: u64) -> (u64, Verdict) {
        let table = read(&self.table, Table::is_awaited);
        let result = self.walker.run(&table, budget);
        let room = table.new_room();
        if !room.is_empty() {
            drop(table);
            write(&self.table).grow(room);
        }
        result
    }
}
