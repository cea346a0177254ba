//! What a program meant to answer, where its text is not a clean output. With this, a line of
//! debugging does not hide the bugs of the search behind it.

use super::case::{Case, moves};
use crate::check::Output;
use crate::check::output::{lines, read_move};
use crate::rules::Move;

/// The answer in a text.
pub(super) struct Reading {
    pub output: Output,
    /// Its first moves, if they empty the board before the output ends. Whatever follows them may
    /// be only padding.
    pub early_clear: Option<Output>,
    /// Whether the text also has lines that are no part of an answer.
    pub has_extra_lines: bool,
}

impl Reading {
    /// None if the text holds no answer.
    pub fn new(text: &str, case: &Case) -> Option<Self> {
        let due = usize::from(moves(&case.puzzle));
        let mut answer_lines: Vec<Option<Move>> = Vec::new();
        // A line of three words may be a misprinted move or padding; any other can only be extra.
        let (mut misprinted, mut extra) = (false, false);
        for (_, line) in lines(text) {
            match read_move(line) {
                Some(next) => answer_lines.push(Some(next)),
                None if line == "-1" => answer_lines.push(None),
                None if line.split_whitespace().count() == 3 => misprinted = true,
                None => extra = true,
            }
        }
        let leading: Vec<Move> = answer_lines.iter().take(due).map_while(|&line| line).collect();
        let right = case.right.moves();
        let ends_right = answer_lines.len() > due
            && case.is_solvable()
            && answer_lines.iter().rev().zip(right.iter().rev()).all(|(&a, &b)| a == Some(b));
        let output = match answer_lines.first()? {
            _ if ends_right => case.right.clone(),
            None => Output::NoAnswer,
            Some(_) => Output::Moves(leading),
        };
        let used = output.moves().len().max(1);
        let is_whole = output == Output::NoAnswer || used == due;
        let has_extra_lines = extra || is_whole && (misprinted || answer_lines.len() > used);
        Some(Self { early_clear: early_clear(case, output.moves()), output, has_extra_lines })
    }
}

fn early_clear(case: &Case, moves: &[Move]) -> Option<Output> {
    let mut board = *case.puzzle.board();
    for (index, &next) in moves.iter().enumerate() {
        if board.is_empty() {
            return Some(Output::Moves(moves[..index].to_vec()));
        }
        board = board.play(next, case.puzzle.rules()).ok()?;
    }
    None
}
