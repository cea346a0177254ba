//! The three kinds of board, from a seed.

use fastrand::Rng;
use mayan::rules::{Goal, Limit, Puzzle, Rules, Size};
use mayan::solve::solve;

use crate::testing::crowded;

/// Blocks and colours.
const CONTEST: [(usize, u8); 10] =
    [(20, 3), (25, 3), (30, 3), (35, 3), (25, 4), (30, 4), (35, 4), (30, 5), (35, 5), (35, 7)];
/// Blocks, colours, and the longest answer to accept.
const DEEP: [(usize, u8, usize); 8] = [
    (35, 3, 8),
    (30, 3, 8),
    (30, 4, 9),
    (25, 4, 10),
    (21, 4, 11),
    (21, 5, 13),
    (18, 5, 13),
    (19, 6, 14),
];
const DENSE: [(usize, u8); 8] =
    [(35, 4), (35, 5), (35, 6), (35, 7), (35, 8), (35, 10), (30, 6), (28, 8)];

fn puzzle(
    random: &mut Rng,
    (blocks, colours): (usize, u8),
    goal: Goal,
    limit: Option<usize>,
) -> Puzzle {
    let (board, limit) = (crowded(random, Size::CONTEST, blocks, colours), limit.map(Limit::new));
    Puzzle::new(board, Rules::default(), goal, limit.map(Result::unwrap)).unwrap()
}

/// Large boards under the contest's rules, with exactly five moves.
pub fn contest(random: &mut Rng) -> Vec<Puzzle> {
    CONTEST.repeat(9).into_iter().map(|shape| puzzle(random, shape, Goal::Exact, Some(5))).collect()
}

/// Boards whose shortest answer has 7 to 14 moves.
pub fn deep(random: &mut Rng) -> Vec<Puzzle> {
    let one = |(blocks, colours, longest)| loop {
        let puzzle = puzzle(random, (blocks, colours), Goal::Shortest, Some(longest));
        if solve(&puzzle).moves.len() >= 7 {
            return Puzzle::shortest(*puzzle.board(), puzzle.rules(), None);
        }
    };
    DEEP.repeat(3).into_iter().map(one).collect()
}

/// Crowded boards, most of them too deep to prove.
pub fn dense(random: &mut Rng) -> Vec<Puzzle> {
    DENSE.repeat(3).into_iter().map(|shape| puzzle(random, shape, Goal::Shortest, None)).collect()
}
