use std::fmt;

use serde::Serialize;

use super::Cell;

/// The longest list of moves.
pub const MAX_MOVES: usize = 999;

/// The way a block goes. The variants stand in move order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Dir {
    /// The contest's `1`.
    Right,
    /// The contest's `-1`.
    Left,
    /// Only with vertical swaps.
    Up,
    /// Only with vertical swaps.
    Down,
}

impl Dir {
    /// Every direction, in move order.
    pub const ALL: [Self; 4] = [Self::Right, Self::Left, Self::Up, Self::Down];

    /// The name used in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Left => "left",
            Self::Up => "up",
            Self::Down => "down",
        }
    }

    /// The direction with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|dir| dir.name() == name)
    }

    /// Whether this is up or down.
    pub fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }
}

/// One block slid one cell. `Ord` is the move order: by `x`, then `y`, then `dir`.
///
/// ```
/// use mayan::rules::{Dir, Move};
/// assert!(Move { x: 1, y: 6, dir: Dir::Left } < Move { x: 2, y: 0, dir: Dir::Right });
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Move {
    /// The block's column, from the left.
    pub x: u8,
    /// The block's row, from the bottom.
    pub y: u8,
    /// The way it goes.
    pub dir: Dir,
}

impl Move {
    /// Where the block starts.
    pub fn source(self) -> Cell {
        Cell { x: self.x, y: self.y }
    }

    /// Where it slides to, unless that is left of the board or under it.
    pub fn target(self) -> Option<Cell> {
        let Self { x, y, dir } = self;
        Some(match dir {
            Dir::Right => Cell { x: x.checked_add(1)?, y },
            Dir::Left => Cell { x: x.checked_sub(1)?, y },
            Dir::Up => Cell { x, y: y.checked_add(1)? },
            Dir::Down => Cell { x, y: y.checked_sub(1)? },
        })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.x, self.y, self.dir.name())
    }
}
