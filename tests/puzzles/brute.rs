//! Shortest solutions by the plain reference search.

use mayan::rules::{Board, Move, Rules};

use crate::testing::Reference;

pub struct Brute {
    rules: Rules,
    search: Reference,
}

impl Brute {
    pub fn new(rules: Rules) -> Self {
        Self { rules, search: Reference::new(rules) }
    }

    /// The fewest moves that clear the board, if that is at most `most`.
    pub fn needed(&mut self, board: Board, most: u32) -> Option<u32> {
        (0..=most).find(|&moves| self.search.exactly(board, moves as u8).is_some())
    }

    /// Every list of at most this many moves that clears the board, in move order. A swap is taken
    /// only under the first of its two names.
    pub fn lists(&mut self, board: Board, moves: u32) -> Vec<Vec<Move>> {
        if board.is_empty() {
            return vec![Vec::new()];
        }
        let (mut lists, mut pairs) = (Vec::new(), Vec::new());
        for first in board.legal_moves(self.rules) {
            let (from, to) = (first.source(), first.target().unwrap());
            let after = board.play(first, self.rules).unwrap();
            if moves > 0 && !pairs.contains(&(to, from)) && self.needed(after, moves - 1).is_some()
            {
                let rests = self.lists(after, moves - 1);
                lists.extend(rests.into_iter().map(|rest| [vec![first], rest].concat()));
            }
            pairs.push((from, to));
        }
        lists
    }
}
