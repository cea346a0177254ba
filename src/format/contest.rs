//! The contest's input: the limit, then each column bottom-up, ending in 0.

use super::error::excerpt;
use super::text::{Line, Word};
use super::{Error, Fault, moves};
use crate::rules::{self, Cell, Draft, Game, Goal, Grid, Puzzle, Size};

/// No board has this many lines, so a longer text's first fault is among them.
const MOST_LINES: usize = 128;

/// The words of each line, from the first that is no title up to any sample output.
fn body(lines: &[Line]) -> Vec<Vec<Word>> {
    let words = |line: &Line| line.labelled_limit().map_or_else(|| line.words(), |word| vec![word]);
    let start = lines.iter().position(|line| !line.is_title() || line.labelled_limit().is_some());

    let lines = without_output(&lines[start.unwrap_or(lines.len())..]);
    lines.iter().take(MOST_LINES).map(words).collect()
}

/// Leaves out a heading with only moves or `-1` under it, as a sample copied from a judge has.
/// No column is among those lines, since a column ends in 0.
fn without_output<'a, 'b>(lines: &'a [Line<'b>]) -> &'a [Line<'b>] {
    let is_output = |line: &&Line| moves::one(&line.words()).is_some() || line.excerpt() == "-1";
    let output = lines.iter().rev().take(MOST_LINES).take_while(is_output).count();
    match &lines[..lines.len() - output] {
        [input @ .., heading] if output > 0 && heading.is_title() => input,
        _ => lines,
    }
}

fn is_zero(word: &Word) -> bool {
    word.is_digits() && word.text.bytes().all(|byte| byte == b'0')
}

fn are_numbers(words: &[Word]) -> bool {
    words.iter().all(Word::is_digits)
}

/// Whether the words are one column, as the contest writes it.
fn is_column(words: &[Word]) -> bool {
    are_numbers(words) && words.iter().position(is_zero) == Some(words.len() - 1)
}

/// Whether the text is meant as contest text. That includes text that is cut short or mistyped,
/// which could otherwise pass for a grid of some other board.
pub(super) fn recognise(lines: &[Line]) -> bool {
    match &body(lines)[..] {
        [] => false,
        [only] => is_flowed(only) && (only.len() > 1 || lines.len() == 1),
        [first, rest @ ..] if first.len() == 1 => {
            if lines.iter().take(MOST_LINES).any(|line| line.labelled_limit().is_some()) {
                // With a label, a limit can stand above a grid of separated digits.
                return rest.iter().all(|words| is_column(words));
            }
            // A block that stands on others, in a grid with no mark for its empty cells.
            let is_top_block = rest.iter().any(|words| words[0].column < first[0].column)
                && !rest.iter().flatten().any(is_zero);
            first[0].is_digits() && are_column_lines(rest) && !is_top_block
                || has_columns(&first[0], rest)
        }
        // The columns without their limit; a grid's rows would be of one length.
        all => {
            all.len() == usize::from(Size::CONTEST.width())
                && all.iter().all(|words| is_column(words))
                && all.iter().any(|words| words.len() != all[0].len())
        }
    }
}

/// Whether one line is a whole puzzle or the start of one. With more words than a row has cells,
/// it may be mistyped too.
fn is_flowed(words: &[Word]) -> bool {
    let long = words.len() > Size::MAX_WIDTH.into();
    words[0].is_digits() && words[0].text.len() <= 2 && (long || are_numbers(words))
}

/// Whether each line is `0` or several numbers. The last may be cut after its first colour.
fn are_column_lines(lines: &[Vec<Word>]) -> bool {
    lines.iter().enumerate().all(|(index, words)| match &words[..] {
        [word] if word.text == "0" => true,
        [word] => index + 1 == lines.len() && word.column == 1 && word.colour().is_ok(),
        several => are_numbers(several),
    })
}

/// Whether some line is plainly a column, whatever is wrong with the others or with the limit.
fn has_columns(limit: &Word, lines: &[Vec<Word>]) -> bool {
    let columns = lines.iter().filter(|words| words.len() > 1 && is_column(words)).count();
    let could_be_row = limit.text.starts_with('.') || limit.text.starts_with('_');
    columns > 0 && !could_be_row
}

pub(super) fn read(lines: &[Line], game: Option<Game>) -> Result<Draft, Error> {
    let game = game.unwrap_or(Game::Mayan);
    let mut body = body(lines);
    let Some(first) = body.first_mut() else {
        return Err(Error::on_line(Fault::NoLimitLine, lines[0].number));
    };
    let limit = first.remove(0);
    if body[0].is_empty() {
        body.remove(0);
    } else if body.len() > 1 {
        return Err(Error::on_line(Fault::NoLimitLine, limit.line));
    }
    let mut last_line = limit.line;
    let limit = Some(limit.limit()?);
    let columns: Vec<&[Word]> = match &body[..] {
        [all] => all.split_inclusive(is_zero).collect(),
        _ => body.iter().map(Vec::as_slice).collect(),
    };

    let mut grid = Grid::new(game.size());
    let width = game.size().width();
    for (x, words) in (0..width).zip(&columns) {
        read_column(&mut grid, x, words)?;
        last_line = words[0].line;
    }
    match columns.get(usize::from(width)) {
        Some(words) => return Err(left_over(&words[0], width - 1)),
        None if columns.len() < width.into() => {
            let fault = Fault::TooFewColumns { count: columns.len(), width };
            return Err(Error::on_line(fault, last_line));
        }
        None => {}
    }
    let goal = if game == Game::Mayan { Goal::Exact } else { Goal::Shortest };
    Ok(Draft { grid, rules: game.rules(), goal: Some(goal), limit })
}

fn read_column(grid: &mut Grid, x: u8, words: &[Word]) -> Result<(), Error> {
    let blocks = words.iter().position(is_zero).unwrap_or(words.len());
    let rows = grid.size().rows();
    for (y, word) in (0..).zip(&words[..blocks]) {
        let colour = word.colour()?;
        if y == rows {
            return Err(word.error(rules::Error::ColumnTooTall { x, blocks, rows }));
        }
        grid.set(Cell { x, y }, Some(colour));
    }
    match &words[blocks..] {
        [] => Err(Error::on_line(Fault::MissingZero { x }, words[0].line)),
        [_, extra, ..] => Err(left_over(extra, x)),
        [_] => Ok(()),
    }
}

fn left_over(word: &Word, x: u8) -> Error {
    word.error(Fault::LeftOver { found: excerpt(&word.text), x })
}

pub(super) fn write(puzzle: &Puzzle) -> Result<String, Error> {
    let limit = puzzle.limit().ok_or(rules::Error::MissingLimit)?;
    let (width, height) = (puzzle.board().size().width(), puzzle.board().grid().height());
    // The text does not say its size, so it can only be read as the board of a game.
    if !Game::ALL.iter().any(|game| game.size().width() == width && game.size().rows() >= height) {
        return Err(Fault::WrongSize { width, height }.into());
    }
    let mut text = format!("{}\n", limit.get());
    for column in puzzle.board().columns() {
        column.iter().for_each(|colour| text += &format!("{colour} "));
        text += "0\n";
    }
    Ok(text)
}
