use fastrand::Rng;

use super::*;
use crate::solve::solve;
use crate::testing::{Reference, any_board, any_rules};

/// The sound ideas that the bits of a number switch on.
fn sound(bits: u8) -> Ideas {
    let on = |bit: u8| bits >> bit & 1 == 1;
    Ideas { left_swaps: on(0), too_few: on(1), failures: on(2), columns: on(3), equal_swaps: false }
}

fn finished(puzzle: &Puzzle, ideas: Ideas) -> PlainProgress {
    let mut search = PlainSearch::new(puzzle, ideas);
    search.advance(u32::MAX);
    assert!(search.progress().finished);
    search.progress().clone()
}

fn puzzle(board: Board, rules: Rules, goal: Goal, limit: usize) -> Puzzle {
    Puzzle::new(board, rules, goal, Some(Limit::new(limit).unwrap())).unwrap()
}

#[test]
fn every_set_of_sound_ideas_gives_the_reference_answer_and_none_adds_work() {
    let mut random = Rng::with_seed(14);
    let mut solved = 0;
    for _ in 0..300 {
        let goal = if random.bool() { Goal::Exact } else { Goal::Shortest };
        let (board, rules) = (any_board(&mut random, 8), any_rules(&mut random));
        let puzzle = puzzle(board, rules, goal, random.usize(0..=3));
        let expected = Reference::solve(&puzzle);
        solved += usize::from(expected.is_some());
        let plain = finished(&puzzle, sound(0)).positions;
        for bits in 0..16 {
            let found = finished(&puzzle, sound(bits));
            assert_eq!(found.answer, expected, "{puzzle:?} with {:?}", sound(bits));
            assert!(found.positions <= plain);
        }
    }
    assert!((50..250).contains(&solved), "{solved} of the boards clear");
}

#[test]
fn each_sound_idea_saves_work_by_itself() {
    let columns: [&[u8]; 5] = [&[1], &[2, 1], &[2, 3, 4], &[3, 1], &[2, 4, 3, 4]];
    let crowded = Board::from_columns(&columns, 7).unwrap();
    let spare = Board::from_columns(&[&[1, 2][..], &[1, 2], &[], &[1, 1], &[2]], 7).unwrap();
    let work = |bits| {
        let count = |board| {
            finished(&puzzle(board, Rules::default(), Goal::Exact, 4), sound(bits)).positions
        };
        count(crowded) + count(spare)
    };
    for bit in 0..4 {
        assert!(work(1 << bit) < work(0), "{:?}", sound(1 << bit));
    }
}

#[test]
fn skipping_equal_swaps_loses_an_answer() {
    let board = Board::from_columns(&[&[1][..], &[1, 1], &[], &[], &[]], 7).unwrap();
    let puzzle = puzzle(board, Rules::default(), Goal::Exact, 2);
    assert!(finished(&puzzle, sound(15)).answer.is_some());
    assert_eq!(finished(&puzzle, Ideas { equal_swaps: true, ..sound(15) }).answer, None);
}

#[test]
fn steps_describe_the_same_search_and_end_on_the_answer() {
    let board = Board::from_columns(&[&[1][..], &[1], &[], &[], &[1]], 7).unwrap();
    let puzzle = Puzzle::shortest(board, Rules::default(), None);
    let mut search = PlainSearch::new(&puzzle, sound(1));
    let steps = std::iter::from_fn(|| search.step()).collect::<Vec<_>>();
    let played = steps.iter().filter(|tried| tried.branch != Branch::LeftSwap).count();
    assert_eq!(played as u32, finished(&puzzle, sound(1)).positions);
    let (first, last) = (&steps[0], steps.last().unwrap());
    assert_eq!((first.depth, first.line.len(), first.branch), (1, 1, Branch::OutOfMoves));
    assert_eq!((last.depth, last.branch), (2, Branch::Cleared));
    assert_eq!(last.line, solve(&puzzle).moves);
}
