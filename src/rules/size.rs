use std::fmt;

use serde::Serialize;

use super::Error;

/// A place on the board; (0, 0) is bottom left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Cell {
    /// The column, from the left.
    pub x: u8,
    /// The row, from the bottom.
    pub y: u8,
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

/// A board's columns and rows, within the limits.
///
/// ```
/// use mayan::rules::Size;
/// assert_eq!(Size::new(5, 7).unwrap(), Size::CONTEST);
/// assert!(Size::new(10, 7).is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    pub(super) width: u8,
    pub(super) rows: u8,
}

impl Size {
    /// The most columns a board may have.
    pub const MAX_WIDTH: u8 = 9;
    /// The most rows a board may have.
    pub const MAX_ROWS: u8 = 12;
    /// The contest's 5 × 7.
    pub const CONTEST: Self = Self { width: 5, rows: 7 };

    /// A size of 1 to 9 columns and 1 to 12 rows.
    pub fn new(width: usize, rows: usize) -> Result<Self, Error> {
        if !(1..=usize::from(Self::MAX_WIDTH)).contains(&width) {
            return Err(Error::BadWidth { value: width });
        }
        if !(1..=usize::from(Self::MAX_ROWS)).contains(&rows) {
            return Err(Error::BadRows { value: rows });
        }
        Ok(Self { width: width as u8, rows: rows as u8 })
    }

    /// The number of columns.
    pub fn width(self) -> u8 {
        self.width
    }

    /// The number of rows.
    pub fn rows(self) -> u8 {
        self.rows
    }

    /// Whether the cell lies on a board of this size.
    pub fn contains(self, cell: Cell) -> bool {
        cell.x < self.width && cell.y < self.rows
    }

    /// Every cell, column by column from the left, each from the bottom.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.width).flat_map(move |x| (0..self.rows).map(move |y| Cell { x, y }))
    }
}
