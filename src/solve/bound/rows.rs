//! The order in which colours can clear, judged by rows alone.
//!
//! Without vertical swaps no block rises. To form a run, some of a colour's blocks have to come
//! down, and the rows that they come down into need room for them. There is room only where a cell
//! is empty now, or where a colour that clears earlier has a block. So a colour may have to wait for
//! others, or settle for a dearer shape; and if all wait for each other, the board is dead.
//!
//! Every count here is a byte for each of the lowest seven rows: byte `y` counts cells in rows 0
//! to `y`. Leaving out higher rows only allows more.

use crate::solve::bits::{Layout, Position, Setup, Word};

const ONES: u64 = 0x0001_0101_0101_0101;
const ROWS: u64 = 0xff * ONES;
/// The top bit of each byte. No count reaches it, so it shows whether a subtraction borrowed.
const GUARDS: u64 = 0x80 * ONES;
/// More room than any board has.
const IMPOSSIBLE: u64 = 0x7f * ONES;

/// The shapes that a colour can clear in, as bits: a row, a column, and for five blocks a row that
/// crosses a column at its bottom, middle or top.
pub const ROW: u8 = 0b1;
pub const COLUMN: u8 = 0b10;
pub const CROSSES: u8 = 0b11100;
/// The blocks that each cross has in its three rows.
const CROSS_ROWS: [u64; 3] = [0x01_01_03, 0x01_03_01, 0x03_01_01];

/// For the lowest seven cells of a column: a byte for each.
const BYTES: [u64; 128] = {
    let (mut bytes, mut cells) = ([0; 128], 1);
    while cells < 128 {
        bytes[cells] = bytes[cells >> 1] << 8 | (cells & 1) as u64;
        cells += 1;
    }
    bytes
};

/// From a count for each row to the counts of each row with all below it.
#[inline(always)]
fn accumulate(rows: u64) -> u64 {
    rows.wrapping_mul(ONES) & ROWS
}

#[inline(always)]
fn count_rows<W: Word>(mut cells: W) -> u64 {
    let mut rows = 0;
    while cells.any() {
        rows += BYTES[cells.into() as usize & 0x7f];
        cells = cells >> W::STRIDE;
    }
    accumulate(rows)
}

#[inline(always)]
fn covers(have: u64, need: u64) -> bool {
    ((have | GUARDS) - need) & GUARDS == GUARDS
}

/// The room that a board would have if it were empty.
#[inline(always)]
pub fn capacity(width: u8) -> u64 {
    accumulate(u64::from(width) * ONES)
}

/// What one colour needs of the rows, and what it gives back.
#[derive(Clone, Copy, Default)]
pub struct Needs {
    /// The room that it takes up until it clears.
    pub holds: u64,
    /// For each shape, the further room that it needs in order to form it.
    shapes: [u64; 5],
}

impl Needs {
    /// The needs of a colour with these cells.
    #[inline(never)]
    pub fn of<W: Word>(cells: W, width: u8) -> Self {
        let (holds, blocks) = (count_rows(cells), u64::from(cells.count()));
        let (floor, mut shapes) = (holds & 0xff, [IMPOSSIBLE; 5]);
        // The higher a shape lies, the less room it needs. It cannot lie so high that a block
        // would have to rise.
        let highest = |rows: u64| {
            let levels = (0..=(holds.trailing_zeros() / 8).min(7)).rev();
            let mut places = levels.map(|level| accumulate(rows << (8 * level)));
            places.find(|&place| covers(place, holds)).map_or(IMPOSSIBLE, |place| place - holds)
        };
        match blocks {
            0 => return Self::default(),
            1 | 2 => {}
            // These go all at once, since they would otherwise leave one or two behind.
            3..=5 => {
                if blocks <= width.into() && super::can_lie_flat(cells) {
                    shapes[0] = highest(blocks);
                }
                shapes[1] = highest(ONES >> (8 * (7 - blocks)));
                if blocks == 5 && width >= 3 {
                    shapes[2..].copy_from_slice(&CROSS_ROWS.map(highest));
                }
            }
            // More blocks can go in too many ways. Only their first run on the floor counts here,
            // and their other rows are taken as free from the start.
            _ => {
                if width >= 3 || floor == 0 {
                    shapes[0] = if floor == 0 { 0 } else { 3_u64.saturating_sub(floor) };
                }
                if blocks >= floor + 2 && blocks > holds >> 8 & 0xff {
                    shapes[1] = 0;
                }
                return Self { holds: floor, shapes };
            }
        }
        Self { holds, shapes }
    }

    /// The shapes that it can form if there is this much room.
    #[inline(always)]
    pub fn shapes_within(&self, room: u64) -> u8 {
        let fits = |shape: usize| u8::from(covers(room, self.shapes[shape])) << shape;
        let lines = fits(0) | fits(1);
        if self.shapes[2] & self.shapes[3] & self.shapes[4] == IMPOSSIBLE {
            return lines;
        }
        lines | fits(2) | fits(3) | fits(4)
    }
}

/// False if the colours cannot clear in any order. Clearing one only makes room for the others, so
/// it does no harm to take whichever can go next.
#[inline(never)]
pub fn some_order_clears<L: Layout>(position: &Position<L>, setup: &Setup) -> bool {
    if setup.rules.vertical_swaps {
        return true;
    }
    let (mut all, mut room) = ([Needs::default(); 10], capacity(setup.width));
    for (needs, colour) in all.iter_mut().zip(1..=setup.colours) {
        *needs = Needs::of(position.cells(colour), setup.width);
        room -= needs.holds;
    }
    let mut waiting = &mut all[..setup.colours];
    while let Some(next) = waiting.iter().position(|needs| needs.shapes_within(room) != 0) {
        room += waiting[next].holds;
        waiting[next] = waiting[0];
        waiting = &mut waiting[1..];
    }
    waiting.is_empty()
}
