//! Puts one question after another to a single search, whose table serves them all.

use super::Budget;
use crate::rules::{Board, Limit, Puzzle, Rules};
use crate::solve::{Answer, Config, Search, Status, Strategy};

pub(crate) struct Oracle {
    config: Config,
    rules: Rules,
    /// The last question, and the search that is working on it.
    asked: Option<(Puzzle, Search)>,
    /// The nodes of that search that have been paid for.
    paid: u64,
}

impl Oracle {
    pub fn new(rules: Rules, config: Config, strategy: Strategy) -> Self {
        Self { config: Config { strategy, ..config }, rules, asked: None, paid: 0 }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn set_strategy(&mut self, strategy: Strategy) {
        self.config.strategy = strategy;
        if let Some((_, search)) = &mut self.asked {
            search.set_strategy(strategy);
        }
    }

    /// Works on the fewest moves that clear a board. Asking the same again carries on from there.
    pub fn ask(&mut self, board: &Board, at_most: Option<u32>, budget: &mut Budget) -> Answer {
        let limit = at_most.and_then(|moves| Limit::new(moves as usize).ok());
        let puzzle = Puzzle::shortest(*board, self.rules, limit);
        let (asked, search) =
            self.asked.get_or_insert_with(|| (puzzle, Search::new(&puzzle, self.config)));
        if *asked != puzzle {
            search.restart(&puzzle);
            (*asked, self.paid) = (puzzle, 0);
        }
        search.advance(budget.left());
        let answer = search.answer();
        budget.spend(answer.nodes.saturating_sub(self.paid));
        budget.spend_moves(1);
        self.paid = answer.nodes;
        answer
    }

    /// Whether so many moves or fewer clear a board; none if the budget runs out first.
    pub fn clears(&mut self, board: &Board, at_most: u32, budget: &mut Budget) -> Option<bool> {
        match self.ask(board, Some(at_most), budget).status {
            Status::Solved => Some(true),
            Status::Unsolvable => Some(false),
            Status::Unknown => None,
        }
    }
}

/// The moves that a puzzle allows at most.
pub(super) fn moves_allowed(puzzle: &Puzzle) -> Option<u32> {
    puzzle.limit().map(|limit| limit.get().into())
}
