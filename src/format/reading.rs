use serde::Serialize;

use super::{Error, Format, Shared};
use crate::rules::{Board, Draft, Game, Move};

/// What a text holds, and the format that it was taken to be.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The format.
    pub format: Format,
    /// What it holds.
    pub content: Content,
}

/// The things that a text can hold.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Content {
    /// One board.
    Board(Found),
    /// Moves, for a board that is known from elsewhere.
    Moves(Vec<Move>),
    /// The puzzles of a Panel Attack file, in order.
    Set(Vec<Entry>),
}

/// A board as it was read, which may yet break the rules.
///
/// ```
/// use mayan::format::{Content, Options, read};
/// let Content::Board(found) = read("aa.a.\n...b.", Options::default())?.content else { panic!() };
/// assert!(found.validate().is_err());
/// assert!(found.flipped().is_some());
/// # Ok::<(), mayan::format::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found {
    /// The board with its rules and goal.
    pub draft: Draft,
    /// The moves that came with it.
    pub moves: Option<Vec<Move>>,
    /// How many of them are already played.
    pub step: Option<usize>,
    /// Whether its size and rules were taken from a grid's width, which the user should be told.
    pub guessed: bool,
    /// A line that may have been misread, which the user should be told too.
    pub doubt: Option<Doubt>,
}

/// A line of a grid that could be either a title or a row.
///
/// ```
/// use mayan::format::{Content, Options, read};
/// let reading = read("Board\naabab", Options::default())?;
/// let Content::Board(found) = reading.content else { panic!() };
/// assert!(found.doubt.is_some_and(|doubt| doubt.line == 1 && doubt.ignored));
/// # Ok::<(), mayan::format::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Doubt {
    /// Its number, from 1.
    pub line: usize,
    /// Its text, shortened.
    pub text: String,
    /// True if it was taken for a title, and false if it was read as blocks.
    pub ignored: bool,
}

impl Found {
    /// The valid puzzle with its moves, or the first fault.
    pub fn validate(&self) -> Result<Shared, Error> {
        Shared::new(self.draft.validate()?, self.moves.clone(), self.step)
    }

    /// The game whose size and vertical swaps it has.
    pub fn game(&self) -> Option<Game> {
        let own = (self.draft.grid.size(), self.draft.rules.vertical_swaps);
        Game::ALL.iter().copied().find(|game| (game.size(), game.rules().vertical_swaps) == own)
    }

    /// The board upside down, if it floats as it is and is valid that way.
    pub fn flipped(&self) -> Option<Draft> {
        let grid = self.draft.grid.upside_down();
        let mends = !self.draft.grid.floating().is_empty() && Board::new(grid).is_ok();
        mends.then_some(Draft { grid, ..self.draft })
    }
}

impl From<Draft> for Found {
    fn from(draft: Draft) -> Self {
        Self { draft, moves: None, step: None, guessed: false, doubt: None }
    }
}

/// One puzzle of a set.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The name of its set, after those of the sets around it: `Classic / Set 1`.
    pub set: String,
    /// Its place in that set, from 1.
    pub number: usize,
    /// Its board, or why it is skipped.
    pub draft: Result<Draft, Error>,
}
