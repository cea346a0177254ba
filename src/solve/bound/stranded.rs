//! Signs that no number of moves clears a board. They rest on this: without vertical swaps no
//! block rises, and a colour of four or five blocks has to go all at once.

use crate::solve::bits::{Layout, Position, Setup, Word};

/// False if a colour with these cells can never vanish, whatever else is on the board.
///
/// One or two blocks make no run. Four or five on the floor need a row of their own length, which
/// only a block that arrives between two others can complete; but on the floor it arrives from the
/// side, and leaves a gap there.
#[inline(always)]
pub fn can_vanish<W: Word>(cells: W, setup: &Setup) -> bool {
    match cells.count() {
        1 | 2 => false,
        4 | 5 => setup.rules.vertical_swaps || (cells & !W::FLOOR).any(),
        _ => true,
    }
}

/// False if no block on the floor can ever be the first there to clear.
///
/// Until one does, the floor keeps its blocks and takes new ones only into its gaps. So that first
/// run must make do with its colour's floor blocks, the gaps, and blocks that are high enough now.
#[inline(never)]
pub fn floor_can_clear<L: Layout>(position: &Position<L>, setup: &Setup) -> bool {
    let gaps = u32::from(setup.width) - (position.occupied() & L::Word::FLOOR).count();
    let can_be_first = |cells: L::Word| {
        let from_row = |y: u32| (cells & (L::Word::FLOOR << y).and_above()).count();
        let on_floor = (cells & L::Word::FLOOR).count() + gaps;
        let column = |length| on_floor >= 1 && (1..length).all(|y| from_row(y) >= length - y);
        let line = |length| on_floor >= length || column(length);
        match cells.count() {
            0 => false,
            4 => line(4),
            // Or a row and a column that share a block, with the row on the floor or above it.
            5 => line(5) || column(3) && (on_floor >= 3 || from_row(1) >= 4),
            _ => line(3),
        }
    };
    setup.rules.vertical_swaps || (1..=setup.colours).any(|own| can_be_first(position.cells(own)))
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
