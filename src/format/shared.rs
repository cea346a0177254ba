use super::{Error, Fault};
use crate::rules::{Move, Puzzle, simulate};

/// What a link holds: a puzzle, and perhaps legal moves and how many of them are already played.
///
/// ```
/// use mayan::format::{Options, Shared, parse, read_moves};
/// let puzzle = *parse("aa.a.", Options::default())?.puzzle();
/// assert!(Shared::new(puzzle, Some(read_moves("3 0 -1")?), Some(1)).is_ok());
/// assert!(Shared::new(puzzle, Some(read_moves("2 0 -1")?), None).is_err());
/// # Ok::<(), mayan::format::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shared {
    puzzle: Puzzle,
    moves: Option<Vec<Move>>,
    step: Option<usize>,
}

impl Shared {
    /// Checks that the moves can be played, and that the step is not past them.
    pub fn new(
        puzzle: Puzzle,
        moves: Option<Vec<Move>>,
        step: Option<usize>,
    ) -> Result<Self, Error> {
        let count = match &moves {
            Some(moves) => simulate(&puzzle, moves)?.steps.len(),
            None => 0,
        };
        match step {
            Some(value) if value > count => Err(Fault::BadStep { value, count }.into()),
            _ => Ok(Self { puzzle, moves, step }),
        }
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The moves, which need not clear the board.
    pub fn moves(&self) -> Option<&[Move]> {
        self.moves.as_deref()
    }

    /// How many of the moves are already played.
    pub fn step(&self) -> Option<usize> {
        self.step
    }
}

impl From<Puzzle> for Shared {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle, moves: None, step: None }
    }
}
