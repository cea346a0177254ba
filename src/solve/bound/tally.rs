//! The column-count bound of one position, and how it follows moves and clears.

use super::distance::{Lanes, MOVE, NEVER};
use super::{Bounded, Distances};
use crate::solve::bits::{Position, Setup, Word};

/// The column counts of a position, and the sum of their costs.
///
/// Empty cells count as a colour 0 that has [`plenty`](Distances::plenty). So a drop is a swap like
/// any other, and needs no branch.
#[derive(Clone, Copy, Default)]
pub struct Tally<L: Bounded> {
    pub(super) counts: L::Counts,
    pub(super) sum: Lanes,
}

/// What [`Tally::try_moves`] has found for the edge at each cell.
pub struct Trials {
    sums: [Lanes; 128],
    colours: [[u8; 2]; 128],
}

impl Default for Trials {
    fn default() -> Self {
        Self { sums: [Lanes::splat(0); 128], colours: [[0; 2]; 128] }
    }
}

impl<L: Bounded> Tally<L> {
    /// Counts a position, unless the bound shows that it needs over `left` moves.
    pub fn within(
        position: &Position<L>,
        left: u32,
        setup: &Setup,
        distances: &mut L::Distances,
    ) -> Option<Self> {
        let mut tally = Self::default();
        tally.counts.as_mut()[0] = distances.plenty();
        for colour in 1..=setup.colours {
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

    /// Of these edges between columns, none of them an equal swap: those whose move leaves a sum
    /// that `left` moves can pay for.
    #[inline(always)]
    pub fn try_moves(
        &self,
        position: &Position<L>,
        mut edges: L::Word,
        left: u32,
        distances: &mut L::Distances,
        trials: &mut Trials,
    ) -> L::Word {
        let mut allowed = L::Word::NONE;
        while edges.any() {
            let (cell, rest) = (edges.first(), edges & edges.minus(L::Word::bit(0)));
            let ([a, b], step) = (position.colours(cell), Self::step(cell));
            let (old_a, old_b) = (self.counts.as_ref()[a], self.counts.as_ref()[b]);
            let others = self.sum - (distances.lanes(old_a) + distances.lanes(old_b));
            let sum = others + distances.lanes(old_a + step) + distances.lanes(old_b - step);
            trials.sums[cell as usize] = sum;
            trials.colours[cell as usize] = [a as u8, b as u8];
            allowed |= (edges ^ rest).when(allows(sum, left));
            edges = rest;
        }
        allowed
    }

    /// Follows the move at this cell, which has been tried, up to the moment before anything clears.
    #[inline(always)]
    pub fn follow(&mut self, cell: u32, trials: &Trials, distances: &L::Distances) {
        let (counts, step) = (self.counts.as_mut(), Self::step(cell));
        let [a, b] =
            trials.colours[cell as usize % 128].map(|colour| usize::from(colour) % counts.len());
        (counts[a], counts[b]) = (counts[a] + step, counts[b] - step);
        counts[0] = distances.plenty();
        self.sum = trials.sums[cell as usize % 128];
    }

    /// Clears `runs` from the position, and whatever follows from that. Returns every cell in which
    /// a block cleared, or none as soon as `left` moves cannot pay for the rest. Most cascades end
    /// so, before anything has had to fall.
    #[inline(always)]
    pub fn cascade(
        &mut self,
        position: &mut Position<L>,
        mut runs: L::Word,
        left: u32,
        distances: &mut L::Distances,
    ) -> Option<L::Word> {
        let mut cleared = L::Word::NONE;
        loop {
            let mut uncounted = runs;
            while uncounted.any() {
                let [colour, _] = position.colours(uncounted.first());
                let own = uncounted & position.cells(colour);
                uncounted ^= own;
                let old = self.counts.as_ref()[colour];
                let new = old - distances.counts(own);
                self.counts.as_mut()[colour] = new;
                self.sum = (self.sum - distances.lanes(old)).saturating_add(distances.lanes(new));
                if !self.allows(left) {
                    return None;
                }
            }
            cleared |= runs;
            position.remove(runs);
            let Some(next) = position.runs() else { return Some(cleared) };
            runs = next;
        }
    }

    #[inline(always)]
    fn step(cell: u32) -> <L::Distances as Distances>::Counts {
        L::Distances::step(cell / L::Word::STRIDE)
    }
}

#[inline(always)]
fn budget(left: u32) -> Lanes {
    Lanes::splat((u32::from(MOVE) * left).min(u32::from(NEVER) - 1) as u8)
}

#[inline(always)]
fn allows(sum: Lanes, left: u32) -> bool {
    sum.max(budget(left)) == budget(left)
}
