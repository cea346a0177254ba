//! A draft as JavaScript has it.

use serde::Serialize;
use tsify::Tsify;

use super::argument;
use super::output::Failure;
use crate::format::{self, json::Field};
use crate::rules::{Cell, Colour, Draft, Goal, Grid, Limit};

/// Whatever was typed or painted: its blocks may float or stand in runs.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(rename = "Draft")]
pub(super) struct DraftData {
    /// `cells[x][y]` is a colour, or 0 if empty. Every column has an entry for each row.
    cells: Vec<Vec<u8>>,
    /// The number of moves.
    #[serde(skip_serializing_if = "Option::is_none")]
    limit: Option<u8>,
    /// Left out, it is `exact` with a limit, else `shortest`.
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<Goal>,
    /// Whether two blocks of one colour may swap: true by default.
    #[tsify(optional)]
    equal_swaps: bool,
    /// Whether a block may swap with the one above or below it: false by default.
    #[tsify(optional)]
    vertical_swaps: bool,
}

impl From<&Draft> for DraftData {
    fn from(draft: &Draft) -> Self {
        let size = draft.grid.size();
        let number = |x, y| draft.grid.get(Cell { x, y }).map_or(0, Colour::get);
        let column = |x| (0..size.rows()).map(|y| number(x, y)).collect();
        Self {
            cells: (0..size.width()).map(column).collect(),
            limit: draft.limit.map(Limit::get),
            goal: draft.goal,
            equal_swaps: draft.rules.equal_swaps,
            vertical_swaps: draft.rules.vertical_swaps,
        }
    }
}

pub(super) fn read(json: &str) -> Result<Draft, Failure> {
    argument::read("draft", json, read_field)
}

fn read_field(draft: &Field) -> Result<Draft, format::Error> {
    draft.only(&["cells", "limit", "goal", "equalSwaps", "verticalSwaps"])?;
    let cells = draft.get("cells")?;
    let mut columns: Vec<Vec<u8>> = Vec::new();
    for column in cells.items()? {
        let mut numbers = Vec::new();
        for cell in column.items()? {
            numbers.push(cell.whole(0..=Colour::MAX.into())? as u8);
        }
        if let Some(rows) = columns.first().map(Vec::len).filter(|&rows| rows != numbers.len()) {
            return Err(column.expected(&format!("{rows} cells, as in the first column")));
        }
        columns.push(numbers);
    }
    let grid = Grid::from_columns(&columns, columns.first().map_or(0, Vec::len));
    draft.with_settings(grid.map_err(|error| cells.error(error))?)
}
