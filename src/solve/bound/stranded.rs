//! Signs that no number of moves clears a board. They rest on this: without vertical swaps no
//! block rises, and a colour of four or five blocks has to go all at once.

use crate::solve::bits::{Layout, Position, Setup, Word};

/// False if a colour with these cells can never vanish, whatever else is on the board.
///
/// One or two blocks make no run, and a colour that lies on the floor can only clear as a row.
#[inline(always)]
pub fn can_vanish<W: Word>(cells: W, setup: &Setup) -> bool {
    match cells.count() {
        1 | 2 => false,
        _ => setup.rules.vertical_swaps || can_lie_flat(cells),
    }
}

/// False for four or five blocks on the floor. A row of that length can only be completed by a block
/// that arrives between two others; but on the floor it arrives from the side, and leaves a gap there.
#[inline(always)]
pub fn can_lie_flat<W: Word>(cells: W) -> bool {
    (cells & !W::FLOOR).any() || !matches!(cells.count(), 4 | 5)
}

/// False if no colour can be the first to clear without stranding some of its blocks.
///
/// Until something clears, the rows below the lowest column's top stay full and keep their blocks.
/// Higher blocks can only fall.
#[cold]
pub fn anything_can_clear<L: Layout>(position: &Position<L>, setup: &Setup) -> bool {
    let in_row = |cells: L::Word, y: u32| (cells & L::Word::FLOOR << y).count();
    let rows = u32::from(setup.tallest);
    let is_full = |&y: &u32| in_row(position.occupied(), y) == u32::from(setup.width);
    let full = (0..rows).take_while(is_full).count() as u32;
    // A shape is the blocks that it takes in each row, from its lowest.
    let fits = |cells: L::Word, shape: &[u32], lowest: u32| {
        let (mut taken, mut above) = (0, 0);
        (lowest..rows).rev().all(|y| {
            let (takes, has) = (*shape.get((y - lowest) as usize).unwrap_or(&0), in_row(cells, y));
            (taken, above) = (taken + takes, above + has);
            if y < full { takes <= has } else { taken <= above }
        })
    };
    let can_be_first = |cells: L::Word| {
        let shapes: &[&[u32]] = match cells.count() {
            4 => &[&[4], &[1; 4]],
            5 => &[&[5], &[1; 5], &[3, 1, 1], &[1, 3, 1], &[1, 1, 3]],
            _ => &[&[3], &[1; 3]],
        };
        let places = |shape: &[u32]| 0..(rows + 1).saturating_sub(shape.len() as u32);
        shapes.iter().any(|shape| places(shape).any(|lowest| fits(cells, shape, lowest)))
    };
    setup.rules.vertical_swaps || (1..=setup.colours).any(|own| can_be_first(position.cells(own)))
}
