use std::fmt;

use serde::Serialize;

use crate::rules;

/// A [`Fault`] and where it is. It serialises as the fault's `code` and fields, with `line`,
/// `column` and `field` where they apply.
///
/// ```
/// use mayan::format::{Options, parse};
/// let error = parse("1\n1 0\n1 0\n0\n11 0\n0\n", Options::default()).unwrap_err();
/// assert_eq!(error.line(), Some(5));
/// assert_eq!(error.to_string(), "line 5, column 1: colours go from 1 to 10, not 11");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Error(Box<Located>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct Located {
    #[serde(flatten)]
    fault: Fault,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    field: Option<String>,
}

impl Error {
    /// What is wrong.
    pub fn fault(&self) -> &Fault {
        &self.0.fault
    }

    /// The line at fault, from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.line
    }

    /// The character at fault in that line, from 1.
    pub fn column(&self) -> Option<usize> {
        self.0.column
    }

    /// The JSON value at fault, such as `columns[2][0]`.
    pub fn field(&self) -> Option<&str> {
        self.0.field.as_deref()
    }

    pub(crate) fn on_line(fault: impl Into<Self>, line: usize) -> Self {
        let mut error = fault.into();
        error.0.line = Some(line);
        error
    }

    pub(crate) fn at(fault: impl Into<Self>, line: usize, column: usize) -> Self {
        let mut error = Self::on_line(fault, line);
        error.0.column = Some(column);
        error
    }

    pub(crate) fn under(mut self, path: &str) -> Self {
        self.0.field = (!path.is_empty()).then(|| path.to_owned());
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.field(), self.line(), self.column()) {
            (Some(path), ..) => write!(f, "{path}: ")?,
            (_, Some(line), Some(column)) => write!(f, "line {line}, column {column}: ")?,
            (_, Some(line), None) => write!(f, "line {line}: ")?,
            _ => {}
        }
        self.fault().fmt(f)
    }
}

impl std::error::Error for Error {}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self(Box::new(Located { fault, line: None, column: None, field: None }))
    }
}

impl From<rules::Error> for Error {
    fn from(error: rules::Error) -> Self {
        Fault::Rules(error).into()
    }
}

/// What keeps a text from being read or written.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "wasm", tsify(rename = "FormatFault"))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Fault {
    /// Past [`MAX_TEXT`](super::MAX_TEXT).
    #[error("the text is longer than the limit of 1 MiB")]
    TooLarge,
    /// Nothing but white space.
    #[error("the text is empty")]
    Empty,
    /// A title or a limit with nothing under it.
    #[error("there is no board in the text")]
    NoBoard,
    /// Bytes with a NUL among them, such as a picture's.
    #[error("this is not a text file")]
    NotText,
    /// Moves, where a puzzle is needed.
    #[error("this is a list of moves, not a puzzle")]
    MovesOnly,
    /// The contest's output for no answer.
    #[error("-1 is a program's output, not a puzzle or a list of moves")]
    NoAnswerOnly,
    /// A set, where one puzzle is needed.
    #[error("this is a set of {count} puzzles, not one puzzle")]
    SeveralPuzzles {
        /// How many it holds.
        count: usize,
    },
    /// A pack, where a puzzle is needed.
    #[error("this is a pack of levels, not one puzzle")]
    IsPack,
    /// Anything else, where a pack is needed.
    #[error("this is not a pack of levels")]
    NotAPack,
    /// A pack in a version of the format that this one does not know.
    #[error("the pack was made by a newer version of Mayan")]
    NewerPack,

    /// Broken JSON.
    #[error("this is not valid JSON: expected {expected}")]
    BadJson {
        /// What would be valid there.
        expected: &'static str,
    },
    /// Lists and objects inside one another past the limit.
    #[error("lists and objects nest deeper than the limit of 32")]
    TooDeep,
    /// A key that has no meaning.
    #[error("unknown key \"{key}\"; the keys are {known}")]
    UnknownKey {
        /// The key.
        key: String,
        /// The keys that have one.
        known: String,
    },
    /// A key that is needed.
    #[error("the key \"{key}\" is missing")]
    MissingKey {
        /// The key.
        key: &'static str,
    },
    /// A key given twice.
    #[error("the key \"{key}\" is given twice")]
    DuplicateKey {
        /// The key.
        key: &'static str,
    },
    /// A value of the wrong type or range.
    #[error("expected {expected}, not {found}")]
    BadValue {
        /// What would be valid there.
        expected: String,
        /// What is there.
        found: String,
    },
    /// A replay step past the last move.
    #[error("the step is {value}, but there are only {count} moves")]
    BadStep {
        /// The step.
        value: usize,
        /// The number of moves.
        count: usize,
    },

    /// A link that fails its checksum.
    #[error("the link is damaged: it was cut short or mistyped")]
    DamagedLink,
    /// A sound link in a format that this version does not know.
    #[error("the link was made by a newer version of Mayan")]
    NewerLink,

    /// A word where a number belongs.
    #[error("expected a whole number from 0, not \"{found}\"")]
    NotANumber {
        /// The word.
        found: String,
    },
    /// Contest text that starts with a column.
    #[error("contest text starts with the number of moves, on a line of its own")]
    NoLimitLine,
    /// Contest text that ends early.
    #[error("the text ends after {count} of its {width} columns")]
    TooFewColumns {
        /// The columns that are there.
        count: usize,
        /// The columns needed.
        width: u8,
    },
    /// A column of contest text without its end mark.
    #[error("column {x} does not end in 0")]
    MissingZero {
        /// The column.
        x: u8,
    },
    /// Something after the end of a column or of the board.
    #[error("\"{found}\" is left over after column {x}")]
    LeftOver {
        /// The first word too many.
        found: String,
        /// The column that it follows.
        x: u8,
    },

    /// Something in a grid or a stack that is neither a block nor a gap.
    #[error("\"{found}\" is not a colour or an empty cell")]
    BadCell {
        /// What is there.
        found: String,
    },
    /// A grid with blocks in both letters and digits.
    #[error("the grid mixes letters and digits, so the colour of \"{found}\" is unclear")]
    MixedCells {
        /// The first block of the other kind.
        found: String,
    },
    /// A grid with more than ten letters.
    #[error("\"{found}\" would be an eleventh colour, and the limit is 10")]
    TooManyColours {
        /// The eleventh.
        found: String,
    },
    /// A grid wider than its game, or than any board.
    #[error("the row has {count} cells, but the board has at most {width} columns")]
    TooWide {
        /// The row's cells.
        count: usize,
        /// The most that fit.
        width: u8,
    },
    /// A grid or a stack taller than its game, or than any board.
    #[error("the blocks stand {count} rows high, but the board has at most {rows} rows")]
    TooTall {
        /// The rows from the bottom to the highest block.
        count: usize,
        /// The most that fit.
        rows: u8,
    },
    /// A first line that could be either the limit or a row.
    #[error(
        "{value} could be the limit or a block: write \"{value} moves\", or 0 in the empty cells"
    )]
    LimitOrBlock {
        /// The number.
        value: usize,
    },
    /// Digits whose short top row could lie either left or right.
    #[error("this could be a grid or a stack, which put a short top row on opposite sides")]
    GridOrStack,

    /// A line that is not a move.
    #[error("a move is \"x y g\", with g one of 1, -1, up and down, not \"{found}\"")]
    BadMove {
        /// What is there.
        found: String,
    },

    /// A Panel Attack puzzle that is not about clearing the board in some moves.
    #[error("only puzzles of the type \"moves\" can be played, not \"{found}\"")]
    PuzzleType {
        /// Its type.
        found: String,
    },
    /// A stack with a garbage block.
    #[error("it has garbage blocks, which these rules do not have")]
    GarbageBlock,
    /// Panel de Pon in digits, with a 9.
    #[error("it has a grey block (9), which never matches")]
    GreyBlock,
    /// A file with more puzzles than the limit.
    #[error("a file holds at most 5000 puzzles")]
    TooManyPuzzles,
    /// A board that no stack can describe.
    #[error("a stack has 6 columns and the colours 1 to 8")]
    NotAStack,
    /// A board that, written in this format, could not be read again: it fits no game.
    #[error("this format cannot hold a board of {width} columns with blocks {height} high")]
    WrongSize {
        /// The board's columns.
        width: u8,
        /// The rows from the bottom to the highest block.
        height: u8,
    },

    /// The text is readable, but what it says breaks the rules.
    #[error(transparent)]
    #[serde(untagged)]
    Rules(#[cfg_attr(feature = "wasm", tsify(type = "RulesFault"))] rules::Error),
}

/// Users' text as a message may quote it: short, and with nothing that a terminal would obey.
pub(crate) fn excerpt(text: &str) -> String {
    shorten(text, 24)
}

pub(super) fn shorten(text: &str, most: usize) -> String {
    let mut rest = text.chars().map(|c| if c.is_control() { '\u{fffd}' } else { c });
    let mut short: String = rest.by_ref().take(most).collect();
    short.extend(rest.next().map(|_| '…'));
    short
}
