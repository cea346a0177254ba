use crate::check::Output;
use crate::check::stored::contest_text;
use crate::rules::{Limit, Puzzle};
use crate::solve::{Answer, solve};

/// An input and its right output.
#[derive(Clone, Debug)]
pub struct Case {
    /// The input.
    pub puzzle: Puzzle,
    /// The right output.
    pub right: Output,
    pub(super) answer: Answer,
}

impl Case {
    /// Solves a contest input.
    pub fn new(puzzle: Puzzle) -> Self {
        let answer = solve(&puzzle);
        let right = Output::of(&answer).expect("a search without a time limit finishes");
        Self { puzzle, right, answer }
    }

    /// The contest's text.
    pub fn input(&self) -> String {
        contest_text(&self.puzzle)
    }

    pub(super) fn is_solvable(&self) -> bool {
        self.right != Output::NoAnswer
    }
}

/// The `n` of a contest input.
pub(super) fn moves(puzzle: &Puzzle) -> u8 {
    puzzle.limit().map_or(0, Limit::get)
}

pub(super) fn blocks(puzzle: &Puzzle) -> u8 {
    puzzle.board().grid().blocks().count() as u8
}

/// Orders inputs from simple to hard: by blocks, then moves, then the sum of the colour numbers.
pub(super) fn complexity(puzzle: &Puzzle) -> u32 {
    let colours = puzzle.board().grid().blocks().map(|(_, colour)| u32::from(colour.get()));
    u32::from(blocks(puzzle)) << 16 | u32::from(moves(puzzle)) << 12 | colours.sum::<u32>()
}

/// The most blocks of a small input with so many moves. Blocks to the power of moves stays under
/// 60,000, so that a right program with no pruning finishes in time.
pub(super) fn most_blocks(moves: u8) -> u8 {
    match moves {
        ..=3 => 35,
        4 => 15,
        5.. => 9,
    }
}
