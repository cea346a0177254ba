//! The pitfalls in `docs/rules.md`: each has the outputs given, on a board that is a smallest one.

use mayan::check::{Bug, Output, mimic};
use mayan::format::{Options, parse};
use mayan::rules::{Board, Colour, Goal, Limit, Puzzle, Rules};
use mayan::solve::solve;

struct Pitfall {
    puzzle: Puzzle,
    right: String,
    wrong: String,
}

/// Reads the table row that starts with the bug's code.
fn documented(bug: Bug) -> Pitfall {
    let kebab =
        |c: char| if c.is_uppercase() { format!("-{}", c.to_lowercase()) } else { c.into() };
    let code: String = format!("{bug:?}").chars().map(kebab).collect();
    let start = format!("| `{}`<br>", &code[1..]);
    let row = include_str!("../docs/rules.md").lines().find(|line| line.starts_with(&start));
    let text = |cell: &str| cell.trim().replace('`', "").replace("<br>", "\n") + "\n";
    let cells: Vec<_> =
        row.unwrap_or_else(|| panic!("no row for {bug:?}")).split('|').map(text).collect();
    let puzzle = *parse(&cells[3], Options::default()).unwrap().puzzle();
    Pitfall { puzzle, right: cells[4].clone(), wrong: cells[5].clone() }
}

/// Every way to colour a row of blocks, with colours numbered by first appearance.
fn colourings(blocks: usize) -> Vec<Vec<u8>> {
    let extend = |row: Vec<u8>| {
        let unused = row.iter().max().map_or(1, |last| last + 1);
        (1..=unused).map(move |colour| [&row[..], &[colour]].concat())
    };
    (0..blocks).fold(vec![Vec::new()], |rows, _| rows.into_iter().flat_map(extend).collect())
}

/// Every way to share blocks among columns.
fn shapes(blocks: usize, columns: usize) -> Vec<Vec<usize>> {
    if columns == 0 {
        return if blocks == 0 { vec![Vec::new()] } else { Vec::new() };
    }
    let starting_with = |first: usize| {
        shapes(blocks - first, columns - 1)
            .into_iter()
            .map(move |rest| [vec![first], rest].concat())
    };
    (0..=blocks.min(7)).flat_map(starting_with).collect()
}

/// Every board of this many blocks on which the bug could matter, up to the names of its colours.
fn boards(blocks: usize, bug: Bug) -> Vec<Board> {
    let (mut colourings, mut shapes) = (colourings(blocks), shapes(blocks, 5));
    // A colour of one or two blocks never clears under any of the bugs, unless it is misread.
    let clears = |row: &Vec<u8>| row.iter().all(|a| row.iter().filter(|&b| a == b).count() >= 3);
    match bug {
        Bug::ReadsTenAsZero | Bug::ReadsSingleDigits => {
            let rename = |row: &Vec<u8>, old| {
                row.iter().map(|&colour| if colour == old { Colour::MAX } else { colour }).collect()
            };
            let renamings = |old| colourings.iter().map(move |row| rename(row, old));
            colourings = (1..=blocks as u8).flat_map(renamings).collect();
        }
        // The full column itself is always read, and the misreading can only lose blocks after it.
        Bug::MisreadsFullColumn => {
            shapes.retain(|shape| shape.contains(&7));
            colourings.retain(|row| {
                clears(row) || row.get(..7).is_some_and(|column| clears(&column.to_vec()))
            });
        }
        _ => colourings.retain(clears),
    }
    let deal = |heights: &[usize], mut row: &[u8]| {
        let columns: Option<Vec<_>> = heights.iter().map(|&own| row.split_off(..own)).collect();
        Board::from_columns(&columns?, 7).ok()
    };
    shapes.iter().flat_map(|shape| colourings.iter().filter_map(|row| deal(shape, row))).collect()
}

#[test]
fn each_pitfall_has_the_outputs_given() {
    for &bug in Bug::ALL {
        let Pitfall { puzzle, right, wrong } = documented(bug);
        assert_eq!(Output::of(&solve(&puzzle)).unwrap().to_string(), right, "{bug:?}");
        assert_eq!(mimic(&puzzle, &[bug]).unwrap().to_string(), wrong, "{bug:?}");
        assert_ne!(right, wrong, "{bug:?}");
    }
}

#[test]
fn no_smaller_input_shows_a_pitfall() {
    for &bug in Bug::ALL {
        let given = documented(bug).puzzle;
        let size = (given.board().grid().blocks().count(), given.limit().unwrap().get().into());
        for blocks in 1..=size.0 {
            for board in boards(blocks, bug) {
                for moves in (1..=5).filter(|&moves| (blocks, moves) < size) {
                    let limit = Limit::new(moves).ok();
                    let puzzle = Puzzle::new(board, Rules::default(), Goal::Exact, limit).unwrap();
                    let same = mimic(&puzzle, &[bug]) == mimic(&puzzle, &[]);
                    assert!(same, "{bug:?} shows with n = {moves} on {:?}", board.columns());
                }
            }
        }
    }
}
