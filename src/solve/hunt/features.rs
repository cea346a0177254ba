//! What the ranking sees of one colour's blocks, and of the pile as a whole.

use crate::rules::Size;
use crate::solve::bits::Word;

/// The measures of a set of cells.
pub const FEATURES: usize = 24;
/// Each has its own weights: the pile, then colours of 3, 4, ..., 8 and more blocks. A colour of 4
/// or 5 has to go all at once, and behaves quite unlike one of 3 or 6.
pub const CLASSES: usize = 8;
/// The class of the pile.
pub const PILE: usize = 0;

/// The class of a colour of three or more blocks.
pub fn class(blocks: i32) -> usize {
    (blocks as usize).clamp(3, CLASSES + 1) - 2
}

/// The blocks in each row, or in each column.
struct Profile([i32; Size::MAX_ROWS as usize]);

impl Profile {
    /// The lines in use, the distance between the outermost, the fullest one's blocks, and the
    /// steps that would bring all blocks into one line.
    fn measures(&self, blocks: i32) -> [i32; 4] {
        let ([mut used, mut spread, mut fullest, mut steps], mut before) = ([0; 4], 0);
        for &here in &self.0 {
            before += here;
            used += i32::from(here > 0);
            spread += i32::from(before > 0 && before < blocks);
            fullest = fullest.max(here);
            steps += before.min(blocks - before);
        }
        [used, spread, fullest, steps]
    }
}

/// Measures some cells. The first measure is 1, and the second is their number.
/// `shifts` is the bound's cost, for a colour.
pub fn features<W: Word>(cells: W, shifts: u8) -> [i32; FEATURES] {
    let (mut rows, mut columns) = (Profile(Default::default()), Profile(Default::default()));
    let (mut rest, mut blocks, mut heights, mut top) = (cells, 0, 0, 0);
    let (mut pairs, mut lonely) = ([0; 6], 0);
    let stride = W::STRIDE;
    let column = cells | cells << 1 | cells >> 1;
    let company = cells << 1 | cells >> 1 | column << stride | column >> stride;
    let partners = [1, 2, stride, 2 * stride, stride + 1, stride - 1].map(|step| cells >> step);
    while rest.any() {
        let cell = rest.first();
        let bit = W::bit(cell);
        rest ^= bit;
        let y = cell % stride;
        rows.0[y as usize] += 1;
        columns.0[(cell / stride) as usize] += 1;
        (blocks, heights, top) = (blocks + 1, heights + y as i32, top.max(y as i32));
        lonely += i32::from(!(company & bit).any());
        for (pairs, &partners) in pairs.iter_mut().zip(&partners) {
            *pairs += i32::from((partners & bit).any());
        }
    }
    let [stacked, stacked_apart, beside, beside_apart, rising, falling] = pairs;
    let [rows_used, row_spread, fullest_row, row_steps] = rows.measures(blocks);
    let [columns_used, column_spread, fullest_column, column_steps] = columns.measures(blocks);
    let (floor, shifts) = (rows.0[0], i32::from(shifts));
    #[rustfmt::skip]
    let features = [
        1, blocks, shifts, i32::from(shifts == 0),
        stacked, stacked_apart, beside, beside_apart, rising + falling, lonely,
        rows_used, row_spread, fullest_row, row_steps,
        columns_used, column_spread, fullest_column, column_steps,
        heights, top, floor, i32::from(blocks - floor == 1),
        row_steps.min(column_steps), i32::from(top <= 1),
    ];
    features
}
