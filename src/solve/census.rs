//! Visits every position that a board can reach. Deepening alone never ends on a board that
//! nothing clears; running out of positions proves it.

use super::bits::{Position, Setup, Word};
use super::bound::can_vanish;
use super::layout::{Five, Kind, Large, Layout, Low};
use super::seen::Seen;

/// What a census has found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// Nothing yet.
    Open,
    /// No list of moves clears the board.
    Dead,
    /// Some list does, or there are too many positions to tell.
    Nothing,
}

/// A census that can be paused.
pub trait Census: Send {
    /// Plays about `budget` moves, and returns how many.
    fn advance(&mut self, budget: u64) -> (u64, Finding);
}

/// Starts a census that takes at most `bytes`.
pub fn census(setup: &Setup, bytes: usize) -> Box<dyn Census> {
    match Kind::of(setup) {
        Kind::Five3 | Kind::Five7 | Kind::Five10 => Visit::<Five<10>>::boxed(setup, bytes),
        Kind::Low => Visit::<Low>::boxed(setup, bytes),
        Kind::Large => Visit::<Large>::boxed(setup, bytes),
    }
}

struct Visit<L: Layout> {
    setup: Setup,
    seen: Seen<L>,
    /// How many of the positions seen have had their moves played.
    visited: usize,
}

impl<L: Layout> Visit<L> {
    fn boxed(setup: &Setup, bytes: usize) -> Box<dyn Census> {
        let mut seen = Seen::<L>::new(bytes);
        seen.insert(Position::new(setup));
        Box::new(Self { setup: *setup, seen, visited: 0 })
    }
}

impl<L: Layout> Census for Visit<L> {
    fn advance(&mut self, budget: u64) -> (u64, Finding) {
        let mut nodes = 0;
        while nodes < budget {
            let Some(position) = self.seen.get(self.visited) else { return (nodes, Finding::Dead) };
            self.visited += 1;
            let mut todo = position.changes(&self.setup);
            while let Some(edge) = todo.pop(position.occupied()) {
                nodes += 1;
                let child = position.play_once(edge);
                if !child.occupied().any() || self.seen.is_full() {
                    return (nodes, Finding::Nothing);
                }
                if (1..=self.setup.colours)
                    .all(|colour| can_vanish(child.cells(colour), &self.setup))
                {
                    self.seen.insert(child);
                }
            }
        }
        (nodes, Finding::Open)
    }
}
