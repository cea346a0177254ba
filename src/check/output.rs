use std::fmt;

use crate::format::write_moves;
use crate::rules::{Dir, Move};
use crate::solve::{Answer, Status};

/// The characters of a stray line that are quoted back.
const QUOTED: usize = 40;

/// What a contest solution prints. It displays as the contest's output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Output {
    /// `-1`.
    NoAnswer,
    /// A line `x y g` for each move.
    Moves(Vec<Move>),
}

/// A line that has no place in an output.
pub(super) struct Stray {
    /// Its number, from 1.
    pub(super) line: usize,
    /// Its beginning.
    pub(super) text: String,
}

impl Output {
    /// The right output; none if the search did not finish.
    pub fn of(answer: &Answer) -> Option<Self> {
        answer.finished.then(|| match answer.status {
            Status::Solved => Self::Moves(answer.moves.clone()),
            _ => Self::NoAnswer,
        })
    }

    /// Reads a program's output as strictly as a judge does; none if some line is unreadable.
    pub fn from_text(text: &str) -> Option<Self> {
        let (output, stray) = Self::read(text);
        stray.is_none().then_some(output)
    }

    /// The moves; `-1` has none.
    pub fn moves(&self) -> &[Move] {
        match self {
            Self::NoAnswer => &[],
            Self::Moves(moves) => moves,
        }
    }

    /// Reads up to the first stray line. Unlike the readers in `format`, this forgives only white
    /// space, because it must not accept what a judge rejects.
    pub(super) fn read(text: &str) -> (Self, Option<Stray>) {
        let mut output = Self::Moves(Vec::new());
        for (line, text) in lines(text) {
            match (&mut output, read_move(text)) {
                (Self::Moves(moves), Some(next)) => moves.push(next),
                (Self::Moves(moves), None) if moves.is_empty() && text == "-1" => {
                    output = Self::NoAnswer;
                }
                _ => return (output, Some(Stray { line, text: quote(text) })),
            }
        }
        (output, None)
    }
}

/// The lines that are not blank, trimmed, each with its number from 1.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let text = text.trim_start_matches('\u{feff}').trim_end().trim_end_matches('\u{1a}');
    let lines = text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'));
    (1..).zip(lines.map(str::trim)).filter(|(_, text)| !text.is_empty())
}

pub(crate) fn read_move(line: &str) -> Option<Move> {
    let mut words = line.split_whitespace();
    let mut number = || {
        let plain = |word: &&str| *word == "0" || !word.starts_with(['0', '+']);
        words.next().filter(plain)?.parse().ok()
    };
    let (x, y) = (number()?, number()?);
    let dir = match words.next()? {
        "1" => Dir::Right,
        "-1" => Dir::Left,
        word => Dir::from_name(word).filter(|dir| dir.is_vertical())?,
    };
    words.next().is_none().then_some(Move { x, y, dir })
}

/// The beginning of a line, safe to show on a terminal.
fn quote(line: &str) -> String {
    let shown = |c: char| if c.is_control() && c != '\t' { '\u{fffd}' } else { c };
    let mut chars = line.chars();
    let mut text: String = chars.by_ref().take(QUOTED).map(shown).collect();
    text.extend(chars.next().map(|_| '…'));
    text
}

impl fmt::Display for Output {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoAnswer => f.write_str("-1\n"),
            Self::Moves(moves) => f.write_str(&write_moves(moves)),
        }
    }
}
