use serde::Serialize;

use super::{Bug, stored};
use crate::rules::Puzzle;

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

/// A name, the input, and the bugs. Each input is affected by as few other bugs as can be, so that
/// a failure points at its own.
const TRAPS: &[(&str, &str, &[Bug])] = &[
    ("equal-swap", "3:1,11,,,", &[Bug::SkipsEqualSwaps]),
    ("early-clear", "2:,,1,,11", &[Bug::AcceptsEarlyClear, Bug::PrefersShortest]),
    ("move-order", "3:,,122121,,", &[Bug::LeftBeforeRight, Bug::OrdersByPairs, Bug::RowsFirst]),
    (
        "left-move",
        "1:,1,,11,",
        &[Bug::NeverMovesLeft, Bug::MovesEmptyCells, Bug::CountsFromOne, Bug::PrintsYFirst],
    ),
    ("full-column", "3:2231331,1,2,,", &[Bug::MisreadsFullColumn]),
    (
        "colour-ten",
        "2:232287,83791,854719,43155a,69aa664",
        &[Bug::ReadsTenAsZero, Bug::ReadsSingleDigits],
    ),
    ("cross", "2:2,1,2112,1,11", &[Bug::BreaksCrosses, Bug::ClearsConnected]),
    ("long-run", "1:,1,11,,1", &[Bug::ClearsOnlyThree, Bug::NeedsMultiplesOfThree]),
    ("cascade", "1:,2,11,21,2", &[Bug::NoCascades]),
    ("falling", "3:,2211,,211,11", &[Bug::ClearsBeforeFalling, Bug::ClearsInMidFall]),
    ("same-position", "3:1211,,12211,,", &[Bug::SkipsSeenPositions]),
    ("top-run", "2:1122112,2211221,,,", &[Bug::MissesTopVerticalRun]),
    ("high-cascade", "2:2,122,21,2212,", &[Bug::RechecksOnlyClearedCells]),
    ("undo", "2:1,,1,1,", &[Bug::StopsAfterEarlyClear]),
    ("later-position", "4:1,,,1,1", &[Bug::SkipsPositionsSeenEarlier]),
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
    let trap = |&(name, input, catches): &(_, _, &[Bug])| Trap {
        name,
        puzzle: stored::read(input),
        catches: catches.to_vec(),
    };
    TRAPS.iter().map(trap).collect()
}
