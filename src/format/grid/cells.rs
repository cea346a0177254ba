//! From a grid's lines to its cells, which may be parted by delimiters, by spaces or not at all.

use super::is_mark;
use crate::format::text::{Line, Word, is_delimiter};
use crate::format::{Error, Fault};
use crate::rules::{Game, Size};

/// Far more than fit on any board. Stopping here keeps a long text from becoming a great many cells.
const MOST_CELLS: usize = 256;

/// One row's cells. An empty cell is a mark, or no text at all.
pub(super) struct Row {
    pub(super) line: usize,
    pub(super) cells: Vec<Word>,
}

impl Row {
    pub(super) fn has_block(&self) -> bool {
        !self.cells.iter().all(is_empty)
    }
}

pub(super) fn is_empty(cell: &Word) -> bool {
    cell.text.len() <= 1 && cell.text.chars().all(is_mark)
}

/// The rows, top first. The first line and the last are not blank.
pub(super) fn split(lines: &[Line], game: Option<Game>) -> Result<Vec<Row>, Error> {
    let marked = lines.iter().any(|line| line.has(is_mark));
    let lines = rows(lines, marked);
    check_size(&lines)?;
    let each = |cells: &dyn Fn(&Line) -> Vec<Word>| -> Vec<Row> {
        lines.iter().map(|line| Row { line: line.number, cells: cells(line) }).collect()
    };

    if !marked && lines.iter().all(|line| framed(line).is_some()) {
        return Ok(each(&|line| framed(line).unwrap_or_default()));
    }
    if lines.iter().any(|line| line.has(is_delimiter)) {
        let mut rows = each(&fields);
        // Tabs or commas may also just indent or end rows that are drawn in some other way.
        let is_whole_row = |row: &Row| {
            let mut filled = row.cells.iter().filter(|cell| !cell.text.is_empty());
            matches!((filled.next(), filled.next()), (Some(only), None) if only.text.len() > 2)
        };
        if !marked || !rows.iter().all(is_whole_row) {
            trim_margins(&mut rows);
            return Ok(rows);
        }
    }
    if marked {
        let separated = lines.iter().any(|line| line.words().len() > 1);
        return Ok(each(&|line| words(line, separated)));
    }
    let mut rows = each(&characters);
    let mut width = padded_width(&lines, &rows);
    // Blocks in every other place, over more than the board's width, are parted by spaces.
    let widest = game.unwrap_or(Game::MoveTheBox).size().width().into();
    if (rows.iter().any(|row| row.cells.len() > widest) || width == 2 * widest - 1)
        && rows.iter().all(|row| row.cells.iter().skip(1).step_by(2).all(is_empty))
    {
        rows.iter_mut().for_each(|row| row.cells = row.cells.drain(..).step_by(2).collect());
        width = width.div_ceil(2);
    }
    // Past the widest game, two spaces may be Markdown's line break. More say nothing of the width.
    let width = if width <= widest + 2 { width.min(widest) } else { 0 };
    if let Some(row) = rows.last_mut().filter(|row| row.cells.len() < width) {
        row.cells.resize(width, Word { line: row.line, column: width, text: String::new() });
    }
    Ok(rows)
}

/// The length to which spaces fill up every row, or 0 if they do not. Such spaces are empty cells,
/// and show the board's width. The last row may have lost its own, as the end of a text often does.
fn padded_width(lines: &[Line], rows: &[Row]) -> usize {
    let lengths = lines.iter().zip(rows).map(|(line, row)| (line.chars().count(), row.cells.len()));
    let lengths: Vec<(usize, usize)> = lengths.filter(|&(_, drawn)| drawn > 0).collect();
    let [(width, first_drawn), ..] = lengths[..] else { return 0 };
    let is_padded = |(index, &(length, drawn)): (usize, &(usize, usize))| {
        length == width || index + 1 == lengths.len() && length == drawn
    };
    // Beside full rows of a game's width, spaces are only what an editor or Markdown left there.
    let is_full = |row: &Row| row.cells.len() == first_drawn && !row.cells.iter().any(is_empty);
    let is_whole = first_drawn >= Size::CONTEST.width().into() && rows.iter().all(is_full);
    if lengths.iter().enumerate().all(is_padded) && !is_whole { width } else { 0 }
}

/// The lines that are rows. Where spaces are empty cells, a blank line is an empty row, unless
/// the whole text is double-spaced.
fn rows<'a>(lines: &[Line<'a>], marked: bool) -> Vec<Line<'a>> {
    let double_spaced = lines.len() > 3 && lines.iter().skip(1).step_by(2).all(Line::is_blank);
    let delimited = lines.iter().any(|line| line.has(is_delimiter));
    let is_border = |line: &Line| !line.has(|c| !matches!(c, '-' | '=' | '+' | ':' | '|' | ' '));
    let is_row = |line: &&Line| match line.is_blank() {
        true => !marked && !double_spaced && (!delimited || line.has(is_delimiter)),
        false => !is_border(line),
    };
    lines.iter().filter(is_row).copied().collect()
}

fn check_size(lines: &[Line]) -> Result<(), Error> {
    if lines.len() > MOST_CELLS {
        let fault = Fault::TooTall { count: lines.len(), rows: Size::MAX_ROWS };
        return Err(Error::on_line(fault, lines[0].number));
    }
    for line in lines {
        let count = line.chars().enumerate().filter(|&(_, (_, c))| c != ' ').last();
        if let Some((last @ MOST_CELLS.., _)) = count {
            let fault = Fault::TooWide { count: last + 1, width: Size::MAX_WIDTH };
            return Err(Error::on_line(fault, line.number));
        }
    }
    Ok(())
}

/// What stands between delimiters, even if that is nothing. Bars at both ends are a frame.
pub(super) fn fields(line: &Line) -> Vec<Word> {
    let field = |column| Word { line: line.number, column, text: String::new() };
    let mut fields = vec![field(1)];
    for (column, c) in line.chars() {
        match fields.last_mut() {
            Some(last) if !is_delimiter(c) => match (c, last.text.is_empty()) {
                (' ', true) => last.column = column + 1,
                _ => last.text.push(c),
            },
            _ => fields.push(field(column + 1)),
        }
    }
    fields.iter_mut().for_each(|field| field.text.truncate(field.text.trim_end().len()));
    let mut visible = line.chars().map(|(_, c)| c).filter(|&c| c != ' ');
    if (visible.next(), visible.last()) == (Some('|'), Some('|')) {
        fields.pop();
        fields.remove(0);
    }
    fields
}

/// Where empty cells have a mark, fields that are blank in every row lie outside the board.
fn trim_margins(rows: &mut [Row]) {
    let is_filled = |cell: &Word| !cell.text.is_empty();
    if !rows.iter().flat_map(|row| &row.cells).any(|cell| is_filled(cell) && is_empty(cell)) {
        return;
    }
    let left = rows.iter().filter_map(|row| row.cells.iter().position(is_filled)).min();
    for row in rows {
        row.cells.truncate(row.cells.iter().rposition(is_filled).map_or(0, |last| last + 1));
        row.cells.drain(..left.unwrap_or(0).min(row.cells.len()));
    }
}

/// A cell for each character, or in a `separated` grid for each word that has no marks.
fn words(line: &Line, separated: bool) -> Vec<Word> {
    let mut cells = Vec::new();
    for word in line.words() {
        if separated && !word.text.starts_with('0') && !word.text.contains(['.', '_']) {
            cells.push(word);
        } else {
            let chars = (word.column..).zip(word.text.chars());
            cells.extend(chars.map(|(column, c)| Word { line: word.line, column, text: c.into() }));
        }
    }
    cells
}

/// A cell for each character between two bars, if the line is no more than that.
fn framed(line: &Line) -> Option<Vec<Word>> {
    let cells = characters(line);
    let mut parts = cells.split(|cell| cell.text == "|");
    match (parts.next()?, parts.next()?, parts.next()?, parts.next()) {
        (indent, inside, [], None) if indent.iter().all(is_empty) => Some(inside.to_vec()),
        _ => None,
    }
}

/// A cell for each character, spaces too, as far as the last block.
fn characters(line: &Line) -> Vec<Word> {
    let text = |c| if c == ' ' { String::new() } else { String::from(c) };
    let cell = |(column, c)| Word { line: line.number, column, text: text(c) };
    let mut cells: Vec<Word> = line.chars().take(MOST_CELLS).map(cell).collect();
    cells.truncate(cells.iter().rposition(|cell| !is_empty(cell)).map_or(0, |last| last + 1));
    cells
}
