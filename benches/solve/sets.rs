//! Each kind of board, from a seed or from a file.

use std::error::Error;
use std::fs;
use std::path::Path;

use fastrand::Rng;
use mayan::format;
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

/// Crowded boards of the sister games, in turn 7 × 9 with vertical swaps and 6 × 12 without.
pub fn wide(random: &mut Rng) -> Vec<Puzzle> {
    let one = |(width, rows, vertical_swaps)| {
        let (blocks, colours) = (width * rows * random.usize(60..=85) / 100, random.u8(4..=7));
        let board = crowded(random, Size::new(width, rows).unwrap(), blocks, colours);
        Puzzle::shortest(board, Rules { vertical_swaps, ..Rules::default() }, None)
    };
    [(7, 9, true), (6, 12, false)].repeat(6).into_iter().map(one).collect()
}

/// Boards such as a person might draw: 12 to 24 blocks, in colours of a few blocks each.
pub fn drawn(random: &mut Rng) -> Vec<Puzzle> {
    let one = |_| {
        let blocks = random.usize(12..=24);
        let colours = random.u8(3..=blocks as u8 / 3);
        puzzle(random, (blocks, colours), Goal::Shortest, None)
    };
    (0..100).map(one).collect()
}

/// The puzzles of a file that has a JSON object on each line, with the puzzle under `puzzle`.
pub fn read(path: &Path) -> Result<Vec<Puzzle>, Box<dyn Error>> {
    let text = fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))?;
    let one = |line: &str| -> Result<Puzzle, Box<dyn Error>> {
        let line: serde_json::Value = serde_json::from_str(line)?;
        let puzzle = line.get("puzzle").ok_or("it has no `puzzle`")?.to_string();
        Ok(*format::parse(&puzzle, format::Options::default())?.puzzle())
    };
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    let placed = |(number, line)| {
        one(line).map_err(|error| format!("{}, line {number}: {error}", path.display()).into())
    };
    lines.map(placed).collect()
}
