//! Contest inputs as this crate stores them, on one line each.
//!
//! `2:1,11,,a,` has two moves. Its five columns follow, each bottom-up, with `a` for colour 10.

use crate::format::{Format, Shared, write};
use crate::rules::{Board, Goal, Limit, Puzzle, Rules, Size};

/// The contest input with these columns, if they make a valid board that is not empty.
pub fn contest_input(columns: &[Vec<u8>], moves: u8) -> Option<Puzzle> {
    let board = Board::from_columns(columns, Size::CONTEST.rows().into()).ok()?;
    let limit = Limit::new(moves.into()).ok();
    Puzzle::new(board, Rules::default(), Goal::Exact, limit).ok().filter(|_| !board.is_empty())
}

/// The text that a program is given.
pub(crate) fn contest_text(puzzle: &Puzzle) -> String {
    write(&Shared::from(*puzzle), Format::Contest).expect("a contest input has a limit")
}

pub(crate) fn read(line: &str) -> Puzzle {
    let digits = |text: &str| -> Vec<u8> {
        text.chars().filter_map(|digit| Some(digit.to_digit(11)? as u8)).collect()
    };
    let (moves, columns) = line.split_at(2);
    let columns: Vec<_> = columns.split(',').map(digits).collect();
    contest_input(&columns, digits(moves)[0]).expect("the tests read every stored input")
}
