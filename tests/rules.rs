//! The rules, one by one, through the public simulator.

use mayan::rules::*;

fn board(columns: &[&[u8]]) -> Board {
    Board::from_columns(columns, 7).unwrap()
}

fn go(x: u8, y: u8, dir: Dir) -> Move {
    Move { x, y, dir }
}

fn after(columns: &[&[u8]], played: Move) -> Vec<Vec<u8>> {
    board(columns).play(played, Rules::default()).unwrap().columns()
}

const VERTICAL: Rules = Rules { equal_swaps: true, vertical_swaps: true };

#[test]
fn a_block_swaps_or_falls() {
    assert_eq!(after(&[&[1, 2], &[3, 4]], go(0, 1, Dir::Right)), [[1, 4], [3, 2]]);
    assert_eq!(after(&[&[5], &[1, 2, 3, 4]], go(1, 2, Dir::Left)), [vec![5, 3], vec![1, 2, 4]]);
}

#[test]
fn runs_that_share_a_block_clear_together() {
    let cross = after(&[&[1], &[1], &[2, 1, 1], &[1]], go(2, 0, Dir::Right));
    assert_eq!(cross, [vec![], vec![], vec![], vec![2]]);
}

#[test]
fn nothing_clears_in_mid_fall() {
    // The block passes the two in row 1 on its way to the floor.
    let landed = after(&[&[2, 1], &[3, 1], &[], &[4, 1]], go(3, 1, Dir::Left));
    assert_eq!(landed, [vec![2, 1], vec![3, 1], vec![1], vec![4]]);
}

#[test]
fn each_illegal_move_has_its_reason() {
    let board = board(&[&[1, 2], &[1], &[]]);
    let strict = Rules { equal_swaps: false, vertical_swaps: false };
    for (attempt, rules, why) in [
        (go(2, 0, Dir::Left), VERTICAL, Illegal::NoBlock),
        (go(200, 200, Dir::Left), VERTICAL, Illegal::NoBlock),
        (go(0, 0, Dir::Left), VERTICAL, Illegal::OffBoard),
        (go(0, 0, Dir::Down), VERTICAL, Illegal::OffBoard),
        (go(0, 1, Dir::Up), VERTICAL, Illegal::NothingAbove),
        (go(0, 0, Dir::Up), strict, Illegal::VerticalSwap),
        (go(0, 0, Dir::Right), strict, Illegal::EqualSwap),
    ] {
        assert_eq!(board.play(attempt, rules), Err(why), "{attempt}");
    }
}

#[test]
fn a_starting_board_is_at_rest_and_within_the_limits() {
    let fault =
        |columns: &[&[u8]], rows| Board::from_columns(columns, rows).unwrap_err().to_string();
    assert_eq!(fault(&[&[1, 0, 2]], 7), "blocks float at (0, 2)");
    assert_eq!(
        fault(&[&[4, 4, 4]], 7),
        "the starting board already has a run at (0, 0), (0, 1), (0, 2)"
    );
    assert_eq!(fault(&[&[11]], 7), "colours go from 1 to 10, not 11");
    assert_eq!(fault(&[&[], &[1, 2, 3]], 2), "column 1 holds 3 blocks, but the board has 2 rows");
    assert_eq!(fault(&[], 7), "a board has 1 to 9 columns, not 0");
    assert_eq!(fault(&[&[]], 13), "a board has 1 to 12 rows, not 13");
}

/// Lists of moves are counted, as chess programs count theirs; any change of the rules shows.
#[test]
fn move_counts_stay() {
    fn lists(board: Board, rules: Rules, moves: u8) -> usize {
        let next = board.legal_moves(rules).into_iter().map(|m| board.play(m, rules).unwrap());
        if moves == 0 { 1 } else { next.map(|board| lists(board, rules, moves - 1)).sum() }
    }
    let board = board(&[&[1, 2], &[2, 1, 1], &[2], &[], &[1, 2]]);
    let strict = Rules { equal_swaps: false, vertical_swaps: false };
    assert_eq!(
        [Rules::default(), strict, VERTICAL].map(|rules| lists(board, rules, 1)),
        [12, 10, 20]
    );
    assert_eq!(
        [Rules::default(), strict, VERTICAL].map(|rules| lists(board, rules, 3)),
        [1284, 706, 5838]
    );
}

/// Someone who only follows the events ends up with the board that each step reports.
#[test]
fn events_account_for_every_block() {
    let (mut random, mut clears) = (fastrand::Rng::with_seed(1), 0);
    for _ in 0..100 {
        let mut grid = Grid::new(Size::new(random.usize(2..=9), random.usize(1..=12)).unwrap());
        grid.size().cells().for_each(|cell| grid.set(cell, Colour::new(random.u8(..5)).ok()));
        let (mut board, mut moves) = (grid.settle(), Vec::new());
        let puzzle = Puzzle::shortest(board, VERTICAL, None);
        while let Some(next) =
            random.choice(board.legal_moves(VERTICAL)).filter(|_| moves.len() < 12)
        {
            board = board.play(next, VERTICAL).unwrap();
            moves.push(next);
        }

        let replay = simulate(&puzzle, &moves).unwrap();
        let mut blocks: Vec<_> = replay.blocks.iter().copied().map(Some).collect();
        for step in &replay.steps {
            for event in &step.events {
                match event {
                    Event::Slide { blocks: shifts } | Event::Fall { blocks: shifts } => {
                        for Shift { id, from, to } in shifts {
                            let block = blocks[usize::from(*id)].as_mut().unwrap();
                            assert_eq!((block.x, block.y), (from.x, from.y));
                            (block.x, block.y) = (to.x, to.y);
                        }
                    }
                    Event::Clear { blocks: gone } => {
                        clears += 1;
                        gone.iter()
                            .for_each(|b| assert_eq!(blocks[usize::from(b.id)].take(), Some(*b)));
                    }
                }
            }
            let mut followed = Grid::new(board.size());
            blocks
                .iter()
                .flatten()
                .for_each(|b| followed.set(Cell { x: b.x, y: b.y }, Some(b.colour)));
            assert_eq!(Board::new(followed).unwrap().columns(), step.columns);
        }
        assert_eq!(replay.cleared, board.is_empty());
    }
    assert!(clears > 100);
}
