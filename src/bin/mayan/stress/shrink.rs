//! Smaller inputs that are like a given one.

use std::ops::RangeInclusive;

use mayan::rules::{Grid, Puzzle, Rules};

use super::boards::{self, Columns};
use super::cases::{Case, most_blocks};

/// Orders inputs from simple to hard. It falls with every shrinking step, so shrinking ends.
fn weight(puzzle: &Puzzle) -> (usize, u8, u32) {
    let colours = puzzle.board().grid().blocks().map(|(_, colour)| u32::from(colour.get()));
    (boards::blocks(puzzle), boards::moves(puzzle), colours.sum())
}

/// The inputs to try in place of this one, the most promising first.
///
/// Nearly any cut takes the answer away, and nearly any program gets such an input right. So those
/// that keep an answer come first. Only they may have more moves, or lack three blocks at once.
pub fn smaller(case: &Case) -> Vec<Case> {
    let Case { puzzle, .. } = case;
    let lighter = |cuts: &[Columns], lengths: RangeInclusive<u8>| {
        let settled = cuts.iter().flat_map(|cut| Grid::from_columns(cut, 7)).map(Grid::settle);
        let inputs = settled.flat_map(|board| {
            lengths.clone().filter_map(move |moves| boards::contest(&board.columns(), moves))
        });
        let wanted = |other: &Puzzle| {
            let (blocks, moves, _) = weight(other);
            let quick = moves <= boards::moves(puzzle) || blocks <= most_blocks(moves).into();
            quick && weight(other) < weight(puzzle)
        };
        inputs.filter(wanted).map(Case::new).collect::<Vec<_>>()
    };
    let cuts = cuts(puzzle);
    let mut cases = lighter(&[&cuts[..], &triples(&puzzle.board().columns())].concat(), 1..=5);
    cases.retain(Case::is_solvable);
    cases.extend(lighter(&cuts, 1..=boards::moves(puzzle)));
    cases.sort_by_cached_key(|other| (!other.is_solvable(), weight(&other.puzzle)));
    cases
}

/// The board as it is, after any move, renumbered, with two colours made one, with only one or two
/// colours, and without a colour, a column or a block.
fn cuts(puzzle: &Puzzle) -> Vec<Columns> {
    let (board, rules) = (puzzle.board(), Rules::default());
    let columns = board.columns();
    let colours = boards::colours(&columns);
    let mut cuts = vec![boards::renumber(&columns, &colours), columns.clone()];
    let played = board.legal_moves(rules).into_iter().flat_map(|next| board.play(next, rules));
    cuts.extend(played.map(|after| after.columns()));
    for &colour in &colours {
        cuts.push(without(&columns, |x, y| columns[x][y] == colour));
        for &other in colours.iter().filter(|&&other| other <= colour) {
            cuts.push(without(&columns, |x, y| ![colour, other].contains(&columns[x][y])));
            let merge = |&own: &u8| if own == colour { other } else { own };
            cuts.push(columns.iter().map(|column| column.iter().map(merge).collect()).collect());
        }
    }
    for (column, blocks) in columns.iter().enumerate() {
        cuts.push(without(&columns, |x, _| x == column));
        cuts.extend((0..blocks.len()).map(|row| without(&columns, |x, y| (x, y) == (column, row))));
    }
    cuts
}

/// The board without three blocks of one colour, in every way.
fn triples(columns: &Columns) -> Vec<Columns> {
    let cells: Vec<_> =
        (0..columns.len()).flat_map(|x| (0..columns[x].len()).map(move |y| (x, y))).collect();
    let colour = |(x, y): (usize, usize)| columns[x][y];
    let mut cuts = Vec::new();
    for &a in &cells {
        let later =
            |than| cells.iter().copied().filter(move |&c| c > than && colour(c) == colour(a));
        for b in later(a) {
            cuts.extend(later(b).map(|c| without(columns, |x, y| [a, b, c].contains(&(x, y)))));
        }
    }
    cuts
}

fn without(columns: &Columns, gone: impl Fn(usize, usize) -> bool) -> Columns {
    let kept =
        |x: usize| (0..columns[x].len()).filter(|&y| !gone(x, y)).map(|y| columns[x][y]).collect();
    (0..columns.len()).map(kept).collect()
}
