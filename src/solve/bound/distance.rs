//! How far one colour is from a spread over the columns in which it could vanish.
//!
//! Only a move changes a block's column. Without further moves, a colour can vanish only if
//! horizontal runs, each over three or more columns, can be laid so that a column which `h` of them
//! cross holds exactly `h` blocks, or at least three (a vertical run, which may share its blocks).
//! Two runs over any one column are enough, since a column of three or more is free anyway.
//!
//! The build script shares this file, to work out the distances for five columns.

use wide::u8x16;

/// Sixteen costs, one for each row of [`PRICES`].
pub type Lanes = u8x16;

/// What one move can pay off in each lane.
pub const MOVE: u8 = 6;
/// The cost for a colour of one or two blocks. No number of moves pays for it.
pub const NEVER: u8 = u8::MAX;
/// Other costs are cut off here, so that those of ten colours add up within a byte.
const CAP: u8 = 24;

/// What carrying a block to the right costs at each boundary of five columns; carrying one to the
/// left costs the rest of [`MOVE`]. A move carries at most one block each way over one boundary, so
/// it pays off no more than that in any lane. Lane 0 prices all shifts alike. Other widths stretch
/// the rows.
///
/// Small tilts matter: they show that shifts do not pair up into swaps, and are too small to make
/// some other spread cheaper. Of the 2,401 possible rows, these were picked to rule out the most
/// moves in searches of random boards. They rule out 93% of what all would add to lane 0.
#[rustfmt::skip]
const PRICES: [[u8; 4]; 16] = [
    [3, 3, 3, 3], [2, 3, 3, 3], [2, 6, 0, 3], [3, 2, 5, 0], [3, 3, 2, 2], [3, 3, 3, 4],
    [3, 4, 1, 4], [3, 5, 5, 0], [3, 6, 1, 2], [4, 4, 0, 3], [4, 4, 3, 3], [4, 4, 4, 1],
    [5, 6, 0, 0], [6, 0, 4, 3], [6, 1, 2, 2], [6, 6, 0, 2],
];

/// The lengths so far of two horizontal runs: 0 for none, and 3 for long enough.
const STATES: [[u8; 2]; 10] =
    [[0, 0], [0, 3], [3, 3], [0, 1], [0, 2], [1, 1], [1, 2], [1, 3], [2, 2], [2, 3]];
/// In this many of the first states no run is too short to end.
const COMPLETE: usize = 3;

/// For a column of 0, 1, 2 and more blocks, and each state: the states that may follow, as bits.
const NEXT: [[u16; STATES.len()]; 4] = {
    /// A run's length after a column that it crosses or not; 4 if it would end too short.
    const fn grown(length: u8, crosses: bool) -> u8 {
        match (length, crosses) {
            (3, true) => 3,
            (_, true) => length + 1,
            (0 | 3, false) => 0,
            (_, false) => 4,
        }
    }
    let (mut next, mut case) = ([[0; STATES.len()]; 4], 0);
    while case < STATES.len() * STATES.len() * 4 {
        let (from, to) = (case / 4 / STATES.len(), case / 4 % STATES.len());
        let (first, second) = (case & 1 != 0, case & 2 != 0);
        let [a, b] = [grown(STATES[from][0], first), grown(STATES[from][1], second)];
        let [c, d] = STATES[to];
        if a == c && b == d || a == d && b == c {
            next[first as usize + second as usize][from] |= 1 << to;
            // Over a free column, a run that is long enough loses nothing by going on.
            if (first || STATES[from][0] == 0) && (second || STATES[from][1] == 0) {
                next[3][from] |= 1 << to;
            }
        }
        case += 1;
    }
    next
};

/// A pass over the columns from the left that tries every number of blocks for each.
#[derive(Clone, Default)]
pub struct Sweep {
    /// By state, then by the blocks placed so far: the least cost at the boundaries passed.
    costs: Vec<Lanes>,
    /// Room for the next column's costs.
    next: Vec<Lanes>,
}

impl Sweep {
    /// Starts again at the first column, for a colour of at most this many blocks.
    pub fn start(&mut self, blocks: usize) {
        self.costs.clear();
        self.costs.resize(STATES.len() * (blocks + 1), Lanes::splat(NEVER));
        self.costs[0] = Lanes::splat(0);
        self.fill_column();
    }

    /// Goes on to the next column, given that `held` blocks now lie left of the boundary.
    pub fn cross(&mut self, prices: Lanes, held: usize) {
        let span = self.costs.len() / STATES.len();
        for row in self.costs.chunks_exact_mut(span) {
            let (fewer, more) = row.split_at_mut(held);
            charge(fewer.iter_mut().rev(), prices);
            charge(more.iter_mut().skip(1), Lanes::splat(MOVE) - prices);
        }
        self.fill_column();
    }

    /// At the last column: the cost for a colour of this many blocks.
    pub fn cost(&self, blocks: usize) -> Lanes {
        let rows = self.costs.chunks_exact(self.costs.len() / STATES.len()).take(COMPLETE);
        let least = rows.fold(Lanes::splat(NEVER), |least, row| least.min(row[blocks]));
        if matches!(blocks, 1 | 2) { least } else { least.min(Lanes::splat(CAP)) }
    }

    fn fill_column(&mut self) {
        let span = self.costs.len() / STATES.len();
        self.next.clear();
        self.next.resize(self.costs.len(), Lanes::splat(NEVER));
        for (from, row) in self.costs.chunks_exact_mut(span).enumerate() {
            for (blocks, next) in NEXT.iter().enumerate().take(span) {
                if blocks == 3 {
                    // Three or more: any smaller total will do.
                    (1..span).for_each(|placed| row[placed] = row[placed].min(row[placed - 1]));
                }
                let mut states = next[from];
                while states != 0 {
                    let to = states.trailing_zeros() as usize;
                    states &= states - 1;
                    let targets = &mut self.next[to * span + blocks..(to + 1) * span];
                    targets.iter_mut().zip(&*row).for_each(|(to, &cost)| *to = to.min(cost));
                }
            }
        }
        std::mem::swap(&mut self.costs, &mut self.next);
    }
}

/// Adds the price once to the first cost, twice to the second, and so on.
fn charge<'a>(costs: impl Iterator<Item = &'a mut Lanes>, price: Lanes) {
    let mut toll = Lanes::splat(0);
    for cost in costs {
        toll = toll.saturating_add(price);
        *cost = cost.saturating_add(toll);
    }
}

/// The rightward prices at one boundary of a board.
pub fn prices(boundary: usize, width: usize) -> Lanes {
    let nearest = (2 * boundary + 1) * 2 / (width - 1);
    Lanes::from_array(PRICES.map(|row| row[nearest]))
}

/// The cost in lane 0, in shifts of one block by one column.
#[inline(always)]
pub fn shifts(lanes: Lanes) -> u8 {
    lanes.as_array()[0] / (MOVE / 2)
}

/// What one shift does to the shifts still needed: a bit for each boundary, first for a block that
/// goes right, then for one that goes left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Slopes {
    /// One fewer is needed.
    pub nearer: [u8; 2],
    /// One more is needed.
    pub farther: [u8; 2],
}

impl Slopes {
    /// Compares `here` with `after(from, to)`, which is none if column `from` has no block to give.
    pub fn new(width: usize, here: u8, mut after: impl FnMut(usize, usize) -> Option<u8>) -> Self {
        let mut slopes = Self::default();
        for x in 0..width - 1 {
            for (way, (from, to)) in [(x, x + 1), (x + 1, x)].into_iter().enumerate() {
                let there = after(from, to).unwrap_or(here);
                slopes.nearer[way] |= u8::from(there < here) << x;
                slopes.farther[way] |= u8::from(there > here) << x;
            }
        }
        slopes
    }
}
