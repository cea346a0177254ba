use std::collections::HashSet;

use super::{Answer, Reason, Status};
use crate::rules::{Board, Colour, Goal, Move, Puzzle};

/// How a search for the goal `shortest` spends its nodes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strategy {
    /// Proves, and once that takes long, also hunts for ever shorter answers.
    #[default]
    Both,
    /// Only proves: there is no answer until the search finishes.
    Proof,
    /// Only hunts, beside a proof that runs elsewhere. It may finish without having proven anything.
    Hunt,
}

/// The settings of a search.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Config {
    /// The most memory it may use, in MiB. It takes only what it needs.
    pub memory_mib: usize,
    /// How it spends its nodes.
    pub strategy: Strategy,
}

impl Default for Config {
    fn default() -> Self {
        Self { memory_mib: 512, strategy: Strategy::Both }
    }
}

/// A search that can be paused.
pub struct Search {
    puzzle: Puzzle,
    failed: HashSet<(Board, u32)>,
    depth: u32,
    nodes: u64,
    outcome: Option<Result<Vec<Move>, Reason>>,
}

/// A share of a [`Search`] for another thread. It speeds the search up and never changes its answer.
pub struct Helper(());

impl Helper {
    /// Works for about this many nodes. Returns true once the search has no more use for it.
    pub fn advance(&mut self, _nodes: u64) -> bool {
        true
    }
}

impl Search {
    /// Prepares a search.
    pub fn new(puzzle: &Puzzle, _config: Config) -> Self {
        let mut search =
            Self { puzzle: *puzzle, failed: HashSet::new(), depth: 0, nodes: 0, outcome: None };
        search.restart(puzzle);
        search
    }

    /// Turns to another puzzle, keeping what has been proven if it still applies.
    pub fn restart(&mut self, puzzle: &Puzzle) {
        if (puzzle.rules(), puzzle.goal()) != (self.puzzle.rules(), self.puzzle.goal()) {
            self.failed.clear();
        }
        let exact = puzzle.limit().filter(|_| puzzle.goal() == Goal::Exact);
        (self.puzzle, self.nodes) = (*puzzle, 0);
        self.depth = exact.map_or(0, |limit| limit.get().into());
        self.outcome = too_few(puzzle.board()).map(Err);
    }

    /// Changes how the nodes to come are spent.
    pub fn set_strategy(&mut self, _strategy: Strategy) {}

    /// A helper for another thread.
    pub fn helper(&mut self) -> Helper {
        Helper(())
    }

    /// Works for about this many nodes. Returns true once there is nothing left to do.
    pub fn advance(&mut self, nodes: u64) -> bool {
        let stop = self.nodes.saturating_add(nodes);
        while self.outcome.is_none() {
            let mut line = Vec::new();
            let last =
                self.puzzle.limit().is_some_and(|limit| u32::from(limit.get()) == self.depth);
            match self.descend(*self.puzzle.board(), self.depth, stop, &mut line) {
                None => return false,
                Some(true) => self.outcome = Some(Ok(line)),
                Some(false) if last && self.puzzle.goal() == Goal::Exact => {
                    self.outcome = Some(Err(Reason::NoExactAnswer { count: self.depth }));
                }
                Some(false) if last => {
                    self.outcome = Some(Err(Reason::NeedsMoreMoves { count: self.depth + 1 }))
                }
                Some(false) => self.depth += 1,
            }
        }
        true
    }

    /// What is known so far.
    pub fn answer(&self) -> Answer {
        let shortest = self.puzzle.goal() == Goal::Shortest;
        let (status, moves, reason) = match self.outcome.clone() {
            Some(Ok(moves)) => (Status::Solved, moves, None),
            Some(Err(reason)) => (Status::Unsolvable, Vec::new(), Some(reason)),
            None => (Status::Unknown, Vec::new(), None),
        };
        Answer {
            status,
            finished: self.outcome.is_some(),
            moves,
            optimal: (shortest && status == Status::Solved).then_some(true),
            lower_bound: shortest.then_some(self.depth),
            reason,
            nodes: self.nodes,
            ms: 0.0,
        }
    }

    fn descend(
        &mut self,
        board: Board,
        left: u32,
        stop: u64,
        line: &mut Vec<Move>,
    ) -> Option<bool> {
        if left == 0 || board.is_empty() {
            return Some(left == 0 && board.is_empty());
        }
        if too_few(&board).is_some() || self.failed.contains(&(board, left)) {
            return Some(false);
        }
        if self.nodes >= stop {
            return None;
        }
        for next in board.legal_moves(self.puzzle.rules()) {
            line.push(next);
            if self.descend(board.play(next, self.puzzle.rules()).ok()?, left - 1, stop, line)? {
                return Some(true);
            }
            line.pop();
        }
        self.nodes += 1;
        self.failed.insert((board, left));
        Some(false)
    }
}

fn too_few(board: &Board) -> Option<Reason> {
    Colour::all().find_map(|colour| {
        let count = board.grid().blocks().filter(|&(_, own)| own == colour).count() as u8;
        matches!(count, 1 | 2).then_some(Reason::TooFewBlocks { colour, count })
    })
}

/// Searches to the end, however long that takes.
pub fn solve(puzzle: &Puzzle) -> Answer {
    let mut search = Search::new(puzzle, Config::default());
    while !search.advance(u64::MAX) {}
    search.answer()
}
