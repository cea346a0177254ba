//! Puzzles, drafts and moves as JSON.

mod output;
mod parser;
mod pasted;
mod value;

pub(super) use output::write;
pub(crate) use value::{Field, MAX_DEPTH, Value};

use super::text::plain;
use super::{Content, Error, Fault, Found};
use crate::rules::{
    self, Colour, Dir, Draft, Goal, Grid, Limit, MAX_MOVES, Move, Puzzle, Rules, Size,
};

/// Whether the text is meant as JSON. A bracket may also open a title or a link in Markdown.
pub(super) fn recognise(text: &str) -> bool {
    let visible = text[title_length(text)..].chars().filter_map(plain);
    match visible.filter(|c| !c.is_whitespace()).take(3).collect::<Vec<_>>()[..] {
        ['{', ..] | ['[', '{' | '[' | ']', ..] | ['[', '"', '0'..='9'] => true,
        _ => is_members(text),
    }
}

/// Whether the text is keys and values that were copied out of an object, such as the line
/// `"Stack": "110100",`. A key with only a number is not: `"Moves": 3` may stand above a grid.
fn is_members(text: &str) -> bool {
    let value = || {
        let (_, after_key) = text.trim_start().strip_prefix('"')?.split_once('"')?;
        Some(after_key.trim_start().strip_prefix(':')?.trim_start())
    };
    value().is_some_and(|value| value.starts_with('[') || text.contains("\"Stack\""))
}

/// The length of a title or a comment above an object, which holds nothing that JSON is made of.
pub(crate) fn title_length(text: &str) -> usize {
    let Some(start) = text.bytes().position(|byte| matches!(byte, b'{' | b'[' | b'"')) else {
        return 0;
    };
    let (title, rest) = text.split_at(start);
    let has_key = rest.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'));
    if has_key && title.ends_with('\n') { start } else { 0 }
}

/// The value in a text that may have a title, or be only some lines of a file.
pub(crate) fn parse_pasted(text: &str) -> Result<Value, Error> {
    let start = title_length(text);
    if is_members(text) {
        return parser::parse_part(text, 0, Some('{'));
    }
    parser::parse_part(text, start, None).or_else(|error| match text.contains("\"Stack\"") {
        // Several puzzles, without the list that they were copied from.
        true => parser::parse_part(text, start, Some('[')).map_err(|_| error),
        false => Err(error),
    })
}

/// What JSON in our own format holds.
pub(super) fn read(root: &Field) -> Result<Content, Error> {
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

    pub(crate) fn limit(&self) -> Result<Limit, Error> {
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
