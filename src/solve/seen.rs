use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use super::bits::Position;
use super::layout::Layout;
use super::proof::hash;

/// Distinct positions, numbered in the order in which they came.
pub struct Seen<L: Layout> {
    positions: Vec<Position<L>>,
    numbers: HashTable<u32>,
    capacity: usize,
}

impl<L: Layout> Seen<L> {
    /// A set that is full before it takes more than `bytes`, even while it grows.
    pub fn new(bytes: usize) -> Self {
        let fits = bytes / (2 * size_of::<Position<L>>() + 20);
        let capacity = 1 << fits.max(2).ilog2();
        Self { positions: Vec::new(), numbers: HashTable::new(), capacity }
    }

    /// Whether no more may be added.
    pub fn is_full(&self) -> bool {
        self.positions.len() >= self.capacity
    }

    /// The position with this number.
    pub fn get(&self, number: usize) -> Option<Position<L>> {
        self.positions.get(number).copied()
    }

    /// Adds a position, unless it is there already.
    pub fn insert(&mut self, position: Position<L>) {
        let hash = |position: &Position<L>| hash(L::key(&position.0).as_ref());
        let stored = |number: &u32| &self.positions[*number as usize];
        let entry =
            self.numbers.entry(hash(&position), |n| *stored(n) == position, |n| hash(stored(n)));
        if let Entry::Vacant(vacant) = entry {
            vacant.insert(self.positions.len() as u32);
            self.positions.push(position);
        }
    }
}
