//! The fast search against the plain one, and its promises about slices, threads and memory.

use fastrand::Rng;

use super::*;
use crate::rules::{Board, Goal, Limit, Move, Puzzle, Rules, Size, simulate};
use crate::testing::{Reference, any_board, any_rules, crowded};

fn puzzle(board: Board, rules: Rules, goal: Goal, limit: usize) -> Puzzle {
    Puzzle::new(board, rules, goal, Limit::new(limit).ok()).unwrap()
}

fn unlimited(board: Board) -> Puzzle {
    Puzzle::shortest(board, Rules::default(), None)
}

fn contest_board(columns: [&[u8]; 5]) -> Board {
    Board::from_columns(&columns, 7).unwrap()
}

fn moves(answer: Answer) -> Option<Vec<Move>> {
    assert!(answer.finished);
    assert_eq!(answer.reason.is_some(), answer.status == Status::Unsolvable);
    (answer.status == Status::Solved).then_some(answer.moves)
}

fn finish(search: &mut Search, slice: u64) -> Answer {
    while !search.advance(slice) {}
    search.answer()
}

fn config(memory_mib: usize, strategy: Strategy) -> Config {
    Config { memory_mib, strategy }
}

/// Puzzles that take the fast search some thousands of nodes, with both goals and all rules.
pub(super) fn middling(seed: u64) -> impl Iterator<Item = Puzzle> {
    let mut random = Rng::with_seed(seed);
    std::iter::repeat_with(move || {
        let size = [Size::CONTEST, Size::new(4, 7).unwrap(), Size::new(3, 12).unwrap()];
        let (size, blocks) = (size[random.usize(..3)], random.usize(13..=19));
        let goal = [Goal::Exact, Goal::Shortest][random.usize(..2)];
        puzzle(crowded(&mut random, size, blocks, 3), any_rules(&mut random), goal, 7)
    })
}

#[test]
fn agrees_with_the_reference_under_every_rule_and_size() {
    let (mut random, mut solved) = (Rng::with_seed(1), 0);
    for _ in 0..500 {
        let (board, rules) = (any_board(&mut random, 12), any_rules(&mut random));
        let limit = random.usize(..=4);
        for goal in [Goal::Exact, Goal::Shortest] {
            let puzzle = puzzle(board, rules, goal, limit);
            let expected = Reference::solve(&puzzle);
            solved += usize::from(expected.is_some());
            assert_eq!(moves(solve(&puzzle)), expected, "{puzzle:?}");
        }
    }
    assert!(solved > 200, "only {solved} puzzles had an answer");
}

#[test]
fn agrees_with_the_reference_on_long_answers() {
    let (mut random, mut long) = (Rng::with_seed(2), 0);
    for _ in 0..60 {
        let (blocks, colours) = (random.usize(7..=10), random.u8(2..=3));
        let size = Size::new(random.usize(4..=5), 7).unwrap();
        let (board, rules) = (crowded(&mut random, size, blocks, colours), any_rules(&mut random));
        for goal in [Goal::Exact, Goal::Shortest] {
            let puzzle = puzzle(board, rules, goal, 7);
            let expected = Reference::solve(&puzzle);
            long += usize::from(expected.as_ref().is_some_and(|moves| moves.len() >= 5));
            assert_eq!(moves(solve(&puzzle)), expected, "{puzzle:?}");
        }
    }
    assert!(long > 40, "only {long} answers were long");
}

#[test]
fn slices_and_table_size_change_no_answer() {
    for puzzle in middling(3).take(40) {
        let expected = moves(solve(&puzzle));
        for (slice, memory) in [(1, 512), (97, 0), (u64::MAX, 1)] {
            let mut search = Search::new(&puzzle, config(memory, Strategy::Proof));
            assert_eq!(moves(finish(&mut search, slice)), expected, "{puzzle:?}");
        }
    }
}

/// Helpers take turns at random, so that any part may lag far behind later ones.
#[test]
fn no_order_of_workers_changes_an_answer_or_poisons_the_table() {
    let mut random = Rng::with_seed(4);
    for puzzle in middling(4).take(80) {
        let expected = moves(solve(&puzzle));
        let mut search = Search::new(&puzzle, Config::default());
        search.advance(random.u64(..300));
        let mut helpers: Vec<_> = (0..6).map(|_| search.helper()).collect();
        while !search.advance(1) {
            let (helper, nodes) = (random.usize(..6), 1 << random.u8(..13));
            helpers[helper].advance(nodes);
        }
        assert_eq!(moves(search.answer()), expected, "{puzzle:?}");
        assert!(helpers.iter_mut().all(|helper| helper.advance(1)));

        // A false failure in the table would show in a puzzle that starts one move in.
        for first in puzzle.board().legal_moves(puzzle.rules()).into_iter().step_by(7) {
            let board = puzzle.board().play(first, puzzle.rules()).unwrap();
            let next = self::puzzle(board, puzzle.rules(), puzzle.goal(), 6);
            search.restart(&next);
            assert_eq!(moves(finish(&mut search, 4096)), moves(solve(&next)), "{next:?}");
        }
    }
}

#[test]
fn threads_give_the_answer_of_one() {
    let mut random = Rng::with_seed(5);
    for _ in 0..6 {
        let board = crowded(&mut random, Size::CONTEST, 21, 4);
        let puzzle = puzzle(board, Rules::default(), Goal::Shortest, 9);
        let mut search = Search::new(&puzzle, config(2, Strategy::Both));
        let answer = std::thread::scope(|scope| {
            for mut helper in [search.helper(), search.helper(), search.helper()] {
                scope.spawn(move || while !helper.advance(1000) {});
            }
            finish(&mut search, 1000)
        });
        assert_eq!(moves(answer), moves(solve(&puzzle)));
    }
}

#[test]
fn helpers_stop_when_the_search_is_dropped_or_needs_none() {
    let board = crowded(&mut Rng::with_seed(6), Size::CONTEST, 35, 8);
    let mut search = Search::new(&unlimited(board), Config::default());
    let mut helper = search.helper();
    assert!(!helper.advance(100));
    drop(search);
    assert!(helper.advance(u64::MAX));

    let pair = contest_board([&[1], &[1], &[], &[], &[]]);
    assert!(Search::new(&unlimited(pair), Config::default()).helper().advance(1));
}

#[test]
fn one_search_serves_puzzle_after_puzzle() {
    let mut puzzles = middling(7).take(80);
    let mut search = Search::new(&puzzles.next().unwrap(), Config::default());
    for puzzle in puzzles {
        search.restart(&puzzle);
        search.advance(500);
        search.restart(&puzzle);
        assert_eq!(moves(finish(&mut search, 4096)), moves(solve(&puzzle)), "{puzzle:?}");
    }
}

#[test]
fn says_why_there_is_no_answer() {
    let reason = |columns, goal, limit| {
        solve(&puzzle(contest_board(columns), Rules::default(), goal, limit)).reason.unwrap()
    };
    let pair = reason([&[1, 7], &[1], &[], &[1, 7], &[]], Goal::Shortest, 9);
    assert_eq!(pair.to_string(), "colour 7 has only 2 blocks");
    let apart: [&[u8]; 5] = [&[1], &[], &[1], &[], &[1]];
    assert_eq!(reason(apart, Goal::Shortest, 1), Reason::NeedsMoreMoves { count: 2 });
    assert_eq!(reason(apart, Goal::Exact, 1), Reason::NoExactAnswer { count: 1 });
    assert_eq!(reason(apart, Goal::Shortest, 0).to_string(), "it needs at least 1 move");
    assert_eq!(reason([&[]; 5], Goal::Exact, 1), Reason::EmptyBoard);
}

#[test]
fn a_dead_board_is_proven_dead() {
    let (mut random, mut dead) = (Rng::with_seed(8), 0);
    let flat = contest_board([&[1], &[1], &[], &[1], &[1]]);
    for board in [flat].into_iter().chain((0..300).map(|_| any_board(&mut random, 8))) {
        for (strategy, slice) in [(Strategy::Both, u64::MAX), (Strategy::Proof, 1)] {
            let answer = finish(&mut Search::new(&unlimited(board), config(64, strategy)), slice);
            if answer.status == Status::Unsolvable {
                dead += 1;
                assert_eq!(answer.reason, Some(Reason::NeverClears), "{board:?}");
                assert!(!Reference::ever_clears(board, Rules::default()), "{board:?}");
            }
        }
    }
    assert!(dead > 40, "only {dead} boards were dead");
    for goal in [Goal::Exact, Goal::Shortest] {
        assert_eq!(moves(solve(&puzzle(flat, Rules::default(), goal, 99))), None);
    }
}

#[test]
fn a_deadlock_is_seen_long_before_the_positions_run_out() {
    let floor = contest_board([&[3, 2, 3, 2], &[2, 3, 1, 4], &[2, 2, 4], &[1, 4, 1, 4], &[3, 1]]);
    let full = contest_board([
        &[3, 9, 1, 9, 8, 6, 3],
        &[5, 9, 2, 7, 5, 4, 8],
        &[7, 5, 2, 1, 10, 6, 8],
        &[4, 6, 1, 4, 3, 8, 3],
        &[7, 2, 10, 6, 10, 4, 1],
    ]);
    for board in [floor, full] {
        let mut search = Search::new(&unlimited(board), Config::default());
        assert!(search.advance(2_000_000));
        assert_eq!(search.answer().reason, Some(Reason::NeverClears));
    }
}

#[test]
fn colours_that_wait_for_each_other_are_seen_to_be_dead() {
    // Colour 1 can clear as a column, and frees one cell of the floor. The others have two blocks
    // each on the floor, so they need a row there, and two more cells for it.
    let board = contest_board([&[2, 1, 3], &[3, 2, 1], &[1, 3, 2], &[2], &[3]]);
    let setup = bits::Setup::new(&unlimited(board), None);
    assert!(!bound::some_order_clears(&bits::Position::<bits::Large>::new(&setup), &setup));
    assert_eq!(solve(&unlimited(board)).reason, Some(Reason::NeverClears));
}

#[test]
fn an_exact_answer_may_take_the_highest_limit() {
    let board = contest_board([&[1, 2], &[2, 1], &[1], &[], &[2]]);
    let puzzle = puzzle(board, Rules::default(), Goal::Exact, 99);
    assert_eq!(moves(solve(&puzzle)), Reference::solve(&puzzle));
    assert_eq!(solve(&puzzle).moves.len(), 99);
}

#[test]
fn a_crowded_board_gets_ever_shorter_answers_over_a_rising_bound() {
    let mut random = Rng::with_seed(9);
    let sizes = [(5, 7, 33, 6), (5, 7, 30, 10), (7, 7, 40, 5), (6, 12, 60, 5)];
    for (width, rows, blocks, colours) in sizes {
        let board = crowded(&mut random, Size::new(width, rows).unwrap(), blocks, colours);
        let rules = Rules { vertical_swaps: width == 7, ..Rules::default() };
        let puzzle = Puzzle::shortest(board, rules, None);
        let mut search = Search::new(&puzzle, Config::default());
        let (mut length, mut bound) = (usize::MAX, 0);
        for _ in 0..20 {
            assert!(!search.advance(40_000));
            let answer = search.answer();
            assert!(answer.lower_bound.unwrap() >= bound);
            bound = answer.lower_bound.unwrap();
            if answer.status == Status::Solved {
                assert!(answer.moves.len() <= length && !answer.finished);
                length = answer.moves.len();
                assert_eq!(answer.optimal, Some(length == bound as usize));
                assert!(simulate(&puzzle, &answer.moves).unwrap().cleared);
            }
        }
        assert!((bound as usize..80).contains(&length), "{length} moves for {board:?}");
    }
}

#[test]
fn a_hunt_alone_keeps_to_the_limit_and_claims_no_proof() {
    let board = crowded(&mut Rng::with_seed(10), Size::CONTEST, 18, 3);
    let shortest = solve(&unlimited(board)).moves.len();
    let hunt = |limit| {
        let puzzle = puzzle(board, Rules::default(), Goal::Shortest, limit);
        finish(&mut Search::new(&puzzle, config(4, Strategy::Hunt)), 4096)
    };
    let (found, missed) = (hunt(shortest), hunt(shortest - 1));
    assert_eq!((found.moves.len(), found.optimal, found.finished), (shortest, Some(false), false));
    assert_eq!((missed.status, missed.finished), (Status::Unknown, false));
}

/// Speed without a clock. A change that lowers these counts may update them; one that raises them
/// has to show in the benchmark that it pays.
#[test]
fn node_counts_stay() {
    let nodes = |(width, rows), blocks, colours, vertical_swaps, goal, limit| {
        let mut random = Rng::with_seed(11);
        let solve_one = |_| {
            let board = crowded(&mut random, Size::new(width, rows).unwrap(), blocks, colours);
            let puzzle = puzzle(board, Rules { vertical_swaps, equal_swaps: true }, goal, limit);
            finish(&mut Search::new(&puzzle, config(512, Strategy::Proof)), 4096).nodes
        };
        (0..4).map(solve_one).sum::<u64>()
    };
    let counts = [
        nodes((5, 7), 33, 3, false, Goal::Exact, 5),
        nodes((5, 7), 35, 5, false, Goal::Exact, 6),
        nodes((5, 7), 22, 4, false, Goal::Shortest, 8),
        nodes((5, 7), 27, 8, false, Goal::Shortest, 10),
        nodes((7, 9), 16, 3, true, Goal::Shortest, 6),
        nodes((6, 12), 66, 6, false, Goal::Shortest, 4),
    ];
    assert_eq!(counts, [57393, 44016, 114323, 11724, 11235, 24773]);
}

/// The same for the hunt: the moves that it needs on crowded boards, within a number of nodes.
#[test]
fn the_hunt_keeps_its_strength() {
    let mut random = Rng::with_seed(12);
    let length = |colours| {
        let puzzle = unlimited(crowded(&mut random, Size::CONTEST, 33, colours));
        let mut search = Search::new(&puzzle, config(64, Strategy::Hunt));
        search.advance(400_000);
        search.answer().moves.len()
    };
    assert_eq!([4, 5, 6, 7, 8, 10].map(length), [15, 19, 25, 25, 27, 20]);
}
