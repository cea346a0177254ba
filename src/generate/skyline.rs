//! The outline that a board under construction aims at. Left alone, every board grows into the same
//! pyramid, since most rows of three cross the middle column.

use super::rng::Rng;
use crate::rules::{Cell, Grid, Size};

/// Each column's share of the blocks.
#[derive(Clone, Copy)]
pub(super) struct Skyline([u8; Size::MAX_WIDTH as usize]);

impl Skyline {
    /// An outline at random, in the middle of the board and about as wide as the pile is tall.
    pub fn draw(size: Size, blocks: u8, rng: &mut Rng) -> Self {
        let squarish = blocks.isqrt() + rng.between(1, 2);
        let span = squarish.max(blocks.div_ceil(size.rows()) + 1).min(size.width());
        let left = (size.width() - span + rng.between(0, 1)) / 2;
        let shape = rng.below(6);
        let mut shares = [0; Size::MAX_WIDTH as usize];
        for x in 0..span {
            let from_right = span - 1 - x;
            shares[usize::from(left + x)] = match shape {
                0 => 1,
                1 => 3 + x.min(from_right),
                2 => span + x,
                3 => span + from_right,
                4 => 6 - x.min(from_right).min(2),
                _ => rng.between(3, 6),
            };
        }
        Self(shares)
    }

    /// The summed squares of how far each column is from its share of the grid's blocks.
    pub fn misfit(&self, grid: &Grid) -> u32 {
        let heights = || (0..grid.size().width()).map(|x| u32::from(height(grid, x)));
        let blocks: u32 = heights().sum();
        let whole: u32 = self.0.iter().copied().map(u32::from).sum();
        let off = |(height, share): (u32, u8)| (height * whole).abs_diff(blocks * u32::from(share));
        heights().zip(self.0).map(|column| off(column).pow(2)).sum::<u32>() / whole.pow(2)
    }
}

/// The blocks in a column of a grid where nothing floats.
pub(super) fn height(grid: &Grid, x: u8) -> u8 {
    (0..Size::MAX_ROWS).take_while(|&y| grid.get(Cell { x, y }).is_some()).count() as u8
}
