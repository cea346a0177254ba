//! The game's values as JavaScript has them.

use serde::Serialize;
use tsify::Tsify;

use super::input::Input;
use super::output::Failure;
pub(super) use crate::format::json::PuzzleData;
use crate::rules::{
    Cell, Colour, Draft, Error, Game, Goal, Grid, Limit, MAX_MOVES, Move, Puzzle, Rules, Size,
};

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

impl Input {
    pub(super) fn puzzle(&self) -> Result<Puzzle, Failure> {
        self.as_json(|field| field.puzzle())
    }

    pub(super) fn draft(&self) -> Result<Draft, Failure> {
        self.object(&["cells", "limit", "goal", "equalSwaps", "verticalSwaps"])?;
        let cells = self.key("cells")?;
        let columns = cells.columns()?;
        let rows = columns.first().map_or(0, Vec::len);
        if columns.iter().any(|column| column.len() != rows) {
            return Err(cells.mismatch("columns of one length"));
        }
        self.settings(Grid::from_columns(&columns, rows)?)
    }

    pub(super) fn moves(&self) -> Result<Vec<Move>, Failure> {
        match self.length()? {
            value if value > MAX_MOVES => Err(Error::TooManyMoves { value }.into()),
            _ => self.as_json(|field| field.moves()),
        }
    }

    pub(super) fn game(&self) -> Result<Game, Failure> {
        self.named("\"mayan\", \"move-the-box\" or \"panel-de-pon\"", Game::from_name)
    }

    /// Columns of numbers from 0 to the highest colour.
    fn columns(&self) -> Result<Vec<Vec<u8>>, Failure> {
        let width = self.length()?;
        Size::new(width, 1)?;
        self.list(width, |column| {
            let height = column.length()?;
            Size::new(width, height.max(1))?;
            column.list(height, |cell| {
                let value = cell.whole()?;
                let number = u8::try_from(value).ok().filter(|&number| number <= Colour::MAX);
                Ok(number.ok_or(Error::BadColour { value })?)
            })
        })
    }

    /// A draft's keys besides its cells.
    fn settings(&self, grid: Grid) -> Result<Draft, Failure> {
        let usual = Rules::default();
        let switch = |key| self.key(key)?.optional(Self::boolean);
        let rules = Rules {
            equal_swaps: switch("equalSwaps")?.unwrap_or(usual.equal_swaps),
            vertical_swaps: switch("verticalSwaps")?.unwrap_or(usual.vertical_swaps),
        };
        let goal = |goal: &Self| goal.named("\"exact\" or \"shortest\"", Goal::from_name);
        let goal = self.key("goal")?.optional(goal)?;
        let limit = self.key("limit")?.optional(|limit| Ok(Limit::new(limit.whole()?)?))?;
        Ok(Draft { grid, rules, goal, limit })
    }
}
