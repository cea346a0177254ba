use serde::Serialize;

use super::Outlook;
use crate::rules::{Move, Puzzle};
use crate::solve::{Config, Reason, Search, Strategy};

/// The next move of the best line known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Hint {
    /// Whether the position can be won.
    pub status: Outlook,
    /// False if the search was stopped; the move still wins, but perhaps not soonest.
    pub finished: bool,
    /// The move to play. An empty board is won and has none.
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    pub next: Option<Move>,
    /// When winnable: the length of the line, this move included.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub needed: Option<u32>,
    /// When winnable: whether it is proven that no line is shorter.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub optimal: Option<bool>,
    /// When lost: why.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reason>,
}

/// Looks for a [`Hint`].
///
/// ```
/// use mayan::coach::Hinter;
/// use mayan::rules::{Board, Dir, Move, Puzzle, Rules};
/// let board = Board::from_columns(&[vec![1], vec![1], vec![], vec![], vec![1]], 7)?;
/// let puzzle = Puzzle::shortest(board, Rules::default(), None);
/// let mut hinter = Hinter::new(&puzzle, Default::default());
/// while !hinter.advance(10_000) {}
/// assert_eq!(hinter.hint().next, Some(Move { x: 4, y: 0, dir: Dir::Left }));
/// assert_eq!(hinter.hint().needed, Some(2));
/// # Ok::<(), mayan::rules::Error>(())
/// ```
pub struct Hinter(Search);

impl Hinter {
    /// Prepares a hint for the puzzle's board, whose limit is the number of moves left.
    pub fn new(puzzle: &Puzzle, config: Config) -> Self {
        let at_most = Puzzle::shortest(*puzzle.board(), puzzle.rules(), puzzle.limit());
        Self(Search::new(&at_most, Config { strategy: Strategy::Both, ..config }))
    }

    /// Works for about this many nodes. Returns true once there is nothing left to do.
    pub fn advance(&mut self, nodes: u64) -> bool {
        self.0.advance(nodes.max(1))
    }

    /// What is known so far.
    pub fn hint(&self) -> Hint {
        let answer = self.0.answer();
        let status = Outlook::from(answer.status);
        Hint {
            status,
            finished: answer.finished,
            next: answer.moves.first().copied(),
            needed: (status == Outlook::Winnable).then_some(answer.moves.len() as u32),
            optimal: answer.optimal,
            reason: answer.reason,
        }
    }
}
