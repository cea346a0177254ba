//! Puzzles, drafts and moves as JSON.

mod output;
mod parser;
mod value;

pub(super) use output::write;
pub(crate) use output::write_puzzle;
pub(crate) use parser::parse;
pub(crate) use value::{Field, MAX_DEPTH, Value};

use super::text::plain;
use super::{Content, Error, Fault, Found, stack};
use crate::rules::{
    self, Colour, Dir, Draft, Goal, Grid, Limit, MAX_MOVES, Move, Puzzle, Rules, Size,
};

/// Whether the text is meant as JSON. A bracket may also open a title or a link in Markdown.
pub(super) fn recognise(text: &str) -> bool {
    let text = &text[title_length(text)..];
    let mut visible = text.chars().filter_map(plain).filter(|c| !c.is_whitespace());
    matches!((visible.next(), visible.next()), (Some('{'), _) | (Some('['), Some('{' | '[' | ']')))
}

/// The length of a title or a comment above an object, which holds nothing that JSON is made of.
fn title_length(text: &str) -> usize {
    let Some(start) = text.bytes().position(|byte| matches!(byte, b'{' | b'[' | b'"')) else {
        return 0;
    };
    let (title, rest) = text.split_at(start);
    let has_key = rest.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'));
    if has_key && title.ends_with('\n') { start } else { 0 }
}

pub(super) fn read(text: &str) -> Result<Content, Error> {
    let value = parser::parse_from(text, title_length(text))?;
    let root = Field::root(&value);
    if stack::is_file(&root) {
        return stack::read_file(&root);
    }
    match root.value() {
        Value::List(items) if matches!(items.first(), Some(Value::List(_))) => {
            Err(root.expected("an object such as {\"columns\": [[1], [2, 1]]}"))
        }
        Value::List(_) => root.moves().map(Content::Moves),
        // An answer, as the command prints it.
        _ if root.has("status") && root.has("moves") => {
            root.get("moves")?.moves().map(Content::Moves)
        }
        _ if root.has("levels") => Err(Fault::IsPack.into()),
        _ if root.has("puzzle") => root.found().map(Content::Board),
        _ => Ok(Content::Board(root.board()?.into())),
    }
}

impl Field<'_> {
    pub(crate) fn puzzle(&self) -> Result<Puzzle, Error> {
        Ok(self.board()?.validate()?)
    }

    pub(crate) fn moves(&self) -> Result<Vec<Move>, Error> {
        let items = self.items()?;
        if items.len() > MAX_MOVES {
            return Err(self.error(rules::Error::TooManyMoves { value: items.len() }));
        }
        items.map(|item| item.one_move()).collect()
    }

    /// A cell off the board makes a move illegal, which only its board can tell.
    fn one_move(&self) -> Result<Move, Error> {
        let coordinate = |key| self.get(key)?.whole(0..=u8::MAX.into()).map(|value| value as u8);
        let (x, y) = (coordinate("x")?, coordinate("y")?);
        let names = "\"right\", \"left\", \"up\" or \"down\"";
        Ok(Move { x, y, dir: self.get("dir")?.named_by(Dir::from_name, names)? })
    }

    pub(crate) fn found(&self) -> Result<Found, Error> {
        self.only(&["puzzle", "moves", "step"])?;
        let draft = self.get("puzzle")?.board()?;
        let moves = self.optional("moves")?.map(|moves| moves.moves()).transpose()?;
        let step = self.optional("step")?.map(|step| step.count(0..=MAX_MOVES as u64));
        Ok(Found { moves, step: step.transpose()?, ..draft.into() })
    }

    fn board(&self) -> Result<Draft, Error> {
        self.only(&["columns", "rows", "limit", "goal", "equalSwaps", "verticalSwaps"])?;
        self.with_settings(self.grid()?)
    }

    /// A draft of this grid, with the object's limit, goal and rules.
    pub(crate) fn with_settings(&self, grid: Grid) -> Result<Draft, Error> {
        let flag = |key, usual| self.optional(key)?.map_or(Ok(usual), |field| field.flag());
        let usual = Rules::default();
        let goal = |field: Self| field.named_by(Goal::from_name, "\"exact\" or \"shortest\"");
        Ok(Draft {
            grid,
            rules: Rules {
                equal_swaps: flag("equalSwaps", usual.equal_swaps)?,
                vertical_swaps: flag("verticalSwaps", usual.vertical_swaps)?,
            },
            goal: self.optional("goal")?.map(goal).transpose()?,
            limit: self.optional("limit")?.map(|field| field.limit()).transpose()?,
        })
    }

    pub(super) fn limit(&self) -> Result<Limit, Error> {
        Limit::new(self.count(0..=Limit::MAX.into())?).map_err(|error| self.error(error))
    }

    fn grid(&self) -> Result<Grid, Error> {
        let list = self.get("columns")?;
        let width = list.items()?.len();
        Size::new(width, 1).map_err(|error| list.error(error))?;
        let mut columns = Vec::new();
        for column in list.items()? {
            let cells = column.items()?.map(|cell| cell.cell());
            columns.push(cells.collect::<Result<Vec<u8>, Error>>()?);
        }
        let rows = match self.optional("rows")? {
            Some(field) => {
                let rows = field.count(1..=Size::MAX_ROWS.into())?;
                Size::new(width, rows).map_err(|error| field.error(error))?;
                rows
            }
            None => {
                let tallest = columns.iter().map(Vec::len).max().unwrap_or(0);
                tallest.clamp(Size::CONTEST.rows().into(), Size::MAX_ROWS.into())
            }
        };
        Grid::from_columns(&columns, rows).map_err(|error| list.error(error))
    }

    fn cell(&self) -> Result<u8, Error> {
        let value = self.count(1..=Colour::MAX.into())?;
        let number = u8::try_from(value).ok().filter(|n| (1..=Colour::MAX).contains(n));
        number.ok_or_else(|| self.error(rules::Error::BadColour { value }))
    }
}
