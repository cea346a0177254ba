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

/// One line of JSON: the puzzle alone, unless there is more. It is what the shapes above give
/// through a JSON library, which the wasm module is thus spared.
pub(in crate::format) fn write(shared: &Shared) -> String {
    let puzzle = write_puzzle(shared.puzzle());
    let one = |Move { x, y, dir }: &Move| format!(r#"{{"x":{x},"y":{y},"dir":"{}"}}"#, dir.name());
    let moves = shared.moves().map(|moves| format!(r#","moves":{}"#, list(moves, &one)));
    let step = shared.step().map(|step| format!(r#","step":{step}"#));
    match moves.unwrap_or_default() + &step.unwrap_or_default() {
        more if more.is_empty() => puzzle,
        more => format!(r#"{{"puzzle":{puzzle}{more}}}"#),
    }
}

pub(crate) fn write_puzzle(puzzle: &Puzzle) -> String {
    let limit = puzzle.limit().map(|limit| format!(r#""limit":{},"#, limit.get()));
    format!(
        r#"{{"columns":{},"rows":{},{}"goal":"{}","equalSwaps":{},"verticalSwaps":{}}}"#,
        list(&puzzle.board().columns(), &|column| list(column, &u8::to_string)),
        puzzle.board().size().rows(),
        limit.unwrap_or_default(),
        puzzle.goal().name(),
        puzzle.rules().equal_swaps,
        puzzle.rules().vertical_swaps,
    )
}

fn list<T>(items: &[T], write: &dyn Fn(&T) -> String) -> String {
    format!("[{}]", items.iter().map(write).collect::<Vec<_>>().join(","))
}
