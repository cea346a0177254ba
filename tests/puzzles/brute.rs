//! Shortest solutions by trying every list of moves on the simulator.

use std::collections::HashMap;

use mayan::rules::{Board, Move, Rules};

pub struct Brute {
    rules: Rules,
    clears: HashMap<(Board, u32), bool>,
}

impl Brute {
    pub fn new(rules: Rules) -> Self {
        Self { rules, clears: HashMap::new() }
    }

    /// The fewest moves that clear the board, if that is at most `most`.
    pub fn needed(&mut self, board: Board, most: u32) -> Option<u32> {
        (0..=most).find(|&moves| self.clears(board, moves))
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
            if moves > 0 && !pairs.contains(&(to, from)) && self.clears(after, moves - 1) {
                let rests = self.lists(after, moves - 1);
                lists.extend(rests.into_iter().map(|rest| [vec![first], rest].concat()));
            }
            pairs.push((from, to));
        }
        lists
    }

    fn clears(&mut self, board: Board, moves: u32) -> bool {
        if board.is_empty() || moves == 0 {
            return board.is_empty();
        }
        if let Some(&known) = self.clears.get(&(board, moves)) {
            return known;
        }
        let rules = self.rules;
        let mut afters =
            board.legal_moves(rules).into_iter().map(|m| board.play(m, rules).unwrap());
        let clears = afters.any(|after| self.clears(after, moves - 1));
        self.clears.insert((board, moves), clears);
        clears
    }
}
