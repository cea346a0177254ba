//! Chooses ten inputs like the contest's.
//!
//! As there, three have every block in the bottom row, and the other seven have an answer of
//! exactly the fewest moves, so that no move is wasted. Each of the seven is held to a range of
//! work for the usual solution, which moves left only into empty cells and gives up on a colour of
//! one or two blocks. That solution passes the contest, and one with no pruning barely does.

use std::ops::Range;

use mayan::check::{Bug, mimic};
use mayan::rules::Puzzle;
use mayan::solve::{Status, solve};
use mayan::tester::{BoardSpec, Case, Grower};

use crate::flaw::Flaw;
use crate::search::Search;

/// The moves, blocks and colours of each of the seven, and the nodes of the usual solution.
const LARGE: [(u8, u8, u8, Range<u64>); 7] = [
    (3, 27, 6, 1_000..20_000),
    (4, 21, 5, 20_000..200_000),
    (4, 30, 7, 50_000..200_000),
    (5, 18, 4, 50_000..200_000),
    (5, 22, 5, 100_000..300_000),
    (5, 26, 6, 300_000..500_000),
    (5, 35, 8, 150_000..500_000),
];

pub fn choose(grower: &mut Grower) -> Vec<Puzzle> {
    let mut inputs = Vec::new();
    for (moves, solvable) in [(1, true), (2, true), (1, false)] {
        let fits = |puzzle: &Puzzle| {
            let blocks = puzzle.board().columns().concat();
            blocks.len() >= 3
                && !blocks.contains(&2)
                && Case::new(*puzzle).right.moves().is_empty() != solvable
                && !has_shorter_answer(puzzle)
                && forgives_order_by_pairs(puzzle)
        };
        inputs.extend(std::iter::repeat_with(|| grower.bottom_row(moves)).flatten().find(fits));
    }
    for (moves, blocks, colours, nodes) in LARGE {
        let fits = |puzzle: &Puzzle| {
            let mut search = Search::new(puzzle, Flaw::None);
            puzzle.board().grid().blocks().count() == usize::from(blocks)
                && !has_shorter_answer(puzzle)
                // A late first move means more work than the range allows, and is quicker to see.
                && (blocks < 26 || moves < 5 || solve(puzzle).moves[0].x == 0)
                && search.answer(nodes.end).is_some()
                && nodes.contains(&search.nodes)
                && forgives_order_by_pairs(puzzle)
        };
        let spec = BoardSpec { moves, blocks, colours };
        inputs.extend(std::iter::repeat_with(|| grower.grow(spec)).flatten().find(fits));
    }
    inputs
}

/// Many accepted solutions loop over pairs of cells, so the contest's inputs cannot be telling it.
fn forgives_order_by_pairs(puzzle: &Puzzle) -> bool {
    mimic(puzzle, &[Bug::OrdersByPairs]) == Some(Case::new(*puzzle).right)
}

fn has_shorter_answer(puzzle: &Puzzle) -> bool {
    let answer = solve(&Puzzle::shortest(*puzzle.board(), puzzle.rules(), puzzle.limit()));
    answer.status == Status::Solved
        && puzzle.limit().is_some_and(|limit| answer.moves.len() < usize::from(limit.get()))
}
