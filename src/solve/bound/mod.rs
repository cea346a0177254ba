//! The column-count bound: a number of moves that no answer can undercut.
//!
//! [`distance`] gives each colour's cost. A move lowers the sum over all colours by at most 2 in
//! each lane, and one colour's own shifts by at most 1.

mod cached;
mod distance;
mod sieve;
mod stranded;
mod tabled;

pub use cached::Cached;
pub use distance::shifts;
use distance::{Lanes, NEVER, Slopes};
pub use sieve::sieve;
pub use stranded::can_vanish;
pub use tabled::Tabled;

use super::bits::{Edge, Position, Setup, Word};
use super::layout::Layout;

/// The costs of one colour, by its blocks per column.
pub trait Distances: Send {
    /// The blocks per column, packed.
    type Counts: Copy;

    /// The distances on a board of this width.
    fn new(width: u8) -> Self;
    /// Counts the cells of each column.
    fn counts<W: Word>(&self, cells: W) -> Self::Counts;
    /// The counts after one block changes its column.
    fn shifted(counts: Self::Counts, from: u32, to: u32) -> Self::Counts;
    /// The cost in each lane.
    fn lanes(&mut self, counts: Self::Counts) -> Lanes;
    /// What each shift would do, for the counts of a position at rest.
    fn slopes(&mut self, counts: Self::Counts) -> Slopes;
    /// The time spent on working out distances since the last call, in nodes.
    fn take_work(&mut self) -> u64;
}

/// The column counts of a position, and the sum of their costs.
#[derive(Clone, Copy, Default)]
pub struct Tally<L: Layout> {
    counts: L::Counts,
    sum: Lanes,
}

impl<L: Layout> Tally<L> {
    /// Counts a position, unless the bound shows that it needs over `left` moves.
    #[inline(always)]
    pub fn within(
        position: &Position<L>,
        left: u32,
        setup: &Setup,
        distances: &mut L::Distances,
    ) -> Option<Self> {
        let (mut tally, mut most) = (Self::default(), Lanes::default());
        for (i, counts) in tally.counts.as_mut().iter_mut().enumerate() {
            if i >= 3 && i >= setup.colours {
                break;
            }
            *counts = distances.counts(position.cells(i + 1));
            let own = distances.lanes(*counts);
            (tally.sum, most) = (tally.sum.saturating_add(own), most.max(own));
        }
        (tally.allows(left) && u32::from(shifts(most)) <= left).then_some(tally)
    }

    /// Whether `left` moves can pay for every lane.
    #[inline(always)]
    pub fn allows(&self, left: u32) -> bool {
        let budget = Lanes::splat((2 * left).min(u32::from(NEVER) - 1) as u8);
        self.sum.max(budget) == budget
    }

    /// Follows a move that changes the position, up to the moment before anything clears.
    #[inline(always)]
    pub fn follow(&mut self, position: &Position<L>, edge: Edge, distances: &mut L::Distances) {
        if edge.vertical {
            return;
        }
        let x = edge.cell / L::Word::STRIDE;
        for (cell, from, to) in [(edge.cell, x, x + 1), (edge.cell + L::Word::STRIDE, x + 1, x)] {
            // An empty cell, colour 0, wraps round to no index.
            if let Some(counts) =
                self.counts.as_mut().get_mut(position.colour(cell).wrapping_sub(1))
            {
                self.sum -= distances.lanes(*counts);
                *counts = L::Distances::shifted(*counts, from, to);
                self.sum += distances.lanes(*counts);
            }
        }
    }
}
