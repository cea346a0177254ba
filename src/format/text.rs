//! Text as people have it, made plain: one kind of line break, of space and of digit.

use super::error::excerpt;
use super::{Error, Fault};
use crate::rules::{self, Colour, Limit};

/// The most bytes of text that one puzzle may take: 1 MiB.
pub const MAX_TEXT: usize = 1 << 20;

/// The text with `\n` for every line break, and without the marks that files and Markdown put
/// around it. Every line keeps its number.
pub(crate) fn clean(text: &str) -> Result<String, Error> {
    if text.len() > MAX_TEXT {
        return Err(Fault::TooLarge.into());
    }
    let text = text.trim_start_matches('\u{feff}');
    let text = text.trim_end_matches(['\x1a', '\0', '\r', '\n']);
    let mut plain = String::with_capacity(text.len());
    let mut rest = text.chars().peekable();
    while let Some(c) = rest.next() {
        match c {
            '\r' if rest.peek() == Some(&'\n') => {}
            '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => plain.push('\n'),
            _ => plain.push(c),
        }
    }
    Ok(unfence(plain))
}

/// Only the second half of [`clean`], for JSON whose strings must stay as they are.
pub(crate) fn unwrap(text: &str) -> Result<String, Error> {
    if text.len() > MAX_TEXT {
        return Err(Fault::TooLarge.into());
    }
    let file = text.trim_end_matches(['\r', '\n']).strip_suffix(['\x1a', '\0']).unwrap_or(text);
    Ok(unfence(file.trim_end_matches(['\x1a', '\0']).to_owned()))
}

/// Blanks Markdown's fence lines and, around a single fenced block, the prose.
fn unfence(text: String) -> String {
    let fences = text.split('\n').filter(|line| is_fence(line)).count();
    if fences == 0 {
        return text;
    }
    let mut kept = String::with_capacity(text.len());
    let mut inside = false;
    for text in text.split('\n') {
        let line = Line { number: 0, offset: 0, text };
        if is_fence(text) {
            inside = !inside;
        } else if inside || fences != 2 || !line.is_title() || line.labelled_limit().is_some() {
            kept.push_str(text);
        }
        kept.push('\n');
    }
    kept
}

fn is_fence(line: &str) -> bool {
    let line = line.trim_start_matches('\u{feff}').trim();
    let language = line.trim_start_matches(['`', '~']);
    line.len() - language.len() >= 3
        && language.trim().chars().all(|c| c.is_ascii_alphabetic() || c == '+')
}

/// The ASCII character that this one stands for; none if it is invisible.
pub(super) fn plain(c: char) -> Option<char> {
    match c {
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - 0xfee0),
        '\u{2010}'..='\u{2014}' | '\u{2212}' => Some('-'),
        '“' | '”' => Some('"'),
        '、' => Some(','),
        '。' => Some('.'),
        '\t' | '\n' => Some(c),
        _ if c.is_whitespace() => Some(' '),
        _ => Some(c),
    }
}

/// Whether this parts the cells of a spreadsheet or a table.
pub(super) fn is_delimiter(c: char) -> bool {
    matches!(c, '\t' | ',' | ';' | '|')
}

pub(super) fn is_separator(c: char) -> bool {
    c == ' ' || is_delimiter(c)
}

/// The lines of a cleaned text, blank ones too. A literal `\n` or a backtick also ends a line.
pub(super) fn all_lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    (1..).zip(text.split('\n')).flat_map(|(number, whole)| {
        let mut rest = Some(unquoted(Line { number, offset: 0, text: whole }));
        std::iter::from_fn(move || {
            let line = rest.take()?;
            let Some((end, mark)) = written_break(line.text) else { return Some(line) };
            let (text, after) = (&line.text[..end], &line.text[end + mark..]);
            let offset = line.offset + text.chars().count() + mark;
            rest = Some(Line { number, offset, text: after }).filter(|rest| !rest.is_blank());
            Some(Line { text, ..line })
        })
    })
}

/// The inside of a line that is one string of source code, such as `"  bab  ",`, or of inline code.
fn unquoted(line: Line) -> Line {
    let code = line.text.trim();
    let code = code.strip_suffix(',').unwrap_or(code);
    let inside = ['"', '\'', '`'].into_iter().find_map(|quote| {
        let inside = code.strip_prefix(quote)?.strip_suffix(quote)?;
        // A shorter one is a spreadsheet's cell.
        (inside.len() > 2 && !inside.contains(quote)).then_some(inside)
    });
    let indent = line.text.chars().take_while(|c| c.is_whitespace()).count();
    inside.map_or(line, |text| Line { text, offset: indent + 1, ..line })
}

/// Where the first line break that is written out stands, and its length.
fn written_break(text: &str) -> Option<(usize, usize)> {
    (0..text.len()).find_map(|at| match text.as_bytes()[at..] {
        [b'`', ..] => Some((at, 1)),
        [b'\\', b'n', ..] => Some((at, 2)),
        [b'\\', b'r', b'\\', b'n', ..] => Some((at, 4)),
        _ => None,
    })
}

/// The lines of a cleaned text that hold more than separators.
pub(crate) fn lines(text: &str) -> Vec<Line<'_>> {
    all_lines(text).filter(|line| !line.is_blank()).collect()
}

/// One line, and where it stands.
#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    /// Its number, from 1.
    pub(crate) number: usize,
    /// The characters before it, if it starts at a written break.
    offset: usize,
    text: &'a str,
}

impl Line<'_> {
    /// Its plain characters, each with its column. Quotes, which spreadsheets and source code put
    /// around cells and rows, are left out.
    pub(super) fn chars(&self) -> impl Iterator<Item = (usize, char)> {
        let numbered = (self.offset + 1..).zip(self.text.chars());
        numbered.filter_map(|(column, c)| Some((column, plain(c).filter(|&c| c != '"')?)))
    }

    pub(super) fn has(&self, wanted: fn(char) -> bool) -> bool {
        self.chars().any(|(_, c)| wanted(c))
    }

    pub(super) fn is_blank(&self) -> bool {
        !self.has(|c| !is_separator(c))
    }

    /// What stands between its separators.
    pub(crate) fn words(&self) -> Vec<Word> {
        let mut words: Vec<Word> = Vec::new();
        let mut within = false;
        for (column, c) in self.chars() {
            match words.last_mut() {
                _ if is_separator(c) => {}
                Some(word) if within => word.text.push(c),
                _ => words.push(Word { line: self.number, column, text: c.into() }),
            }
            within = !is_separator(c);
        }
        words
    }

    /// Whether it could be a heading above lines of numbers, or the rule under one.
    pub(crate) fn is_title(&self) -> bool {
        self.has(|c| c.is_ascii_alphabetic() || c == '#' || !c.is_ascii())
            || !self.has(|c| c.is_ascii_digit() || matches!(c, '.' | '_'))
    }

    /// The number in a line such as `3 moves`, `limit: 3` or `3步`.
    pub(super) fn labelled_limit(&self) -> Option<Word> {
        const LABELS: [&str; 9] =
            ["move", "moves", "step", "steps", "limit", "inmoves", "步", "步数", "n="];
        let mut label = String::new();
        let mut number = Word { line: self.number, column: 0, text: String::new() };
        for (column, c) in self.chars() {
            if c.is_ascii_digit() {
                if number.text.is_empty() {
                    number.column = column;
                } else if column != number.column + number.text.len() {
                    return None;
                }
                number.text.push(c);
            } else if !is_separator(c) && !matches!(c, ':' | '#' | '(' | ')') {
                label.push(c.to_ascii_lowercase());
            }
        }
        let known = LABELS.contains(&&*label) || LABELS.contains(&label.trim_end_matches('='));
        (known && !number.text.is_empty()).then_some(number)
    }

    pub(super) fn excerpt(&self) -> String {
        excerpt(self.text.trim())
    }
}

/// A piece of a line, and where it starts.
#[derive(Clone)]
pub(crate) struct Word {
    pub(crate) line: usize,
    pub(crate) column: usize,
    pub(crate) text: String,
}

impl Word {
    pub(crate) fn is_digits(&self) -> bool {
        !self.text.is_empty() && self.text.bytes().all(|byte| byte.is_ascii_digit())
    }

    /// Its value, if it is digits alone. The range is the same on every platform.
    pub(crate) fn number(&self) -> Result<usize, Error> {
        let value = self.text.parse::<u32>().ok().filter(|_| self.is_digits());
        let fault = || self.error(Fault::NotANumber { found: excerpt(&self.text) });
        value.map(|value| value as usize).ok_or_else(fault)
    }

    pub(super) fn limit(&self) -> Result<Limit, Error> {
        Limit::new(self.number()?).map_err(|error| self.error(error))
    }

    pub(super) fn colour(&self) -> Result<Colour, Error> {
        let value = self.number()?;
        let colour = u8::try_from(value).ok().and_then(|number| Colour::new(number).ok());
        colour.ok_or_else(|| self.error(rules::Error::BadColour { value }))
    }

    pub(crate) fn error(&self, fault: impl Into<Error>) -> Error {
        Error::at(fault, self.line, self.column)
    }
}
