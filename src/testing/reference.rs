//! A deliberately plain search on the readable simulator, to hold the fast one to. It shares no
//! pruning with any other search, so that a mistake in one cannot hide in both.

use std::collections::HashSet;

use crate::rules::{Board, Colour, Goal, Move, Puzzle, Rules};

/// Tries every list of moves in move order, and only remembers what has failed.
pub struct Reference {
    rules: Rules,
    failed: HashSet<(Board, u8)>,
}

impl Reference {
    /// A search under these rules.
    pub fn new(rules: Rules) -> Self {
        Self { rules, failed: HashSet::new() }
    }

    /// The answer to a puzzle that has a limit.
    pub fn solve(puzzle: &Puzzle) -> Option<Vec<Move>> {
        let limit = puzzle.limit().expect("the reference search needs a limit").get();
        let fewest = if puzzle.goal() == Goal::Exact { limit } else { 0 };
        let mut search = Self::new(puzzle.rules());
        (fewest..=limit).find_map(|moves| search.exactly(*puzzle.board(), moves))
    }

    /// Whether any list of moves, however long, clears a board.
    pub fn ever_clears(board: Board, rules: Rules) -> bool {
        let (mut seen, mut todo) = (HashSet::from([board]), vec![board]);
        while let Some(board) = todo.pop().filter(|board| !board.is_empty()) {
            let next = board.legal_moves(rules).into_iter().flat_map(|m| board.play(m, rules));
            todo.extend(next.filter(|next| !has_too_few(next) && seen.insert(*next)));
        }
        seen.iter().any(Board::is_empty)
    }

    /// The first list of exactly this many moves that ends on an empty board.
    pub fn exactly(&mut self, board: Board, left: u8) -> Option<Vec<Move>> {
        if left == 0 {
            return board.is_empty().then(Vec::new);
        }
        if has_too_few(&board) || self.failed.contains(&(board, left)) {
            return None;
        }
        for first in board.legal_moves(self.rules) {
            if let Some(mut moves) = self.exactly(board.play(first, self.rules).ok()?, left - 1) {
                moves.insert(0, first);
                return Some(moves);
            }
        }
        self.failed.insert((board, left));
        None
    }
}

fn has_too_few(board: &Board) -> bool {
    let mut counts = [0; Colour::MAX as usize + 1];
    board.grid().blocks().for_each(|(_, colour)| counts[usize::from(colour.get())] += 1);
    counts.contains(&1) || counts.contains(&2)
}
