use std::ops::Range;

use serde::Serialize;

use super::oracle::moves_allowed;
use super::{Budget, Oracle, Turns};
use crate::rules::{Board, Error, MAX_MOVES, Move, Puzzle};
use crate::solve::{Config, Status, Strategy};

/// Where a line of play went wrong. Step k is the position after k moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct LastWinnable {
    /// Whether every step is known to be winnable or lost.
    pub finished: bool,
    /// The latest step proven winnable, if any is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub step: Option<usize>,
    /// The earliest step proven lost, if any is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lost_from: Option<usize>,
}

/// Looks for the [`LastWinnable`] position of a line.
///
/// ```
/// use mayan::coach::Reviewer;
/// use mayan::rules::{Board, Dir, Limit, Move, Puzzle, Rules};
/// let board = Board::from_columns(&[vec![1], vec![1], vec![], vec![], vec![1]], 7)?;
/// let puzzle = Puzzle::shortest(board, Rules::default(), Some(Limit::new(2)?));
/// let line = [Move { x: 4, y: 0, dir: Dir::Left }, Move { x: 3, y: 0, dir: Dir::Right }];
/// let mut reviewer = Reviewer::new(&puzzle, &line, Default::default())?;
/// while !reviewer.advance(10_000) {}
/// assert_eq!(reviewer.last_winnable().step, Some(1));
/// # Ok::<(), mayan::rules::Error>(())
/// ```
pub struct Reviewer {
    oracle: Oracle,
    turns: Turns,
    allowed: Option<u32>,
    boards: Vec<Board>,
    /// The steps still in doubt. The line itself leads from each step to the next, so all steps
    /// before a winnable one are winnable, and all after a lost one are lost.
    open: Range<usize>,
}

impl Reviewer {
    const FIRST_TURN: u64 = 1 << 14;

    /// Prepares a review of moves played from the puzzle's start. Fails if one is illegal.
    pub fn new(puzzle: &Puzzle, moves: &[Move], config: Config) -> Result<Self, Error> {
        if moves.len() > MAX_MOVES {
            return Err(Error::TooManyMoves { value: moves.len() });
        }
        let mut boards = vec![*puzzle.board()];
        for (index, &played) in moves.iter().enumerate() {
            let next = boards[index].play(played, puzzle.rules());
            boards.push(next.map_err(|why| Error::IllegalMove { index, attempt: played, why })?);
        }
        let allowed = moves_allowed(puzzle);
        let within_limit = allowed.map_or(moves.len(), |limit| moves.len().min(limit as usize));
        Ok(Self {
            // Any way to win settles a step, so the hunt is as good as the proof.
            oracle: Oracle::new(puzzle.rules(), config, Strategy::Both),
            turns: Turns::new(Self::FIRST_TURN),
            allowed,
            boards,
            open: 0..within_limit + 1,
        })
    }

    /// Works for about this many nodes. Returns true once there is nothing left to do.
    pub fn advance(&mut self, nodes: u64) -> bool {
        let mut budget = Budget::new(nodes);
        // Turns go from the last step back: late positions are small and quick to decide.
        let last = self.boards.len() - 1;
        while let Some(back) = self.turns.turn(last + 1, &|back| self.open.contains(&(last - back)))
        {
            if budget.is_spent() {
                return false;
            }
            let step = last - back;
            let moves_left = self.allowed.map(|limit| limit - step as u32);
            let ask = |share: &mut Budget| self.oracle.ask(&self.boards[step], moves_left, share);
            match self.turns.work(&mut budget, ask).status {
                Status::Solved => self.open.start = step + 1,
                Status::Unsolvable => self.open.end = step,
                Status::Unknown => {}
            }
        }
        true
    }

    /// What is known so far.
    pub fn last_winnable(&self) -> LastWinnable {
        LastWinnable {
            finished: self.open.is_empty(),
            step: self.open.start.checked_sub(1),
            lost_from: (self.open.end < self.boards.len()).then_some(self.open.end),
        }
    }
}
