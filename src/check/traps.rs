use serde::Serialize;

use super::Bug;
use crate::rules::{Board, Goal, Limit, Puzzle, Rules};

/// A small contest input on which programs with certain bugs go wrong.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Trap {
    /// What it is about, in kebab case.
    pub name: &'static str,
    /// The input. It keeps every promise of the contest's statement.
    pub puzzle: Puzzle,
    /// The bugs that it is made for. Each of them changes the output.
    pub catches: Vec<Bug>,
}

/// A name, the moves, the columns, and the bugs.
type Entry = (&'static str, usize, [&'static [u8]; 5], &'static [Bug]);

/// Each is as blind as can be to the other traps' bugs, so that a failure points at its own.
const TRAPS: &[Entry] = &[
    ("equal-swap", 3, [&[1], &[1, 1], &[], &[], &[]], &[Bug::SkipsEqualSwaps]),
    (
        "early-clear",
        2,
        [&[], &[], &[1], &[], &[1, 1]],
        &[Bug::AcceptsEarlyClear, Bug::PrefersShortest],
    ),
    (
        "move-order",
        3,
        [&[], &[], &[1, 2, 2, 1, 2, 1], &[], &[]],
        &[Bug::LeftBeforeRight, Bug::OrdersByPairs, Bug::RowsFirst],
    ),
    (
        "left-move",
        1,
        [&[], &[1], &[], &[1, 1], &[]],
        &[Bug::NeverMovesLeft, Bug::MovesEmptyCells, Bug::CountsFromOne, Bug::PrintsYFirst],
    ),
    ("full-column", 3, [&[2, 2, 3, 1, 3, 3, 1], &[1], &[2], &[], &[]], &[Bug::MisreadsFullColumn]),
    (
        "colour-ten",
        2,
        [
            &[2, 3, 2, 2, 8, 7],
            &[8, 3, 7, 9, 1],
            &[8, 5, 4, 7, 1, 9],
            &[4, 3, 1, 5, 5, 10],
            &[6, 9, 10, 10, 6, 6, 4],
        ],
        &[Bug::ReadsTenAsZero, Bug::ReadsSingleDigits],
    ),
    (
        "cross",
        2,
        [&[2], &[1], &[2, 1, 1, 2], &[1], &[1, 1]],
        &[Bug::BreaksCrosses, Bug::ClearsConnected],
    ),
    (
        "long-run",
        1,
        [&[], &[1], &[1, 1], &[], &[1]],
        &[Bug::ClearsOnlyThree, Bug::NeedsMultiplesOfThree],
    ),
    ("cascade", 1, [&[], &[2], &[1, 1], &[2, 1], &[2]], &[Bug::NoCascades]),
    (
        "falling",
        3,
        [&[], &[2, 2, 1, 1], &[], &[2, 1, 1], &[1, 1]],
        &[Bug::ClearsBeforeFalling, Bug::ClearsInMidFall],
    ),
    (
        "same-position",
        3,
        [&[1, 2, 1, 1], &[], &[1, 2, 2, 1, 1], &[], &[]],
        &[Bug::SkipsSeenPositions],
    ),
];

/// Inputs that between them catch every [`Bug`].
///
/// ```
/// use mayan::check::{Bug, Verdict, check, traps};
/// let trap = traps().into_iter().find(|trap| trap.name == "cascade").unwrap();
/// let report = check(&trap.puzzle, "-1");
/// assert_eq!(report.verdict, Verdict::MissedAnswer);
/// assert_eq!(report.causes, [[Bug::NoCascades]]);
/// ```
pub fn traps() -> Vec<Trap> {
    let trap = |&(name, moves, columns, catches): &Entry| {
        let board = Board::from_columns(&columns.map(<[u8]>::to_vec), 7).ok()?;
        let puzzle = Puzzle::new(board, Rules::default(), Goal::Exact, Limit::new(moves).ok());
        Some(Trap { name, puzzle: puzzle.ok()?, catches: catches.to_vec() })
    };
    TRAPS.iter().filter_map(trap).collect()
}
