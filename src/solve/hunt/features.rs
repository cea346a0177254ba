//! What the ranking sees of one colour's blocks, and of the pile as a whole.

use crate::solve::bits::Word;

/// The measures of a set of cells.
pub const FEATURES: usize = 40;
/// Each class has its own weights: first four for piles, then eight for colours, both by size.
pub const CLASSES: usize = 12;
pub const PILE_CLASSES: usize = 4;

/// The class of a pile, or of a colour of three or more blocks. A colour of 4 or 5 has to go all at
/// once, and behaves quite unlike one of 3 or 6.
pub fn class(blocks: i32, is_pile: bool) -> usize {
    match (is_pile, blocks) {
        (true, ..12) => 0,
        (true, 12..22) => 1,
        (true, 22..36) => 2,
        (true, _) => 3,
        (false, ..9) => PILE_CLASSES + blocks.max(3) as usize - 3,
        (false, 9..12) => CLASSES - 2,
        (false, _) => CLASSES - 1,
    }
}

/// For six cells of a column: a 1 in four bits for each that is set.
const SPREAD: [u32; 64] = {
    let (mut spread, mut cells) = ([0; 64], 1);
    while cells < 64 {
        spread[cells] = spread[cells >> 1] << 4 | (cells & 1) as u32;
        cells += 1;
    }
    spread
};

/// Measures of the blocks in each row, or in each column, which together are called lines.
#[derive(Default)]
struct Lines {
    used: i32,
    /// The distance between the outermost lines in use.
    spread: i32,
    fullest: i32,
    /// The steps that would bring all blocks into one line.
    steps: i32,
    /// The blocks in lines of three or more.
    in_threes: i32,
    /// The sum of the blocks' line numbers, and the highest.
    moment: i32,
    last: i32,
}

impl Lines {
    /// `counts` has four bits a line.
    fn new(mut counts: u64, blocks: i32) -> Self {
        let (mut lines, mut before) = (Self { last: -1, ..Self::default() }, 0);
        while counts != 0 {
            let here = (counts & 15) as i32;
            (counts, before) = (counts >> 4, before + here);
            lines.last += 1;
            lines.used += i32::from(here > 0);
            lines.spread += i32::from(before > 0 && before < blocks);
            lines.fullest = lines.fullest.max(here);
            lines.steps += before.min(blocks - before);
            lines.in_threes += here * i32::from(here >= 3);
            lines.moment += here * lines.last;
        }
        lines
    }
}

/// Measures some cells. The first measure is 1, and the second is their number.
/// `shifts` is the bound's cost, for a colour.
pub fn features<W: Word>(cells: W, shifts: u8) -> [i32; FEATURES] {
    let (mut rows, mut columns, mut blocks) = (0, 0, 0);
    let (mut rest, mut place) = (cells, 0);
    while rest.any() {
        let column = (rest & W::columns(1)).into() as usize;
        rows += u64::from(SPREAD[column & 63]) | u64::from(SPREAD[column >> 6 & 63]) << 24;
        columns |= u64::from(column.count_ones()) << place;
        blocks += column.count_ones() as i32;
        (rest, place) = (rest >> W::STRIDE, place + 4);
    }
    let (floor, shifts) = ((rows & 15) as i32, i32::from(shifts));
    let (rows, columns) = (Lines::new(rows, blocks), Lines::new(columns, blocks));

    // Each of these is the set of cells from which a step that way leads to a block.
    let inside = !W::spare();
    let (up, down) = (|set: W| set >> 1 & inside, |set: W| set << 1 & inside);
    let (right, left) = (|set: W| set >> W::STRIDE, |set: W| set << W::STRIDE);
    let (above, below) = (up(cells), down(cells));
    let (two_above, two_below) = (up(above), down(below));
    let (beside, near_in_column) = (right(cells) | left(cells), cells | above | below);
    // The cells in which one more block would make a run.
    let ends_row =
        right(cells & right(cells)) | left(cells & left(cells)) | right(cells) & left(cells);
    let ends_column = above & two_above | below & two_below | above & below;
    // The blocks that have others of their colour in the next columns or in their own, close by.
    let (next, last) = (right(near_in_column), left(near_in_column));
    let loose_row =
        cells & (next & last | right(near_in_column & next) | left(near_in_column & last));
    let loose_column = cells & (above | two_above) & (below | two_below);
    let within_two = near_in_column | two_above | two_below;
    let company = above | below | next | last;
    let wide_company =
        company | two_above | two_below | right(within_two | next) | left(within_two | last);
    let count = |set: W| set.count() as i32;
    #[rustfmt::skip]
    let features = [
        1, blocks, shifts, i32::from(shifts == 0),
        count(cells & above), count(cells & two_above),
        count(cells & right(cells)), count(cells & right(right(cells))),
        count(cells & right(above)) + count(cells & right(below)), count(cells & !company),
        rows.used, rows.spread, rows.fullest, rows.steps,
        columns.used, columns.spread, columns.fullest, columns.steps,
        rows.moment, rows.last, floor, i32::from(blocks - floor == 1),
        rows.steps.min(columns.steps), i32::from(rows.last <= 1),
        rows.in_threes, columns.in_threes, i32::from(shifts == 1), i32::from(blocks % 3 == 0),
        count(ends_row & above), count(ends_row & below), count(ends_row & (two_above | up(two_above))),
        count(ends_column & beside), count(cells & (above | two_above) & up(two_above)),
        count(loose_row), count(loose_column), count(cells & !wide_company),
        count(cells & W::FLOOR & !(above | two_above)), count(cells & W::FLOOR & beside),
        count(cells & (right(two_above) | left(two_above))), count(cells & !(beside | above | below)),
    ];
    features
}
