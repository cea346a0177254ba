//! The coach against brute force, on seeded boards of several sizes under all four sets of rules.

use std::collections::HashSet;

use fastrand::Rng;
use mayan::coach::{Analyser, Counter, Hinter, Outlook, Reviewer, Solutions};
use mayan::rules::{Board, Dir, Error, Event, Goal, Limit, Move, Puzzle, Rules, simulate};
use mayan::solve::Config;

use crate::brute::Brute;
use crate::testing::{any_board, any_rules};

/// A small puzzle whose colours all have enough blocks. About half of them can be won.
fn random_puzzle(seed: u64) -> Puzzle {
    let mut rng = Rng::with_seed(seed);
    let (board, rules) = (any_board(&mut rng, 10), any_rules(&mut rng));
    // The coach reads the limit as "at most" under either goal.
    let goal = if rng.bool() { Goal::Exact } else { Goal::Shortest };
    Puzzle::new(board, rules, goal, Limit::new(rng.usize(2..=4)).ok()).unwrap()
}

fn limit(puzzle: &Puzzle) -> u32 {
    puzzle.limit().unwrap().get().into()
}

fn plain(columns: &[&[u8]], limit: Option<usize>) -> Puzzle {
    let limit = limit.map(|moves| Limit::new(moves).unwrap());
    Puzzle::shortest(Board::from_columns(columns, 7).unwrap(), Rules::default(), limit)
}

fn outlook(needed: Option<u32>) -> Outlook {
    if needed.is_some() { Outlook::Winnable } else { Outlook::Lost }
}

fn count(puzzle: &Puzzle, slice: u64) -> Solutions {
    let mut counter = Counter::new(puzzle, Config::default());
    while !counter.advance(slice) {}
    counter.solutions()
}

#[test]
fn a_hint_is_the_first_move_of_the_first_shortest_list() {
    let mut winnable = 0;
    for puzzle in (0..100).map(random_puzzle) {
        let mut brute = Brute::new(puzzle.rules());
        let needed = brute.needed(*puzzle.board(), limit(&puzzle));
        let mut hinter = Hinter::new(&puzzle, Config::default());
        while !hinter.advance(50) {}
        let hint = hinter.hint();
        assert_eq!((hint.status, hint.needed), (outlook(needed), needed), "{puzzle:?}");
        assert_eq!(hint.next, needed.map(|moves| brute.lists(*puzzle.board(), moves)[0][0]));
        assert_eq!(hint.reason.is_some(), needed.is_none());
        winnable += usize::from(needed.is_some());
    }
    assert!((20..=80).contains(&winnable), "{winnable} winnable boards make a poor sample");
}

#[test]
fn an_analysis_is_true_at_every_pause() {
    let mut partial = 0;
    for puzzle in (100..180).map(random_puzzle) {
        let (board, rules) = (puzzle.board(), puzzle.rules());
        let mut brute = Brute::new(rules);
        let legal = board.legal_moves(rules);
        let after = |&played| brute.needed(board.play(played, rules).unwrap(), limit(&puzzle) - 1);
        let truth: Vec<Option<u32>> = legal.iter().map(after).collect();
        let mut analyser = Analyser::new(&puzzle, Config::default());
        loop {
            let done = analyser.advance(40);
            let analysis = analyser.analysis();
            assert_eq!(analysis.moves.iter().map(|each| each.played).collect::<Vec<_>>(), legal);
            for (each, &needed) in analysis.moves.iter().zip(&truth) {
                if each.status == Outlook::Unknown {
                    assert!(!done && each.lower_bound.unwrap() <= needed.unwrap_or(u32::MAX));
                } else {
                    assert_eq!((each.status, each.needed), (outlook(needed), needed), "{puzzle:?}");
                    partial += usize::from(!done);
                }
            }
            assert_eq!(analysis.finished, done);
            if done {
                break;
            }
        }
    }
    assert!(partial > 0, "no result arrived before the end");
}

#[test]
fn with_no_move_left_every_move_is_lost() {
    let mut analyser = Analyser::new(&plain(&[&[1], &[1], &[], &[1]], Some(0)), Config::default());
    assert!(analyser.advance(1));
    assert!(analyser.analysis().moves.iter().all(|each| each.status == Outlook::Lost));
}

#[test]
fn without_a_limit_only_dead_ends_are_lost() {
    // Closing the gap from the left clears three and strands the fourth.
    let mut analyser =
        Analyser::new(&plain(&[&[1], &[1], &[], &[1], &[1]], None), Config::default());
    while !analyser.advance(1000) {}
    let moves = analyser.analysis().moves;
    assert!(!moves.is_empty() && moves.iter().all(|each| each.status == Outlook::Lost));

    let mut analyser =
        Analyser::new(&plain(&[&[1], &[1], &[], &[1], &[]], None), Config::default());
    while !analyser.advance(1000) {}
    let away = Move { x: 3, y: 0, dir: Dir::Right };
    let moves = analyser.analysis().moves;
    assert_eq!(moves.iter().find(|each| each.played == away).unwrap().needed, Some(2));
}

#[test]
fn a_review_finds_the_last_step_that_could_be_won() {
    let mut turned_in_the_middle = 0;
    for seed in 200..350 {
        let (puzzle, mut rng) = (random_puzzle(seed), Rng::with_seed(seed));
        let (mut board, mut brute) = (*puzzle.board(), Brute::new(puzzle.rules()));
        let (mut line, mut winnable) = (Vec::new(), Vec::new());
        // Good and random moves, up to one past the limit.
        for left in (-1..=limit(&puzzle) as i32).rev() {
            let needed = u32::try_from(left).ok().and_then(|left| brute.needed(board, left));
            winnable.push(needed.is_some());
            let legal = board.legal_moves(puzzle.rules());
            if legal.is_empty() || left < 0 {
                break;
            }
            let next = match needed {
                Some(moves) if rng.bool() => brute.lists(board, moves)[0][0],
                _ => rng.choice(legal).unwrap(),
            };
            board = board.play(next, puzzle.rules()).unwrap();
            line.push(next);
        }
        let mut reviewer = Reviewer::new(&puzzle, &line, Config::default()).unwrap();
        while !reviewer.advance(30) {}
        let found = reviewer.last_winnable();
        assert!(found.finished);
        assert_eq!(found.step, winnable.iter().rposition(|&is| is), "{puzzle:?} {line:?}");
        assert_eq!(found.lost_from, winnable.iter().position(|&is| !is));
        turned_in_the_middle += usize::from(found.step > Some(0) && found.lost_from.is_some());
    }
    assert!(turned_in_the_middle >= 10);
}

#[test]
fn a_review_names_an_illegal_move() {
    let line = [Move { x: 3, y: 0, dir: Dir::Right }, Move { x: 3, y: 0, dir: Dir::Right }];
    let puzzle = plain(&[&[1], &[1], &[], &[1], &[]], None);
    let refused = Reviewer::new(&puzzle, &line, Config::default()).err();
    assert!(matches!(refused, Some(Error::IllegalMove { index: 1, .. })));
}

/// Each move as the blocks that it shifts and their ways, in no order.
fn unordered(puzzle: &Puzzle, list: &[Move]) -> Vec<Vec<(u8, i16, i16)>> {
    let mut moves = Vec::new();
    for step in simulate(puzzle, list).unwrap().steps {
        let Event::Slide { blocks } = &step.events[0] else { unreachable!() };
        let way = |from: u8, to: u8| i16::from(to) - i16::from(from);
        let shifts = blocks.iter().map(|s| (s.id, way(s.from.x, s.to.x), way(s.from.y, s.to.y)));
        let mut shifts: Vec<_> = shifts.collect();
        shifts.sort_unstable();
        moves.push(shifts);
    }
    moves.sort_unstable();
    moves
}

#[test]
fn counting_agrees_with_listing_every_solution() {
    let (mut reordered, mut several) = (0, 0);
    for (seed, slice) in (400..560).zip([1, 300, u64::MAX].into_iter().cycle()) {
        let puzzle = random_puzzle(seed);
        let mut brute = Brute::new(puzzle.rules());
        let needed = brute.needed(*puzzle.board(), limit(&puzzle));
        let mut lists = needed.map_or(Vec::new(), |moves| brute.lists(*puzzle.board(), moves));
        let found = count(&puzzle, slice);
        assert_eq!((found.status, found.length), (outlook(needed), needed), "{puzzle:?}");
        assert_eq!(found.count, lists.len() as u64, "{puzzle:?}");
        let mut seen = HashSet::new();
        lists.retain(|list| seen.insert(unordered(&puzzle, list)));
        assert_eq!((found.distinct, &found.lines), (lists.len(), &lists), "{puzzle:?}");
        assert!(found.finished && !found.capped);
        reordered += usize::from(found.count > found.distinct as u64);
        several += usize::from(found.distinct > 1);
    }
    assert!(reordered >= 10 && several >= 10, "a poor sample: {reordered}, {several}");
}

#[test]
fn independent_moves_count_in_every_order_but_are_one_solution() {
    let three_piles: [&[u8]; 9] = [&[1], &[1, 1], &[], &[2], &[2, 2], &[], &[3], &[3, 3], &[]];
    let found = count(&plain(&three_piles, None), 100);
    assert_eq!(found.length, Some(3));
    assert_eq!(found.count, 6 * found.distinct as u64);
}

#[test]
fn an_empty_board_is_won_by_the_empty_list() {
    let found = count(&plain(&[&[], &[], &[]], Some(2)), 1);
    assert_eq!((found.length, found.count, found.lines), (Some(0), 1, vec![Vec::new()]));
}
