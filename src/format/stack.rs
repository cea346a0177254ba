//! A stack: Panel Attack's way of writing a board, as digits, six to a row and top row first.

use super::error::excerpt;
use super::text::{Line, Word, is_delimiter};
use super::{Error, Fault};
use crate::rules::{Cell, Colour, Draft, Game, Goal, Grid, Limit, Puzzle};

const GAME: Game = Game::PanelDePon;
const WIDTH: usize = 6;
const LAST_COLOUR: u8 = 8;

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

/// The board in a stack's digits, which white space may part anywhere.
pub(super) fn from_digits(digits: &str, limit: Option<Limit>) -> Result<Draft, Error> {
    let cells = digits.chars().filter(|c| !c.is_whitespace()).map(cell);
    draft(&cells.collect::<Result<Vec<_>, Fault>>()?, limit)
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
