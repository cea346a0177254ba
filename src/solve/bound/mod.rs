//! Numbers of moves that no answer can undercut, and signs that no number is enough.
//!
//! The main one is the column-count bound. [`distance`] gives each colour's cost in sixteen lanes.
//! A move lowers the sum over all colours by at most 2 in each, and a clear never lowers it. What
//! the moves left could pay beyond that sum is the *slack*. [`plans`] adds what the rows cost.

mod cached;
mod distance;
#[cfg(test)]
mod exact_tests;
mod plans;
mod prebuilt;
mod rows;
mod sieve;
mod stranded;
#[cfg(test)]
mod tests;

use std::hint::select_unpredictable;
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

use super::bits::{Array, Edge, Five, Large, Layout, Low, Position, Setup, Word};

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
    /// The column counts of each colour, after those of colour 0, which stay 0.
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
/// could vanish; none if it has only one or two blocks.
#[allow(dead_code, reason = "only the JavaScript bindings have the lesson")]
pub fn shifts_needed(counts: &[u8]) -> Option<u8> {
    let packed = counts.iter().rfold(0, |packed, &count| packed << 4 | u64::from(count));
    Some(shifts(Cached::new(counts.len() as u8).lanes(packed))).filter(|&shifts| shifts != NEVER)
}

/// The column counts of a position, and the sum of their costs.
#[derive(Clone, Copy, Default)]
pub struct Tally<L: Bounded> {
    counts: L::Counts,
    sum: Lanes,
}

impl<L: Bounded> Tally<L> {
    /// Counts a position, unless the bound shows that it needs over `left` moves.
    #[inline(always)]
    pub fn within(
        position: &Position<L>,
        left: u32,
        setup: &Setup,
        distances: &mut L::Distances,
    ) -> Option<Self> {
        let mut tally = Self::default();
        for colour in 1..tally.counts.as_ref().len() {
            if colour > 3 && colour > setup.colours {
                break;
            }
            let counts = distances.counts(position.cells(colour));
            tally.counts.as_mut()[colour] = counts;
            tally.sum = tally.sum.saturating_add(distances.lanes(counts));
        }
        tally.allows(left).then_some(tally)
    }

    /// Whether `left` moves can pay for every lane.
    #[inline(always)]
    pub fn allows(&self, left: u32) -> bool {
        allows(self.sum, left)
    }

    /// What `left` moves could pay beyond the sum, in each lane. The tally must allow them.
    #[inline(always)]
    pub fn slack(&self, left: u32) -> Lanes {
        budget(left) - self.sum
    }

    /// What a move does to the tally before anything clears.
    #[inline(always)]
    pub fn change(
        &self,
        position: &Position<L>,
        edge: Edge,
        distances: &mut L::Distances,
    ) -> Change<L> {
        let none = Default::default();
        if L::VERTICAL && edge.vertical {
            return Change { colours: [(0, none); 2], sum: self.sum };
        }
        let (a, b) = (position.colour(edge.cell), position.colour(edge.cell + L::Word::STRIDE));
        let step = L::Distances::step(edge.cell / L::Word::STRIDE);
        let (old_a, old_b) = (self.counts.as_ref()[a], self.counts.as_ref()[b]);
        let new_a = old_a + select_unpredictable((a != 0) & (a != b), step, none);
        let new_b = old_b - select_unpredictable((b != 0) & (a != b), step, none);
        let before = distances.lanes(old_a) + distances.lanes(old_b);
        let sum = self.sum - before + distances.lanes(new_a) + distances.lanes(new_b);
        Change { colours: [(a as u8, new_a), (b as u8, new_b)], sum }
    }

    /// Follows a move.
    #[inline(always)]
    pub fn apply(&mut self, change: &Change<L>) {
        self.sum = change.sum;
        for (colour, counts) in change.colours {
            self.counts.as_mut()[usize::from(colour)] = counts;
        }
    }
}

/// The new counts of the two colours that a move carries, and the new sum.
#[derive(Clone, Copy, Default)]
pub struct Change<L: Bounded> {
    colours: [(u8, <L::Distances as Distances>::Counts); 2],
    sum: Lanes,
}

impl<L: Bounded> Change<L> {
    /// Whether `left` moves can pay for every lane afterwards.
    #[inline(always)]
    pub fn allows(&self, left: u32) -> bool {
        allows(self.sum, left)
    }
}

#[inline(always)]
fn budget(left: u32) -> Lanes {
    Lanes::splat((2 * left).min(u32::from(NEVER) - 1) as u8)
}

#[inline(always)]
fn allows(sum: Lanes, left: u32) -> bool {
    sum.max(budget(left)) == budget(left)
}
