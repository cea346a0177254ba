use serde::Serialize;

use super::{Cell, Move};

/// What breaks the rules or their limits. It serialises as its fields and a kebab-case `code`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "wasm", tsify(rename = "RulesFault"))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Error {
    /// Too few or too many columns.
    #[error("a board has 1 to 9 columns, not {value}")]
    BadWidth {
        /// The number given.
        value: usize,
    },
    /// Too few or too many rows.
    #[error("a board has 1 to 12 rows, not {value}")]
    BadRows {
        /// The number given.
        value: usize,
    },
    /// A colour that does not exist.
    #[error("colours go from 1 to 10, not {value}")]
    BadColour {
        /// The number given.
        value: usize,
    },
    /// A limit past 99.
    #[error("the limit is 0 to 99 moves, not {value}")]
    BadLimit {
        /// The number given.
        value: usize,
    },
    /// A column with more blocks than the board has rows.
    #[error("column {x} holds {blocks} blocks, but the board has {rows} rows")]
    ColumnTooTall {
        /// The column.
        x: u8,
        /// Its height.
        blocks: usize,
        /// The board's height.
        rows: u8,
    },
    /// The goal `exact` without a limit.
    #[error("the goal \"exact\" needs a limit")]
    MissingLimit,
    /// Blocks with a gap somewhere under them.
    #[error("blocks float at {}", list(cells))]
    Floating {
        /// The blocks that would fall.
        cells: Vec<Cell>,
    },
    /// Three or more in a line before any move.
    #[error("the starting board already has a run at {}", list(cells))]
    Run {
        /// The blocks that would clear.
        cells: Vec<Cell>,
    },
    /// A list of more than 999 moves.
    #[error("a list holds at most 999 moves, not {value}")]
    TooManyMoves {
        /// The list's length.
        value: usize,
    },
    /// A move that cannot be played.
    #[error("move {} ({attempt}) is illegal: {why}", index + 1)]
    IllegalMove {
        /// Its place in the list, from 0.
        index: usize,
        /// The move.
        #[serde(rename = "move")]
        attempt: Move,
        /// The rule it breaks.
        why: Illegal,
    },
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Illegal {
    /// The cell is empty or not on the board.
    #[error("there is no block there")]
    NoBlock,
    /// The block would leave the board.
    #[error("the block would leave the board")]
    OffBoard,
    /// Up or down, where the rules allow neither.
    #[error("vertical swaps are not allowed")]
    VerticalSwap,
    /// Up, from the top of a column.
    #[error("there is no block above to swap with")]
    NothingAbove,
    /// Two blocks of one colour, where the rules forbid that.
    #[error("swapping two blocks of one colour is not allowed")]
    EqualSwap,
}

fn list(cells: &[Cell]) -> String {
    cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(", ")
}
