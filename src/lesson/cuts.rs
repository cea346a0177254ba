//! The ways of cutting the tree, and why each but the last loses no answer.

use std::collections::{HashMap, HashSet};

use serde::Deserialize;

use super::Branch;
use crate::rules::{Board, Colour, Dir, Move, Size};
use crate::solve::shifts_needed;

/// Forgetting a failure only costs time, so the memory stops growing here, at about 15 MB.
const MOST_REMEMBERED: usize = 100_000;

/// One colour's blocks in each column.
type Counts = [u8; Size::MAX_WIDTH as usize];

/// Which cuts are switched on.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Ideas {
    /// A swap to the left is also a swap to the right of the other block, and that one comes first
    /// in move order. So the first answer holds no swap to the left.
    pub left_swaps: bool,
    /// Blocks clear only in threes or more, and none is ever added.
    pub too_few: bool,
    /// Whether a position clears in so many moves does not depend on how it was reached.
    pub failures: bool,
    /// Only a move changes a block's column, and it shifts two blocks at most.
    pub columns: bool,
    /// This one is wrong: such a swap spends a move, which an exact count may need.
    pub equal_swaps: bool,
}

/// The cuts that are on, with what they have learnt so far.
pub struct Cuts {
    ideas: Ideas,
    failed: HashSet<(Board, u8)>,
    shifts: HashMap<Counts, u8>,
}

impl Cuts {
    pub fn new(ideas: Ideas) -> Self {
        Self { ideas, failed: HashSet::new(), shifts: HashMap::new() }
    }

    /// Why a legal move need not be played at all.
    pub fn skip(&self, board: &Board, played: Move) -> Option<Branch> {
        let other = board.grid().get(played.target()?)?;
        if self.ideas.left_swaps && played.dir == Dir::Left {
            return Some(Branch::LeftSwap);
        }
        let equal = board.grid().get(played.source()) == Some(other);
        (self.ideas.equal_swaps && equal).then_some(Branch::EqualSwap)
    }

    /// Why a position need not be searched with this many moves left.
    pub fn cut(&mut self, board: &Board, left: u8) -> Option<Branch> {
        if self.ideas.too_few
            && let Some((colour, count)) = board.too_few()
        {
            return Some(Branch::TooFew { colour: colour.get(), count });
        }
        if self.ideas.failures && self.failed.contains(&(*board, left)) {
            return Some(Branch::FailedBefore);
        }
        if !self.ideas.columns {
            return None;
        }
        let (counts, width) = (counts_by_colour(board), usize::from(board.size().width()));
        let shifts = counts.iter().map(|columns| {
            // A colour that can never clear counts as 0, which leaves it to the other switch.
            let work_out = || shifts_needed(&columns[..width]).unwrap_or(0);
            *self.shifts.entry(*columns).or_insert_with(work_out)
        });
        let needed = shifts.fold(0, u8::saturating_add).div_ceil(2);
        (needed > left).then_some(Branch::TooFar { needed })
    }

    /// Notes that no list of `left` moves clears a board.
    pub fn remember(&mut self, board: Board, left: u8) {
        if self.ideas.failures && self.failed.len() < MOST_REMEMBERED {
            self.failed.insert((board, left));
        }
    }
}

fn counts_by_colour(board: &Board) -> [Counts; Colour::MAX as usize] {
    let mut counts = [Counts::default(); Colour::MAX as usize];
    for (cell, colour) in board.grid().blocks() {
        counts[usize::from(colour.get()) - 1][usize::from(cell.x)] += 1;
    }
    counts
}
