//! The contest's output: `x y g` for each move.

use super::text::{self, Line, Word};
use super::{Error, Fault};
use crate::rules::{self, Dir, MAX_MOVES, Move};

/// The moves in the contest's output. Whether they can be played is not checked.
///
/// ```
/// use mayan::format::{read_moves, write_moves};
/// assert_eq!(write_moves(&read_moves("2,1,right\r\n3 0 up")?), "2 1 1\n3 0 up\n");
/// # Ok::<(), mayan::format::Error>(())
/// ```
pub fn read_moves(text: &str) -> Result<Vec<Move>, Error> {
    read(&text::lines(&text::clean(text)?))
}

/// The contest's output for these moves, a line for each.
pub fn write_moves(moves: &[Move]) -> String {
    let line = |&Move { x, y, dir }: &Move| {
        let way = match dir {
            Dir::Right => "1",
            Dir::Left => "-1",
            Dir::Up | Dir::Down => dir.name(),
        };
        format!("{x} {y} {way}\n")
    };
    moves.iter().map(line).collect()
}

pub(super) fn one(words: &[Word]) -> Option<Move> {
    let [x, y, way] = words else { return None };
    let coordinate = |word: &Word| u8::try_from(word.number().ok()?).ok();
    let dir = match &*way.text.to_ascii_lowercase() {
        "1" | "+1" => Dir::Right,
        "-1" => Dir::Left,
        name => Dir::from_name(name)?,
    };
    Some(Move { x: coordinate(x)?, y: coordinate(y)?, dir })
}

/// The lines from the first that is no title. A title never starts with two numbers.
fn body<'a>(lines: &'a [Line<'a>]) -> &'a [Line<'a>] {
    let numbered =
        |line: &Line| matches!(&line.words()[..], [x, y, ..] if x.is_digits() && y.is_digits());
    let start = lines.iter().position(|line| !line.is_title() || numbered(line));
    &lines[start.unwrap_or(0)..]
}

/// Whether the text is meant as moves: every line is one, or some line is one and cannot be a row.
pub(super) fn recognise(lines: &[Line]) -> bool {
    let lines = body(lines);
    let is_move = |line: &Line| one(&line.words()).is_some();
    let is_no_row = |line: &Line| line.has(|c| c == '-' || c.is_ascii_alphabetic());
    let starts_with_move = lines.first().is_some_and(is_move);
    starts_with_move
        && (lines.iter().all(is_move) || lines.iter().any(|line| is_move(line) && is_no_row(line)))
}

pub(super) fn read(lines: &[Line]) -> Result<Vec<Move>, Error> {
    let mut moves = Vec::new();
    for line in body(lines) {
        for words in line.words().chunks(3) {
            let fault = || words[0].error(Fault::BadMove { found: line.excerpt() });
            moves.push(one(words).ok_or_else(fault)?);
        }
    }
    if moves.len() > MAX_MOVES {
        return Err(rules::Error::TooManyMoves { value: moves.len() }.into());
    }
    Ok(moves)
}
