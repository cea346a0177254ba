//! Numbers of moves that no answer can undercut, and signs that no number is enough.
//!
//! The main one is the column-count bound. [`distance`] gives each colour's cost in sixteen lanes.
//! A move lowers the sum over all colours by a fixed amount at most, and a clear never lowers it.
//! What the moves left could pay beyond that sum is the *slack*. [`plans`] adds what the rows cost.

mod cached;
mod distance;
#[cfg(test)]
mod exact_tests;
mod plans;
mod prebuilt;
mod rows;
mod sieve;
mod stranded;
mod tally;
#[cfg(test)]
mod tests;

use std::ops::{Add, Sub};

pub use cached::Cached;
pub use distance::shifts;
use distance::{Lanes, NEVER, Slopes};
pub use plans::Planner;
pub use prebuilt::Prebuilt;
pub use rows::some_order_clears;
pub use sieve::sieve;
use stranded::can_lie_flat;
pub use stranded::{anything_can_clear, can_vanish};
pub use tally::{Tally, Trials};

use super::bits::{Array, Five, Large, Layout, Low, Word};

/// The costs of one colour, by its blocks per column.
pub trait Distances: Send {
    /// The blocks per column, packed.
    type Counts: Copy + Default + Add<Output = Self::Counts> + Sub<Output = Self::Counts>;

    /// The distances on a board of this width.
    fn new(width: u8) -> Self;
    /// Counts the cells of each column.
    fn counts<W: Word>(&self, cells: W) -> Self::Counts;
    /// What a block adds to the counts by leaving this column for the next.
    fn step(column: u32) -> Self::Counts;
    /// Four in every column: counts that cost nothing, before or after a step.
    fn plenty(&self) -> Self::Counts;
    /// The cost in each lane.
    fn lanes(&mut self, counts: Self::Counts) -> Lanes;
    /// What each shift would do, for the counts of a position at rest.
    fn slopes(&mut self, counts: Self::Counts) -> Slopes;
    /// The time spent on working out distances since the last call, in nodes.
    fn take_work(&mut self) -> u64;
}

/// A layout, and where the bound finds its distances for it.
pub trait Bounded: Layout {
    /// The costs of one colour.
    type Distances: Distances;
    /// The column counts of each colour, after those that stand for empty cells.
    type Counts: Array<<Self::Distances as Distances>::Counts>;
    /// Whether the [`Planner`] knows its boards.
    const PLANS: bool;
}

macro_rules! bounded {
    ($($layout:ty: $distances:ty, colours $colours:literal, plans $plans:literal;)*) => {$(
        impl Bounded for $layout {
            type Distances = $distances;
            type Counts = [<$distances as Distances>::Counts; $colours + 1];
            const PLANS: bool = $plans;
        }
    )*};
}

bounded! {
    Five<3>: Prebuilt, colours 3, plans true;
    Five<7>: Prebuilt, colours 7, plans true;
    Five<10>: Prebuilt, colours 10, plans true;
    Low: Cached, colours 10, plans false;
    Large: Cached, colours 10, plans false;
}

/// The fewest shifts of one block by one column after which a colour with these blocks per column
/// could vanish, up to eight; none if it has only one or two blocks.
#[allow(dead_code, reason = "only the JavaScript bindings have the lesson")]
pub fn shifts_needed(counts: &[u8]) -> Option<u8> {
    let packed = counts.iter().rfold(0, |packed, &count| packed << 4 | u64::from(count));
    let lanes = Cached::new(counts.len() as u8).lanes(packed);
    (lanes != Lanes::splat(NEVER)).then(|| shifts(lanes))
}
