//! Two signs that no number of moves clears a board. Both rest on this: without vertical swaps no
//! block rises, and a colour of four or five blocks has to go all at once.

use crate::solve::bits::{Position, Setup, Word};
use crate::solve::layout::Layout;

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
