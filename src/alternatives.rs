//! A level with no answer was usually copied with a slip in its rules. This lists the likely ones,
//! for the command and the page to search.

use serde::Serialize;

use crate::rules::{Goal, Puzzle, Rules, Size};
use crate::solve::Reason;

/// The rule that an [`Alternative`] changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Change {
    /// Any number of moves, the fewer the better.
    Moves,
    /// Blocks may swap vertically.
    Vertical,
    /// Two blocks of one colour may swap.
    Equal,
}

/// The same board under other rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Alternative {
    /// What differs.
    pub change: Change,
    /// The puzzle to search.
    pub puzzle: Puzzle,
}

/// The rules worth trying on a puzzle that has no answer for this reason, the likeliest first.
pub fn alternatives(puzzle: &Puzzle, reason: Reason) -> Vec<Alternative> {
    let limit_matters = match reason {
        Reason::TooFewBlocks { .. } | Reason::EmptyBoard => return Vec::new(),
        Reason::NeverClears => false,
        Reason::NeedsMoreMoves { .. } | Reason::NoExactAnswer { .. } => puzzle.limit().is_some(),
    };
    let (board, rules) = (*puzzle.board(), puzzle.rules());
    let (may_be_vertical, may_be_equal) = match puzzle.goal() {
        // The contest has no vertical swaps. A swap of equal colours changes nothing, so it can
        // help only to reach an exact count.
        Goal::Exact => (board.size() != Size::CONTEST, true),
        Goal::Shortest => (true, false),
    };
    let limit = puzzle.limit().filter(|_| limit_matters);
    let under = |rules| Puzzle::new(board, rules, puzzle.goal(), limit).ok();

    let mut found = Vec::new();
    let mut add = |change, puzzle: Option<Puzzle>| {
        found.extend(puzzle.map(|puzzle| Alternative { change, puzzle }));
    };
    if limit_matters {
        add(Change::Moves, Some(Puzzle::shortest(board, rules, None)));
    }
    if may_be_vertical && !rules.vertical_swaps {
        add(Change::Vertical, under(Rules { vertical_swaps: true, ..rules }));
    }
    if may_be_equal && !rules.equal_swaps {
        add(Change::Equal, under(Rules { equal_swaps: true, ..rules }));
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::{Options, parse};
    use crate::solve::{Status, solve};

    /// Each change that is offered, and whether it gives an answer.
    fn tried(json: &str) -> Vec<(Change, bool)> {
        let puzzle = *parse(json, Options::default()).unwrap().puzzle();
        let others = alternatives(&puzzle, solve(&puzzle).reason.unwrap());
        others.iter().map(|it| (it.change, solve(&it.puzzle).status == Status::Solved)).collect()
    }

    #[test]
    fn a_short_limit_is_lifted_first() {
        let json = r#"{"columns": [[1], [], [1], [], [1]], "limit": 1, "goal": "shortest"}"#;
        assert_eq!(tried(json), [(Change::Moves, true), (Change::Vertical, false)]);
    }

    #[test]
    fn a_dead_board_may_need_vertical_swaps() {
        assert_eq!(tried(r#"{"columns": [[1, 1, 2, 1, 2, 2]]}"#), [(Change::Vertical, true)]);
    }

    #[test]
    fn a_contest_board_never_gets_vertical_swaps() {
        let json = r#"{"columns": [[1], [], [1], [], [1]], "limit": 1, "equalSwaps": false}"#;
        assert_eq!(tried(json), [(Change::Moves, true), (Change::Equal, false)]);
    }

    #[test]
    fn no_rule_makes_up_for_a_missing_block() {
        assert_eq!(tried(r#"{"columns": [[1], [1]], "limit": 2}"#), []);
    }
}
