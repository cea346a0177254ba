//! A board as a picture in letters or digits, top row first, under an optional limit.

mod cells;
mod heading;
mod palette;
mod word;

use self::cells::Row;
use self::heading::Heading;
use super::text::{self, Line};
use super::{Doubt, Error, Fault, Found};
use crate::rules::{Cell, Draft, Game, Goal, Grid, Puzzle, Rules, Size};

/// Whether this is a visible mark for an empty cell.
fn is_mark(c: char) -> bool {
    matches!(c, '.' | '_' | '0')
}

/// Whether this names a colour as a letter does. Any script's letters do, and coloured squares.
fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic() || !c.is_ascii() && c.is_alphabetic() || matches!(c, '🟠'..='🟫')
}

/// Whether this letter comes after `j`, and so is none of the ten colours' own.
fn is_late_letter(c: char) -> bool {
    matches!(c, 'k'..='z' | 'K'..='Z')
}

pub(super) fn read(text: &str, game: Option<Game>) -> Result<Found, Error> {
    let lines: Vec<Line> = text::all_lines(text).collect();
    let (Heading { limit, doubtful_title }, lines) = heading::split(&lines)?;
    let rows = cells::split(lines, game)?;
    let widest = rows.iter().rev().max_by_key(|row| row.cells.len()).ok_or(Fault::Empty)?;
    let width = widest.cells.len();
    let rows = &rows[rows.iter().position(Row::has_block).unwrap_or(rows.len())..];
    let colours = palette::colours(rows)?;

    let (room, rules) = match game {
        Some(game) => (game.size(), game.rules()),
        None => implied(width, rows.len()),
    };
    if width > room.width().into() {
        let fault = Fault::TooWide { count: width, width: room.width() };
        return Err(Error::on_line(fault, widest.line));
    }
    if rows.len() > room.rows().into() {
        let fault = Fault::TooTall { count: rows.len(), rows: room.rows() };
        return Err(Error::on_line(fault, rows[0].line));
    }

    if room == Game::PanelDePon.size() {
        palette::refuse_grey(rows)?;
    }

    let mut grid = Grid::new(room);
    for (y, row) in (0..).zip(colours.iter().rev()) {
        (0..).zip(row).for_each(|(x, &colour)| grid.set(Cell { x, y }, colour));
    }
    let draft = Draft { grid, rules, goal: Some(Goal::Shortest), limit };
    let doubt = doubtful_row(lines).map(|line| (line, false));
    let doubt = doubt.or(doubtful_title.map(|line| (line, true)));
    let doubt =
        doubt.map(|(line, ignored)| Doubt { line: line.number, text: line.excerpt(), ignored });
    Ok(Found { guessed: game.is_none(), doubt, ..draft.into() })
}

/// The top row if it may be a title, or the bottom row if it may be a caption.
fn doubtful_row<'a>(rows: &[Line<'a>]) -> Option<Line<'a>> {
    let ends = [rows.split_first()?, rows.split_last()?];
    ends.into_iter().find(|(row, others)| word::is_doubtful(row, others)).map(|(row, _)| *row)
}

/// The size and rules of a grid this wide and high when no game is named: those of the game of
/// that width, or past 7 columns the nearest size that there is.
pub(super) fn implied(width: usize, height: usize) -> (Size, Rules) {
    let width = width.clamp(Size::CONTEST.width().into(), Size::MAX_WIDTH.into());
    let rows = height.clamp(Size::CONTEST.rows().into(), Size::MAX_ROWS.into());
    match Game::ALL.iter().find(|game| usize::from(game.size().width()) == width) {
        Some(game) => (game.size(), game.rules()),
        None => (Size::new(width, rows).unwrap_or(Size::CONTEST), Rules::default()),
    }
}

/// In letters, which unlike digits have one for colour 10 and are never taken for a limit.
pub(super) fn write(puzzle: &Puzzle) -> String {
    let grid = puzzle.board().grid();
    let mut text = puzzle.limit().map(|limit| format!("{}\n", limit.get())).unwrap_or_default();
    for y in (0..grid.size().rows()).rev() {
        let cell = |x| grid.get(Cell { x, y }).map_or('.', |c| char::from(b'a' + c.get() - 1));
        text.extend((0..grid.size().width()).map(cell).chain(['\n']));
    }
    text
}
