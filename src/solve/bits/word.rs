use std::fmt::Debug;
use std::hint::select_unpredictable;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Shl, Shr};

/// A set of cells: bit `STRIDE * x + y` stands for (x, y).
///
/// Each column ends in a spare bit that never holds a block. It stops carries and keeps the top
/// of one column from being the neighbour of the next one's floor.
///
/// ```text
/// 7 15 23   spare
/// 6 14 22
/// :  :  :
/// 0  8 16   floor
/// ```
pub trait Word:
    Copy
    + Default
    + Eq
    + Debug
    + Send
    + Into<u128>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + BitAndAssign
    + BitOrAssign
    + BitXorAssign
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// The bits of a column, with the spare one.
    const STRIDE: u32;
    /// The columns that fit.
    const COLUMNS: u32;
    /// No cell.
    const NONE: Self;
    /// The lowest cell of every column.
    const FLOOR: Self;

    /// The low bits of a wider set.
    fn narrow(bits: u128) -> Self;
    /// One cell.
    fn bit(cell: u32) -> Self;
    /// All cells of the columns whose bits are set.
    fn columns(bits: u8) -> Self;
    /// The first cell; past the last one if there is none.
    fn first(self) -> u32;
    /// The number of cells.
    fn count(self) -> u32;
    /// Wrapping addition.
    fn plus(self, other: Self) -> Self;
    /// Wrapping subtraction.
    fn minus(self, other: Self) -> Self;

    /// Whether there is a cell.
    #[inline(always)]
    fn any(self) -> bool {
        self != Self::NONE
    }

    /// Whether the set holds this cell.
    #[inline(always)]
    fn has(self, cell: u32) -> bool {
        (self & Self::bit(cell)).any()
    }

    /// The set itself if the condition holds, else no cell; free of branches.
    #[inline(always)]
    fn when(self, condition: bool) -> Self {
        select_unpredictable(condition, self, Self::NONE)
    }

    /// The cells from which a step of `offset` bits leads into the set.
    #[inline(always)]
    fn at(self, offset: i32) -> Self {
        if offset >= 0 { self >> offset as u32 } else { self << offset.unsigned_abs() }
    }

    /// All cells of the column in which this cell lies.
    #[inline(always)]
    fn column_of(cell: u32) -> Self {
        Self::columns(1) << (cell - cell % Self::STRIDE)
    }

    /// The spare bit of every column.
    #[inline(always)]
    fn spare() -> Self {
        Self::FLOOR << (Self::STRIDE - 1)
    }

    /// In each column, the lowest of the cells and all above it. Subtracting 1 from a column
    /// flips its bits up to the lowest one set, so those above differ from their complement.
    #[inline(always)]
    fn and_above(self) -> Self {
        (self | !(self | Self::spare()).minus(Self::FLOOR)) & Self::spare().minus(Self::FLOOR)
    }
}

macro_rules! word {
    ($word:ty, stride $stride:literal, columns $columns:literal) => {
        impl Word for $word {
            const STRIDE: u32 = $stride;
            const COLUMNS: u32 = $columns;
            const NONE: Self = 0;
            const FLOOR: Self =
                (Self::MAX >> (Self::BITS - $stride * $columns)) / ((1 << $stride) - 1);

            #[inline(always)]
            fn narrow(bits: u128) -> Self {
                bits as Self
            }

            #[inline(always)]
            fn bit(cell: u32) -> Self {
                1 << cell
            }

            #[inline(always)]
            fn columns(bits: u8) -> Self {
                const MASKS: [$word; 256] = {
                    let (mut masks, mut bits) = ([0; 256], 1);
                    while bits < 256 {
                        let own = (bits & 1) as $word * ((1 << ($stride - 1)) - 1);
                        masks[bits] = masks[bits >> 1] << $stride | own;
                        bits += 1;
                    }
                    masks
                };
                MASKS[usize::from(bits)]
            }

            #[inline(always)]
            fn first(self) -> u32 {
                self.trailing_zeros()
            }

            #[inline(always)]
            fn count(self) -> u32 {
                self.count_ones()
            }

            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self.wrapping_add(other)
            }

            #[inline(always)]
            fn minus(self, other: Self) -> Self {
                self.wrapping_sub(other)
            }
        }
    };
}

word!(u64, stride 8, columns 8);
word!(u128, stride 13, columns 9);
