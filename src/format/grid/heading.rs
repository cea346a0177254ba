//! What stands above a grid's rows: a title, and the limit.

use super::{is_letter, is_mark};
use crate::format::text::{Line, Word, is_delimiter, is_separator};
use crate::format::{Error, Fault};
use crate::rules::Limit;

/// The limit, if there is one, and the lines of the rows.
pub(super) fn split<'a>(lines: &'a [Line<'a>]) -> Result<(Option<Limit>, &'a [Line<'a>]), Error> {
    let filled: Vec<usize> = (0..lines.len()).filter(|&at| !lines[at].is_blank()).collect();
    let Some((&bottom, above)) = filled.split_last() else { return Ok((None, &[])) };
    let lines = &lines[..=bottom];
    let foreign = lines[bottom].has(|c| !c.is_ascii());
    let mut limit = None;
    for (index, &at) in above.iter().enumerate() {
        let line = &lines[at];
        if limit.is_none() {
            limit = match line.labelled_limit() {
                None => bare_limit(line, &lines[filled[index + 1]..])?,
                labelled => labelled,
            };
            if limit.is_some() {
                continue;
            }
        }
        let over_limit = limit.is_none() && is_over_limit(line, &lines[filled[index + 1]]);
        if !is_title(line, foreign) && !over_limit {
            return Ok((limit.map(|word| word.limit()).transpose()?, &lines[at..]));
        }
    }
    Ok((limit.map(|word| word.limit()).transpose()?, &lines[bottom..]))
}

/// Whether the line is a heading that no row could be mistaken for. `foreign` is whether the
/// rows themselves are drawn in other than ASCII.
fn is_title(line: &Line, foreign: bool) -> bool {
    let words = line.words();
    let is_prose = |word: &Word| {
        let letters = word.text.trim_matches(|c: char| c.is_ascii_punctuation() && !is_mark(c));
        letters.len() >= 4
            && letters.chars().all(|c| c.is_ascii_alphabetic())
            && letters.chars().any(|c| c.to_ascii_lowercase() > 'j')
    };
    let is_rule = !line.has(|c| !is_separator(c) && !matches!(c, '-' | '=' | '+' | ':' | '*'));
    let is_heading = words.len() > 1 && words[0].text.bytes().all(|byte| byte == b'#');
    let captioned = line.has(|c| matches!(c, '1'..='9' | ':' | '#' | '(' | '['));
    let too_long = words.iter().map(|word| word.text.len()).sum::<usize>() > 9;
    is_rule
        || is_heading
        || words.iter().any(is_prose) && (captioned || too_long && words.len() > 1)
        || !foreign && !line.has(|c| c == '.' || c == '_') && line.has(is_foreign_letter)
}

fn is_foreign_letter(c: char) -> bool {
    !c.is_ascii() && c.is_alphabetic() || c == '\u{fffd}'
}

/// Letters above a bare number are a title, since no grid has both.
fn is_over_limit(line: &Line, next: &Line) -> bool {
    let bare = matches!(&next.words()[..], [word] if word.is_digits() && !word.text.starts_with('0') && word.text.len() <= 2);
    line.has(is_letter) && bare || line.is_title() && next.labelled_limit().is_some()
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
    } else if line.has(is_delimiter) && !starts_blank(&rows[0]) {
        return Err(word.error(Fault::LimitOrBlock { value: word.number()? }));
    } else {
        true
    };
    Ok(is_limit.then_some(word))
}

fn starts_blank(line: &Line) -> bool {
    line.chars().next().is_some_and(|(_, c)| is_separator(c))
}
