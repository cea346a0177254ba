//! The pitfalls: `docs/rules.md` has the library's, and the small ones are the smallest there are.

use mayan::check::{Bug, Output, Pitfall, mimic, pitfalls};
use mayan::rules::{Board, Colour, Goal, Limit, Puzzle, Rules, simulate};
use mayan::solve::solve;

/// There are too many boards of more blocks to try them all.
const MOST_PROVEN_BLOCKS: usize = 8;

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
fn each_bug_has_a_pitfall_with_the_outputs_that_the_docs_give() {
    assert!(pitfalls().iter().map(|pitfall| &pitfall.bug).eq(Bug::ALL));
    for Pitfall { bug, puzzle, input, expected, output, .. } in pitfalls() {
        assert_eq!(Output::of(&solve(&puzzle)).unwrap().to_string(), expected, "{bug:?}");
        assert_ne!(expected, output, "{bug:?}");
        let kebab =
            |c: char| if c.is_uppercase() { format!("-{}", c.to_lowercase()) } else { c.into() };
        let code: String = format!("{bug:?}").chars().map(kebab).collect();
        let [input, expected, output] =
            [input, expected, output].map(|text| text.trim().replace('\n', " / "));
        let row = format!("| `{}` | `{input}` | `{expected}` | `{output}` |", &code[1..]);
        assert!(include_str!("../docs/rules.md").contains(&row), "{row}");
    }
}

#[test]
fn a_pitfall_shows_the_boards_that_the_program_believes_in() {
    let believed = |wanted| pitfalls().into_iter().find(|pitfall| pitfall.bug == wanted).unwrap();
    let flood = believed(Bug::ClearsConnected);
    assert!(!simulate(&flood.puzzle, &flood.moves).unwrap().cleared);
    assert_eq!(flood.believed, [flood.puzzle.board().columns(), vec![vec![]; 5]]);
    assert_eq!(believed(Bug::ClearsOnlyThree).believed[1].concat(), [1]);
    assert!(believed(Bug::ReadsTenAsZero).believed[0].concat().is_empty());
}

#[test]
fn no_smaller_input_shows_a_pitfall() {
    for Pitfall { bug, puzzle: given, .. } in pitfalls() {
        let size = (given.board().grid().blocks().count(), given.limit().unwrap().get().into());
        if size.0 > MOST_PROVEN_BLOCKS {
            continue;
        }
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
