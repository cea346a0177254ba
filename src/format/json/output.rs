//! The shapes in which puzzles go out, from which the TypeScript types are made too.

use serde::{Serialize, Serializer};

use crate::format::Shared;
use crate::rules::{Goal, Limit, Move, Puzzle};

/// A valid board with its rules and goal.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", tsify(rename = "Puzzle"))]
struct PuzzleData {
    /// Left to right, each bottom-up, with colours 1 to 10. Their number is the width.
    columns: Vec<Vec<u8>>,
    /// The height: 7, or the tallest column if that is taller.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    rows: u8,
    /// The number of moves; the goal `exact` needs one.
    #[serde(skip_serializing_if = "Option::is_none")]
    limit: Option<u8>,
    /// `exact` with a limit, else `shortest`.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    goal: Goal,
    /// Whether two blocks of one colour may swap: true by default.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    equal_swaps: bool,
    /// Whether a block may swap with the one above or below it: false by default.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    vertical_swaps: bool,
}

impl From<&Puzzle> for PuzzleData {
    fn from(puzzle: &Puzzle) -> Self {
        Self {
            columns: puzzle.board().columns(),
            rows: puzzle.board().size().rows(),
            limit: puzzle.limit().map(Limit::get),
            goal: puzzle.goal(),
            equal_swaps: puzzle.rules().equal_swaps,
            vertical_swaps: puzzle.rules().vertical_swaps,
        }
    }
}

/// What a link holds.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "wasm", tsify(rename = "Shared"))]
struct SharedData {
    /// The puzzle.
    puzzle: Puzzle,
    /// Legal moves, which need not clear the board.
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Vec<Move>>,
    /// How many of the moves are already played.
    #[serde(skip_serializing_if = "Option::is_none")]
    step: Option<usize>,
}

/// With every default filled in.
impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        PuzzleData::from(self).serialize(serializer)
    }
}

impl Serialize for Shared {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let moves = self.moves().map(<[Move]>::to_vec);
        SharedData { puzzle: *self.puzzle(), moves, step: self.step() }.serialize(serializer)
    }
}

/// One line of JSON: the puzzle alone, unless there is more.
pub(in crate::format) fn write(shared: &Shared) -> String {
    let json = match (shared.moves(), shared.step()) {
        (None, None) => serde_json_lenient::to_string(shared.puzzle()),
        _ => serde_json_lenient::to_string(shared),
    };
    json.expect("every key is a string")
}
