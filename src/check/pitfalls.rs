//! An example of each bug, for the documentation, the lesson and the tester's smallest inputs.

use serde::Serialize;

use super::mimic::{believed, mimic};
use super::{Bug, Output, stored};
use crate::rules::{Move, Puzzle};

/// A very small input on which a bug changes the output.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Pitfall {
    /// The bug.
    pub bug: Bug,
    /// The input.
    pub puzzle: Puzzle,
    /// The input as contest text.
    pub input: String,
    /// The right output.
    pub expected: String,
    /// What a program with the bug prints.
    pub output: String,
    /// The moves of the right output; none for `-1`.
    pub expected_moves: Vec<Move>,
    /// The moves of the wrong output, which need not be legal; none for `-1`.
    pub moves: Vec<Move>,
    /// The columns as that program sees them: once read, and after each of its moves. If it prints
    /// `-1`, they follow the right moves instead.
    pub believed: Vec<Vec<Vec<u8>>>,
}

/// The input of a bug's pitfall. `tests/pitfalls.rs` shows, for those of up to eight blocks, that
/// there is no smaller one.
pub(crate) fn smallest_input(bug: Bug) -> Puzzle {
    stored::read(match bug {
        Bug::SkipsEqualSwaps | Bug::PrefersShortest | Bug::SkipsSeenPositions => "2:1,11,,,",
        Bug::AcceptsEarlyClear => "2:11,,1,,",
        Bug::LeftBeforeRight | Bug::OrdersByPairs => "2:1,,1,1,",
        Bug::RowsFirst => "2:11,1,,,",
        Bug::NeverMovesLeft | Bug::MovesEmptyCells => "1:1,1,,1,",
        Bug::BreaksCrosses => "1:122,211,1,1,",
        Bug::ClearsOnlyThree | Bug::ClearsBeforeFalling | Bug::NeedsMultiplesOfThree => {
            "1:11,,1,1,"
        }
        Bug::ClearsConnected => "1:11,11,,,",
        Bug::NoCascades => "1:11212,,2,,",
        Bug::ClearsInMidFall => "2:1221,,12,,",
        Bug::MisreadsFullColumn => "2:,1121122,2,,",
        Bug::ReadsTenAsZero | Bug::ReadsSingleDigits => "1:a,aa,,,",
        Bug::CountsFromOne | Bug::PrintsYFirst => "1:1,11,,,",
        Bug::MissesTopVerticalRun => "2:1122112,2211221,,,",
        Bug::RechecksOnlyClearedCells => "2:2,122,21,2212,",
        Bug::StopsAfterEarlyClear => "2:1,,1,1,",
        Bug::SkipsPositionsSeenEarlier => "2:,11,1,,",
    })
}

/// A pitfall for each bug, in the order of [`Bug::ALL`].
pub fn pitfalls() -> Vec<Pitfall> {
    let pitfall = |&bug: &Bug| {
        let puzzle = smallest_input(bug);
        let (right, wrong): (Output, Output) = (mimic(&puzzle, &[])?, mimic(&puzzle, &[bug])?);
        Some(Pitfall {
            bug,
            puzzle,
            input: stored::contest_text(&puzzle),
            expected: right.to_string(),
            output: wrong.to_string(),
            expected_moves: right.moves().to_vec(),
            moves: wrong.moves().to_vec(),
            believed: believed(&puzzle, bug, &wrong, &right),
        })
    };
    Bug::ALL.iter().filter_map(pitfall).collect()
}
