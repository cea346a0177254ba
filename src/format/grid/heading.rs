//! What stands above a grid's rows: a title, and the limit.

use super::{cells, is_late_letter, is_letter, is_mark, word};
use crate::format::text::{Line, Word, is_delimiter, is_separator};
use crate::format::{Error, Fault};
use crate::rules::Limit;

#[derive(Default)]
pub(super) struct Heading<'a> {
    pub(super) limit: Option<Limit>,
    /// The line right above the rows, if it was taken for a title but could be a row.
    pub(super) doubtful_title: Option<Line<'a>>,
}

/// The heading, and the lines of the rows.
pub(super) fn split<'a>(lines: &'a [Line<'a>]) -> Result<(Heading<'a>, &'a [Line<'a>]), Error> {
    let bottom = lines.iter().rposition(|line| !line.is_blank()).unwrap_or(0);
    let mut rest = skip_blank(&lines[..=bottom]);
    let foreign = lines[bottom].has(|c| !c.is_ascii()) && rest.iter().any(is_dotted);
    let under_words = under_words(rest);
    let first_field = first_field(rest);
    let (mut heading, mut titled) = (Heading::default(), false);
    while let [line, below @ ..] = rest {
        let below = skip_blank(below);
        let wants_limit = heading.limit.is_none();
        // A number alone is a row of one or two blocks, unless a title announces more.
        let limit = match line.labelled_limit() {
            None if wants_limit && (titled || !below.is_empty()) => bare_limit(line, below)?,
            labelled => labelled.filter(|_| wants_limit),
        };
        let over_limit = wants_limit && below.len() > 1 && is_over_limit(line, &below[0]);
        let in_table = first_field.filter(|_| line.has(is_delimiter));
        if let Some(word) = limit {
            heading = Heading { limit: Some(word.limit()?), doubtful_title: None };
        } else if is_drawn(line) || in_table.is_some_and(|first| is_table_row(line, first)) {
            return Ok((heading, rest));
        } else if is_title(line, foreign) || over_limit || rest.len() > under_words {
            // A word in a table's first field could as well be a mistake in its top row.
            let is_word = line.has(is_letter) && line.words()[0].text != "sep=";
            (titled, heading.doubtful_title) = (true, in_table.filter(|_| is_word).map(|_| *line));
        } else if !below.is_empty() && word::is_title(line, below) {
            (titled, heading.doubtful_title) = (true, Some(*line));
        } else {
            return Ok((heading, rest));
        }
        rest = below;
    }
    Err(Fault::NoBoard.into())
}

/// If the rows are a table, the field where the board starts. Only where empty cells have a mark
/// can there be a margin before it.
fn first_field(lines: &[Line]) -> Option<usize> {
    let bottom = lines.last().filter(|bottom| bottom.has(is_delimiter))?;
    let marked = lines.iter().any(|line| line.has(is_mark) && is_drawn(line));
    let margin = cells::fields(bottom).iter().position(|field| !field.text.is_empty());
    Some(margin.filter(|_| marked).unwrap_or(0))
}

/// Whether a line of a table is a row, whatever words it has. A title starts in the first field.
fn is_table_row(line: &Line, first_field: usize) -> bool {
    let fields = cells::fields(line);
    let first = fields.iter().enumerate().find(|(_, field)| !field.text.is_empty());
    let is_rule = !line.has(char::is_alphanumeric);
    !is_rule && first.is_some_and(|(at, field)| at > first_field || is_cell(field))
}

fn is_cell(word: &Word) -> bool {
    matches!(word.text.as_bytes(), [b'.' | b'_' | b'0'..=b'9' | b'a'..=b'j'])
}

fn skip_blank<'a>(lines: &'a [Line<'a>]) -> &'a [Line<'a>] {
    &lines[lines.iter().position(|line| !line.is_blank()).unwrap_or(lines.len())..]
}

/// Whether the line has cells, so that a word in it is a mistake in a row and makes no title.
fn is_drawn(line: &Line) -> bool {
    let words = line.words();
    words.iter().filter(|word| is_cell(word)).count() >= 3
        || words
            .first()
            .is_some_and(|word| word.text.starts_with("..") || word.text.starts_with("00"))
}

fn is_dotted(line: &Line) -> bool {
    line.has(|c| c == '.' || c == '_')
}

/// Whether the line is a heading that no row could be mistaken for. `foreign` is whether the
/// rows themselves are drawn in other than ASCII.
fn is_title(line: &Line, foreign: bool) -> bool {
    let words = line.words();
    let is_rule = !line.has(|c| !is_separator(c) && !matches!(c, '-' | '=' | '+' | ':' | '*'));
    let is_heading = words.len() > 1 && words[0].text.bytes().all(|byte| byte == b'#');
    let captioned = line.has(|c| matches!(c, '1'..='9' | ':' | '#' | '(' | '['));
    let too_long = words.iter().map(|word| word.text.len()).sum::<usize>() > 9;
    // Excel's way of naming the delimiter.
    let names_delimiter = words[0].text == "sep=";
    is_rule
        || is_heading
        || names_delimiter
        || words.iter().any(is_prose) && (captioned || too_long && words.len() > 1)
        || !foreign && !is_dotted(line) && line.has(is_foreign_letter)
}

/// Whether it is a word of some length with a letter that is no colour's own.
fn is_prose(word: &Word) -> bool {
    let letters = word.text.trim_matches(|c: char| c.is_ascii_punctuation() && !is_mark(c));
    letters.len() >= 4
        && letters.bytes().all(|byte| byte.is_ascii_alphabetic())
        && letters.chars().any(is_late_letter)
}

/// How many lines lie under a title in plain words; all, if there is none. It is known for one by
/// rows under it that are drawn with marks or digits, and with no letter past `j`.
fn under_words(lines: &[Line]) -> usize {
    let is_marked = |row: &Line| row.has(|c| is_mark(c) || c.is_ascii_digit());
    match lines.iter().rposition(|line| line.has(is_late_letter)).map(|last| &lines[last..]) {
        Some([last, rows @ ..])
            if last.words().iter().any(is_prose) && rows.iter().any(is_marked) =>
        {
            rows.len()
        }
        _ => lines.len(),
    }
}

fn is_foreign_letter(c: char) -> bool {
    !c.is_ascii() && c.is_alphabetic() || c == '\u{fffd}'
}

/// Letters above a bare number are a title, since no grid has both.
fn is_over_limit(line: &Line, next: &Line) -> bool {
    let is_bare = |word: &Word| word.limit().is_ok() && !word.text.starts_with('0');
    line.has(is_letter) && matches!(&next.words()[..], [word] if is_bare(word))
        || line.is_title() && next.labelled_limit().is_some()
}

/// The line's number, if it is alone there and is not the top row of a grid of digits.
fn bare_limit(line: &Line, rows: &[Line]) -> Result<Option<Word>, Error> {
    let Ok([word]) = <[Word; 1]>::try_from(line.words()) else { return Ok(None) };
    if !word.is_digits() || word.text.len() > 1 && word.text.starts_with('0') {
        return Ok(None);
    }
    let is_limit = if rows.iter().any(|row| row.has(is_letter)) {
        true
    } else if word.text.len() > 2 {
        false
    } else if rows.iter().any(|row| row.has(is_mark)) {
        true
    } else if starts_blank(line) {
        false
    } else if line.has(is_delimiter) && rows.first().is_some_and(|row| !starts_blank(row)) {
        return Err(word.error(Fault::LimitOrBlock { value: word.number()? }));
    } else {
        true
    };
    Ok(is_limit.then_some(word))
}

fn starts_blank(line: &Line) -> bool {
    line.chars().next().is_some_and(|(_, c)| is_separator(c))
}
