//! Visits every position that a board can reach. Deepening alone never ends on a board that
//! nothing clears; running out of positions proves it.

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use super::bits::{Large, Position, Setup, Word};
use super::bound::{anything_can_clear, can_vanish, some_order_clears};

/// Positions are kept in blocks of this many, so that growing copies none.
const BLOCK: usize = 1024;
/// What a position takes: itself, and its number in a hash table that is being doubled.
const BYTES_EACH: usize = size_of::<Position<Large>>() + 18;

/// What the visit has found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// There are positions still to visit.
    Open,
    /// No list of moves clears the board.
    Dead,
    /// The board cannot be proven dead: some list clears it, or it has too many positions.
    NotProvenDead,
}

/// A visit to all of them, which can be paused.
pub struct DeadCheck {
    setup: Setup,
    /// The distinct positions, in the order in which they were reached.
    blocks: Vec<Vec<Position<Large>>>,
    /// Their numbers, by their hashes.
    numbers: HashTable<u32>,
    capacity: usize,
    /// How many of them have had their moves played.
    visited: usize,
}

impl DeadCheck {
    /// Starts a visit that takes at most `bytes`, or the little that a small board needs.
    #[cold]
    pub fn new(setup: &Setup, bytes: usize) -> Self {
        // Beyond the upper limit, doubling the hash table would keep the caller waiting.
        let capacity = (bytes / BYTES_EACH).clamp(BLOCK, 7 << 16);
        let mut all = Self {
            setup: *setup,
            blocks: Vec::new(),
            numbers: HashTable::new(),
            capacity,
            visited: 0,
        };
        let start = Position::new(setup);
        if anything_can_clear(&start, setup) {
            all.add(start);
        }
        all
    }

    /// Plays about `budget` moves, and returns how many.
    pub fn advance(&mut self, budget: u64) -> (u64, Finding) {
        let mut nodes = 0;
        while nodes < budget {
            if self.visited == self.numbers.len() {
                return (nodes, Finding::Dead);
            }
            let position = self.blocks[self.visited / BLOCK][self.visited % BLOCK];
            self.visited += 1;
            let mut todo = position.changes(&self.setup);
            while let Some(edge) = todo.pop(position.occupied()) {
                nodes += 1;
                let child = position.play_once(edge);
                if !child.occupied().any() || self.numbers.len() == self.capacity {
                    return (nodes, Finding::NotProvenDead);
                }
                self.add(child);
            }
        }
        (nodes, Finding::Open)
    }

    /// Notes a position, unless it is known already or plainly dead.
    fn add(&mut self, position: Position<Large>) {
        let setup = &self.setup;
        // No answer passes through a dead position, so leaving those out loses none.
        if !(1..=setup.colours).all(|own| can_vanish(position.cells(own), setup)) {
            return;
        }
        let number = self.numbers.len();
        let stored = |&number: &u32| &self.blocks[number as usize / BLOCK][number as usize % BLOCK];
        let entry =
            self.numbers.entry(position.hash(), |n| *stored(n) == position, |n| stored(n).hash());
        if let Entry::Vacant(vacant) = entry
            && some_order_clears(&position, setup)
        {
            vacant.insert(number as u32);
            if number.is_multiple_of(BLOCK) {
                self.blocks.push(Vec::with_capacity(BLOCK));
            }
            self.blocks[number / BLOCK].push(position);
        }
    }
}
