//! Panel Attack's puzzles: a stack of digits, alone or in a JSON file of puzzle sets.

use super::error::{excerpt, shorten};
use super::json::Field;
use super::text::{Line, Word, is_delimiter};
use super::{Content, Entry, Error, Fault};
use crate::rules::{Cell, Colour, Draft, Game, Goal, Grid, Limit, Puzzle};

const GAME: Game = Game::PanelDePon;
const WIDTH: usize = 6;
const LAST_COLOUR: u8 = 8;
const MAX_ENTRIES: usize = 5000;
const MAX_NAME: usize = 200;

fn is_garbage(c: char) -> bool {
    matches!(c, '[' | ']' | '{' | '}' | '=')
}

/// The limit above a stack, and the stack's lines. A bare number is a limit only above a stack on
/// one line; otherwise it is a short top row.
fn split<'a>(lines: &'a [Line<'a>]) -> (Option<Word>, &'a [Line<'a>]) {
    let bare = match (&lines[0].words()[..], lines.len()) {
        ([word], 2) if word.text.len() <= 2 && lines[1].chars().count() > WIDTH => {
            Some(word.clone())
        }
        _ => None,
    };
    match lines[0].labelled_limit().or(bare) {
        Some(limit) => (Some(limit), &lines[1..]),
        None => (None, lines),
    }
}

/// Whether a text for Panel de Pon is a stack: one string of digits, or rows with garbage in them.
pub(super) fn recognise(lines: &[Line]) -> Result<bool, Error> {
    let length = |line: &Line| match &line.words()[..] {
        // Blanks beside less than a row are a grid's empty cells.
        [word] if word.text.len() < WIDTH && (word.column > 1 || line.has(is_delimiter)) => 0,
        [word] if word.text.chars().all(|c| c.is_ascii_digit() || is_garbage(c)) => word.text.len(),
        _ => 0,
    };
    let rows = split(lines).1;
    match rows {
        _ if rows.iter().any(|row| length(row) == 0) => Ok(false),
        _ if rows.iter().any(|row| row.has(is_garbage)) => Ok(true),
        [top, rest @ ..] if !rest.is_empty() => {
            let short = (3..WIDTH).contains(&length(top));
            if short && rest.iter().all(|row| length(row) == WIDTH) {
                return Err(Error::on_line(Fault::GridOrStack, top.number));
            }
            Ok(false)
        }
        _ => Ok(!rows.is_empty()),
    }
}

pub(super) fn read(lines: &[Line]) -> Result<Draft, Error> {
    let (limit, rows) = split(lines);
    let limit = limit.map(|word| word.limit()).transpose()?;
    let mut cells = Vec::new();
    for word in rows.iter().flat_map(Line::words) {
        for (column, c) in (word.column..).zip(word.text.chars()) {
            cells.push(cell(c).map_err(|fault| Error::at(fault, word.line, column))?);
        }
    }
    draft(&cells, limit)
}

fn cell(c: char) -> Result<Option<Colour>, Fault> {
    match c {
        '0'..='8' => Ok(Colour::new(c as u8 - b'0').ok()),
        '9' => Err(Fault::GreyBlock),
        _ if is_garbage(c) => Err(Fault::GarbageBlock),
        _ => Err(Fault::BadCell { found: excerpt(&c.to_string()) }),
    }
}

/// The last cell is the bottom right one. A limit of 0 is none.
fn draft(cells: &[Option<Colour>], limit: Option<Limit>) -> Result<Draft, Error> {
    let cells = &cells[cells.iter().position(Option::is_some).unwrap_or(cells.len())..];
    let (count, rows) = (cells.len().div_ceil(WIDTH), GAME.size().rows());
    if count > rows.into() {
        return Err(Fault::TooTall { count, rows }.into());
    }
    let mut grid = Grid::new(GAME.size());
    for (index, &colour) in cells.iter().rev().enumerate() {
        grid.set(Cell { x: (WIDTH - 1 - index % WIDTH) as u8, y: (index / WIDTH) as u8 }, colour);
    }
    let limit = limit.filter(|limit| limit.get() > 0);
    Ok(Draft { grid, rules: GAME.rules(), goal: Some(Goal::Shortest), limit })
}

/// Whether the JSON is Panel Attack's: a file, a set or a puzzle, or a list of those.
pub(super) fn is_file(root: &Field) -> bool {
    let is_part = |field: &Field| ["Puzzle Sets", "Puzzles", "Stack"].iter().any(|k| field.has(k));
    is_part(root) || root.items().is_ok_and(|mut items| items.next().is_some_and(|f| is_part(&f)))
}

pub(super) fn read_file(root: &Field) -> Result<Content, Error> {
    if root.has("Stack") {
        return Ok(Content::Board(read_puzzle(root)?.into()));
    }
    let mut entries = Vec::new();
    match root.items().map(|mut items| items.any(|item| item.has("Stack"))) {
        Ok(true) => add_puzzles(root, "", &mut entries)?,
        Ok(false) => root.items()?.try_for_each(|set| add_set(&set, "", &mut entries))?,
        Err(_) => add_set(root, "", &mut entries)?,
    }
    Ok(Content::Set(entries))
}

fn add_set(set: &Field, outer: &str, entries: &mut Vec<Entry>) -> Result<(), Error> {
    let name = match set.optional("Set Name")?.map(|name| name.text()) {
        Some(Ok(own)) if outer.is_empty() => shorten(own, MAX_NAME),
        Some(Ok(own)) => shorten(&format!("{outer} / {own}"), MAX_NAME),
        _ => outer.into(),
    };
    if let Some(puzzles) = set.optional("Puzzles")? {
        add_puzzles(&puzzles, &name, entries)?;
    }
    if let Some(sets) = set.optional("Puzzle Sets")? {
        sets.items()?.try_for_each(|inner| add_set(&inner, &name, entries))?;
    }
    Ok(())
}

fn add_puzzles(puzzles: &Field, set: &str, entries: &mut Vec<Entry>) -> Result<(), Error> {
    for (number, puzzle) in (1..).zip(puzzles.items()?) {
        if entries.len() == MAX_ENTRIES {
            return Err(Fault::TooManyPuzzles.into());
        }
        // The set and the number say where it is, and more briefly than its whole path.
        let draft = read_puzzle(&Field::root(puzzle.value()));
        entries.push(Entry { set: set.into(), number, draft });
    }
    Ok(())
}

fn read_puzzle(puzzle: &Field) -> Result<Draft, Error> {
    let kind = puzzle.optional("Puzzle Type")?.map_or(Ok("moves"), |kind| kind.text())?;
    if !kind.trim().eq_ignore_ascii_case("moves") {
        return Err(Fault::PuzzleType { found: excerpt(kind) }.into());
    }
    let limit = puzzle.optional("Moves")?;
    let limit = limit.map(|moves| moves.limit()).transpose()?;
    let digits = puzzle.get("Stack")?.text()?.chars().filter(|c| !c.is_whitespace());
    draft(&digits.map(cell).collect::<Result<Vec<_>, Fault>>()?, limit)
}

pub(super) fn write(puzzle: &Puzzle) -> Result<String, Error> {
    let grid = puzzle.board().grid();
    if usize::from(grid.size().width()) != WIDTH
        || grid.blocks().any(|(_, colour)| colour.get() > LAST_COLOUR)
    {
        return Err(Fault::NotAStack.into());
    }
    let top = grid.blocks().map(|(cell, _)| cell.y).max().unwrap_or(0);
    let cells = (0..=top).rev().flat_map(|y| (0..WIDTH as u8).map(move |x| Cell { x, y }));
    let digits = cells.map(|cell| char::from(b'0' + grid.get(cell).map_or(0, Colour::get)));
    Ok(digits.chain(['\n']).collect())
}
