use crate::solve::bits::{Setup, Word};

/// False if a colour with these cells can never vanish, whatever else is on the board.
///
/// One or two blocks make no run. Four or five have to go at once. If they all lie on the floor and
/// nothing can rise, that takes a row of four or five, which only a block that arrives between two
/// others can complete; but on the floor it arrives from the side, and leaves a gap there.
#[inline(always)]
pub fn can_vanish<W: Word>(cells: W, setup: &Setup) -> bool {
    match cells.count() {
        1 | 2 => false,
        4 | 5 => setup.rules.vertical_swaps || (cells & !W::FLOOR).any(),
        _ => true,
    }
}
