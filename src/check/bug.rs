use std::fmt;

use serde::Serialize;

use crate::rules::{Goal, Puzzle};

/// A mistake that contest solutions make. It displays as the end of "this is what you get if you".
///
/// ```
/// use mayan::check::Bug;
/// assert_eq!(Bug::SkipsEqualSwaps.to_string(), "skip swaps of equal colours");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Bug {
    /// Never swaps two blocks of one colour.
    SkipsEqualSwaps,
    /// Prints the first list that empties the board within the limit.
    AcceptsEarlyClear,
    /// Prints the shortest list, where the goal is an exact number of moves.
    PrefersShortest,
    /// Tries a block's left move before its right move.
    LeftBeforeRight,
    /// Walks over pairs of cells, so a left move is tried with the empty cell that it enters.
    OrdersByPairs,
    /// Orders moves by `y`, then `x`.
    RowsFirst,
    /// Tries only right moves.
    NeverMovesLeft,
    /// Moves an empty cell as if it were a block.
    MovesEmptyCells,
    /// Erases horizontal runs before it looks for vertical ones, which breaks a cross.
    BreaksCrosses,
    /// Clears three blocks of a longer run.
    ClearsOnlyThree,
    /// Clears, with a run, every block of its colour that is joined to it.
    ClearsConnected,
    /// Clears once after a move.
    NoCascades,
    /// Looks for runs straight after the slide, before anything falls.
    ClearsBeforeFalling,
    /// Lets blocks fall a row at a time, and looks for runs after each row.
    ClearsInMidFall,
    /// Stops reading a column once it is full, so its closing 0 becomes the next column.
    MisreadsFullColumn,
    /// Reads colour 10 as 0, which ends its column.
    ReadsTenAsZero,
    /// Reads single digits, so colour 10 becomes colour 1 and the end of its column.
    ReadsSingleDigits,
    /// Never returns to a position, even with another number of moves left.
    SkipsSeenPositions,
    /// Gives up when a colour's count is no multiple of three.
    NeedsMultiplesOfThree,
    /// Prints coordinates that start at 1.
    CountsFromOne,
    /// Prints `y` before `x`.
    PrintsYFirst,
    /// Ends its scan for vertical runs a row too soon, so rows 4 to 6 of a column never match.
    MissesTopVerticalRun,
    /// In a cascade, looks only for runs that pass through a cell that has just been cleared.
    RechecksOnlyClearedCells,
    /// Does not undo a move that empties the board too soon, and so tries no other in its place.
    StopsAfterEarlyClear,
    /// Skips a position that it has been in with more moves left.
    SkipsPositionsSeenEarlier,
}

impl Bug {
    /// Every bug. Where several explain an output, the earlier is taken as the likelier.
    pub const ALL: &[Self] = &[
        Self::SkipsEqualSwaps,
        Self::AcceptsEarlyClear,
        Self::PrefersShortest,
        Self::LeftBeforeRight,
        Self::OrdersByPairs,
        Self::RowsFirst,
        Self::MisreadsFullColumn,
        Self::ReadsTenAsZero,
        Self::ReadsSingleDigits,
        Self::BreaksCrosses,
        Self::NoCascades,
        Self::ClearsOnlyThree,
        Self::ClearsBeforeFalling,
        Self::ClearsInMidFall,
        Self::ClearsConnected,
        Self::NeverMovesLeft,
        Self::MovesEmptyCells,
        Self::SkipsSeenPositions,
        Self::NeedsMultiplesOfThree,
        Self::CountsFromOne,
        Self::PrintsYFirst,
        Self::MissesTopVerticalRun,
        Self::RechecksOnlyClearedCells,
        Self::StopsAfterEarlyClear,
        Self::SkipsPositionsSeenEarlier,
    ];

    /// Whether a solver of this puzzle can have the bug at all.
    pub(super) fn concerns(self, puzzle: &Puzzle) -> bool {
        match self {
            Self::SkipsEqualSwaps => puzzle.rules().equal_swaps,
            Self::AcceptsEarlyClear
            | Self::PrefersShortest
            | Self::MisreadsFullColumn
            | Self::ReadsTenAsZero
            | Self::ReadsSingleDigits
            | Self::StopsAfterEarlyClear
            | Self::SkipsPositionsSeenEarlier => match puzzle.goal() {
                Goal::Exact => true,
                Goal::Shortest => false,
            },
            _ => true,
        }
    }
}

impl fmt::Display for Bug {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::SkipsEqualSwaps => "skip swaps of equal colours",
            Self::AcceptsEarlyClear => "accept a board that is empty before the last move",
            Self::PrefersShortest => "look for the fewest moves instead of exactly n",
            Self::LeftBeforeRight => "try left before right",
            Self::OrdersByPairs => "try a left move in the turn of the empty cell that it enters",
            Self::RowsFirst => "order moves by y before x",
            Self::NeverMovesLeft => "never move a block left",
            Self::MovesEmptyCells => "move an empty cell as if it were a block",
            Self::BreaksCrosses => "erase one run before looking for the run that crosses it",
            Self::ClearsOnlyThree => "clear only three blocks of a longer run",
            Self::ClearsConnected => "clear every block of the same colour that touches a run",
            Self::NoCascades => "clear only once after a move",
            Self::ClearsBeforeFalling => "look for runs before the blocks have fallen",
            Self::ClearsInMidFall => "look for runs while blocks are still falling",
            Self::MisreadsFullColumn => "leave the 0 after a full column unread",
            Self::ReadsTenAsZero => "read colour 10 as 0",
            Self::ReadsSingleDigits => "read colour 10 as a 1 and a 0",
            Self::SkipsSeenPositions => "skip a position seen before, whatever the moves left",
            Self::NeedsMultiplesOfThree => "give up when a colour's count is no multiple of three",
            Self::CountsFromOne => "print coordinates that start at 1",
            Self::PrintsYFirst => "print y before x",
            Self::MissesTopVerticalRun => "miss a vertical run in rows 4 to 6",
            Self::RechecksOnlyClearedCells => "look for new runs only where blocks have cleared",
            Self::StopsAfterEarlyClear => "do not undo a move that empties the board too soon",
            Self::SkipsPositionsSeenEarlier => "skip a position seen before with more moves left",
        })
    }
}

/// A set of bugs, quick to ask inside a search.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Bugs(u32);

impl Bugs {
    pub(super) fn new(bugs: &[Bug]) -> Self {
        Self(bugs.iter().fold(0, |set, &bug| set | 1 << bug as u32))
    }

    pub(super) fn has(self, bug: Bug) -> bool {
        self.0 & 1 << bug as u32 != 0
    }

    /// Whether such a program can pass over a list of moves that it would take for an answer.
    pub(super) fn skip_answers(self) -> bool {
        self.has(Bug::SkipsSeenPositions)
            || self.has(Bug::SkipsPositionsSeenEarlier)
            || self.has(Bug::StopsAfterEarlyClear)
    }
}
