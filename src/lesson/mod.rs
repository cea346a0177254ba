//! The search that a student writes first, made to be watched: depth-first on the readable
//! simulator, one move at a time, with each way of cutting the tree behind its own switch.
//!
//! The other plain searches recurse, so neither can show its moves one by one: the tests' reference,
//! which this one is held to, and the faulty programs of `check::mimic`.

mod cuts;
#[cfg(test)]
mod tests;

use serde::Serialize;

use crate::rules::{Board, Goal, Limit, Move, Puzzle, Rules};
use cuts::Cuts;
pub use cuts::Ideas;

/// What became of a move that the search tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Branch {
    /// The search goes on from the new position.
    Deeper,
    /// The board is empty and the moves are used up: the answer.
    Cleared,
    /// The moves are used up, and blocks are left.
    OutOfMoves,
    /// The board is empty, so the moves still due cannot be made.
    EmptyEarly,
    /// Not played: the same swap, made from its left block, has been tried.
    LeftSwap,
    /// Not played: it swaps two blocks of one colour.
    EqualSwap,
    /// A colour has one or two blocks left.
    TooFew { colour: u8, count: u8 },
    /// This position has failed before with as many moves left.
    FailedBefore,
    /// The blocks are further from where they could clear than the moves left can carry them.
    TooFar { needed: u8 },
}

/// One move tried.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Tried {
    /// The moves from the start, ending in the one tried.
    pub line: Vec<Move>,
    /// The length of the lists being searched. It grows if the goal is the fewest moves.
    pub depth: u8,
    pub branch: Branch,
}

/// How far a search has got.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct PlainProgress {
    /// The moves played, each of which made a position.
    pub positions: u32,
    pub finished: bool,
    /// Once finished: the answer, if one was found.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer: Option<Vec<Move>>,
}

/// A position on the present line, with the moves from it that have yet to be tried.
struct Fork {
    board: Board,
    untried: std::vec::IntoIter<Move>,
}

/// A depth-first search whose call stack is a value, so that it can stop after any move.
pub struct PlainSearch {
    start: Board,
    rules: Rules,
    cuts: Cuts,
    depth: u8,
    deepest: u8,
    /// One more than the moves of `line`, unless the search is finished.
    forks: Vec<Fork>,
    line: Vec<Move>,
    progress: PlainProgress,
}

impl PlainSearch {
    pub fn new(puzzle: &Puzzle, ideas: Ideas) -> Self {
        let deepest = puzzle.limit().map_or(Limit::MAX, Limit::get);
        let start = *puzzle.board();
        let depth = match puzzle.goal() {
            Goal::Exact => deepest,
            Goal::Shortest => deepest.min(u8::from(!start.is_empty())),
        };
        let mut search = Self {
            start,
            rules: puzzle.rules(),
            cuts: Cuts::new(ideas),
            depth,
            deepest,
            forks: Vec::new(),
            line: Vec::new(),
            progress: PlainProgress::default(),
        };
        if depth == 0 {
            search.finish(start.is_empty().then(Vec::new));
        } else {
            search.enter(start);
        }
        search
    }

    pub fn progress(&self) -> &PlainProgress {
        &self.progress
    }

    /// Tries the next move. There is none once the search is finished.
    pub fn step(&mut self) -> Option<Tried> {
        let (played, branch) = self.try_next()?;
        let mut line = self.line.clone();
        if branch != Branch::Deeper {
            line.push(played);
        }
        Some(Tried { line, depth: self.depth, branch })
    }

    /// Tries up to this many moves without describing them.
    pub fn advance(&mut self, moves: u32) {
        for _ in 0..moves {
            if self.try_next().is_none() {
                break;
            }
        }
    }

    fn try_next(&mut self) -> Option<(Move, Branch)> {
        let (board, played) = self.backtrack()?;
        if let Some(skipped) = self.cuts.skip(&board, played) {
            return Some((played, skipped));
        }
        let next = board.play(played, self.rules).ok()?;
        self.progress.positions = self.progress.positions.saturating_add(1);
        let left = self.moves_left() - 1;
        let branch = match (left, next.is_empty()) {
            (0, true) => Branch::Cleared,
            (0, false) => Branch::OutOfMoves,
            (_, true) => Branch::EmptyEarly,
            (_, false) => self.cuts.cut(&next, left).unwrap_or(Branch::Deeper),
        };
        if branch == Branch::Cleared {
            self.finish(Some([&self.line[..], &[played]].concat()));
        } else if branch == Branch::Deeper {
            self.line.push(played);
            self.enter(next);
        }
        Some((played, branch))
    }

    /// Goes back up the line to a position with a move left to try, and takes that move.
    fn backtrack(&mut self) -> Option<(Board, Move)> {
        loop {
            let fork = self.forks.last_mut()?;
            if let Some(played) = fork.untried.next() {
                return Some((fork.board, played));
            }
            let failed = fork.board;
            self.cuts.remember(failed, self.moves_left());
            self.forks.pop();
            if self.line.pop().is_some() {
                continue;
            }
            if self.depth == self.deepest {
                self.finish(None);
            } else {
                self.depth += 1;
                self.enter(self.start);
            }
        }
    }

    fn moves_left(&self) -> u8 {
        self.depth - self.line.len() as u8
    }

    fn enter(&mut self, board: Board) {
        self.forks.push(Fork { board, untried: board.legal_moves(self.rules).into_iter() });
    }

    fn finish(&mut self, answer: Option<Vec<Move>>) {
        self.forks.clear();
        self.progress.finished = true;
        self.progress.answer = answer;
    }
}
