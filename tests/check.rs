//! Verdicts, the bugs named for them, and the trap inputs.

#[allow(dead_code, unused_imports, reason = "other tests use the rest")]
#[path = "../src/testing/mod.rs"]
mod testing;

use fastrand::Rng;
use mayan::check::{Bug, Checker, Output, Spacing, Verdict, check, mimic, traps};
use mayan::rules::{self, Board, Dir, Goal, Illegal, Limit, Move, Puzzle, Rules};
use mayan::solve::{Config, solve};
use testing::{any_board, any_rules};

fn puzzle(columns: &[&[u8]], goal: Goal, limit: Option<usize>) -> Puzzle {
    let board = Board::from_columns(columns, 7).unwrap();
    Puzzle::new(board, Rules::default(), goal, limit.map(|n| Limit::new(n).unwrap())).unwrap()
}

/// `1 1 . 1 .`, which one move clears.
fn row(goal: Goal, limit: Option<usize>) -> Puzzle {
    puzzle(&[&[1], &[1], &[], &[1], &[]], goal, limit)
}

fn verdict(puzzle: &Puzzle, output: &str) -> Verdict {
    check(puzzle, output).verdict
}

fn right_output(puzzle: &Puzzle) -> Output {
    Output::of(&solve(puzzle)).unwrap()
}

/// A few blocks, which often have an answer, under any rules and goal.
fn random_puzzle(rng: &mut Rng) -> Puzzle {
    let (board, rules) = (any_board(rng, 9), any_rules(rng));
    let goal = if rng.u8(..3) == 0 { Goal::Shortest } else { Goal::Exact };
    Puzzle::new(board, rules, goal, Limit::new(rng.usize(0..=3)).ok()).unwrap()
}

#[test]
fn each_fault_of_an_exact_answer_has_its_verdict() {
    let two = row(Goal::Exact, Some(2));
    let illegal =
        |index, x, y, dir, why| Verdict::IllegalMove { index, attempt: Move { x, y, dir }, why };
    for (output, expected) in [
        ("0 0 1\n3 0 -1\n", Verdict::Accepted),
        ("1 0 1\n0 0 1\n", Verdict::NotFirst { index: 0 }),
        ("-1\n", Verdict::MissedAnswer),
        ("", Verdict::NoOutput),
        ("3 0 -1\n", Verdict::EmptyEarly { after: 1, due: 2 }),
        ("3 0 -1\n0 0 1\n", Verdict::EmptyEarly { after: 1, due: 2 }),
        ("3 0 -1\n0 0 0\n", Verdict::EmptyEarly { after: 1, due: 2 }),
        ("0 0 1\n", Verdict::WrongLength { found: 1, limit: 2 }),
        ("0 0 1\n0 0 1\n3 0 -1\n", Verdict::WrongLength { found: 3, limit: 2 }),
        ("0 0 1\n3 0 -1\n0 0 1\n", Verdict::WrongLength { found: 3, limit: 2 }),
        ("0 0 1\n3 0 1\n", Verdict::BlocksLeft { count: 3 }),
        ("0 0 1\n2 0 1\n", illegal(1, 2, 0, Dir::Right, Illegal::NoBlock)),
        ("0 0 -1\n3 0 -1\n", illegal(0, 0, 0, Dir::Left, Illegal::OffBoard)),
        ("255 255 1\n3 0 -1\n", illegal(0, 255, 255, Dir::Right, Illegal::NoBlock)),
        ("0 0 up\n3 0 -1\n", illegal(0, 0, 0, Dir::Up, Illegal::VerticalSwap)),
    ] {
        assert_eq!(verdict(&two, output), expected, "{output:?}");
    }
}

#[test]
fn a_shortest_answer_is_judged_by_length_then_order() {
    assert_eq!(verdict(&row(Goal::Shortest, None), "3 0 -1"), Verdict::Accepted);
    let longer = "0 0 1\n3 0 -1";
    let not_shortest = Verdict::NotShortest { found: 2, shorter: 1 };
    assert_eq!(verdict(&row(Goal::Shortest, None), longer), not_shortest);
    assert_eq!(verdict(&row(Goal::Shortest, Some(5)), longer), not_shortest);
    let too_long = Verdict::WrongLength { found: 2, limit: 1 };
    assert_eq!(verdict(&row(Goal::Shortest, Some(1)), longer), too_long);
    let two_ways = puzzle(&[&[1, 1], &[], &[1], &[], &[]], Goal::Shortest, None);
    assert_eq!(verdict(&two_ways, "0 1 1"), Verdict::NotFirst { index: 0 });
}

#[test]
fn an_empty_board_has_no_move() {
    let empty: [&[u8]; 5] = [&[]; 5];
    assert_eq!(verdict(&puzzle(&empty, Goal::Shortest, None), "\n"), Verdict::Accepted);
    assert_eq!(verdict(&puzzle(&empty, Goal::Shortest, None), "-1"), Verdict::MissedAnswer);
    assert_eq!(verdict(&puzzle(&empty, Goal::Exact, Some(1)), "-1"), Verdict::Accepted);
    assert_eq!(verdict(&puzzle(&empty, Goal::Exact, Some(1)), ""), Verdict::NoOutput);
}

#[test]
fn white_space_is_forgiven() {
    let two = row(Goal::Exact, Some(2));
    for output in [
        "0 0 1\n3 0 -1",
        "\u{feff}0 0 1\r\n3 0 -1\r\n\u{1a}",
        "0 0 1\r3 0 -1\r",
        "\n 0  0\t1 \n\n3\u{a0}0\u{3000}-1 \n\n",
    ] {
        assert_eq!(verdict(&two, output), Verdict::Accepted, "{output:?}");
    }
}

#[test]
fn white_space_that_judges_reject_is_named_with_its_line() {
    for (output, expected) in [
        ("0 0 1\n3 0 -1", None),
        ("0 0 1  \r\n3 0 -1 \r\n\r\n \n", None),
        ("\u{feff}0 0 1\n3 0 -1\n", Some((Spacing::ByteOrderMark, 1))),
        ("\n0 0 1\n3 0 -1\n", Some((Spacing::BlankLine, 1))),
        ("0 0 1\r\n \r\n3 0 -1\n", Some((Spacing::BlankLine, 2))),
        ("0 0 1\n 3 0 -1\n", Some((Spacing::LeadingSpace, 2))),
        ("0 0 1\n3  0 -1\n", Some((Spacing::DoubledSpace, 2))),
        ("0\t0 1\n3 0 -1\n", Some((Spacing::OtherCharacter, 1))),
        ("0 0 1\r3 0 -1\r", Some((Spacing::OtherCharacter, 1))),
        ("0 0 1\n3 0 -1\n\u{1a}", Some((Spacing::OtherCharacter, 3))),
    ] {
        let report = check(&row(Goal::Exact, Some(2)), output);
        assert_eq!(report.verdict, Verdict::Accepted, "{output:?}");
        assert_eq!(
            report.white_space.map(|found| (found.code, found.line)),
            expected,
            "{output:?}"
        );
    }
}

#[test]
fn padding_does_not_hide_an_early_clear() {
    let report =
        check(&puzzle(&[&[1, 1], &[], &[1], &[], &[]], Goal::Exact, Some(2)), "0 0 1\n-1 -1 -1\n");
    assert_eq!(report.causes[0], [Bug::AcceptsEarlyClear]);
}

#[test]
fn what_a_judge_rejects_is_unreadable_with_its_line() {
    for (output, line, text) in [
        ("debug\n0 0 1\n3 0 -1", 1, "debug"),
        ("0 0 1\r\n\r\n3 0 0", 3, "3 0 0"),
        ("0 0 1\r\r3 0", 3, "3 0"),
        ("0 0 1 3 0 -1", 1, "0 0 1 3 0 -1"),
        ("0,0,1", 1, "0,0,1"),
        ("0 0 right", 1, "0 0 right"),
        ("00 0 1", 1, "00 0 1"),
        ("-1 0 1", 1, "-1 0 1"),
        ("0 0 1\n3 0 -1\n-1", 3, "-1"),
        ("-1\n-1", 2, "-1"),
        ("-1\n0 0 1", 2, "0 0 1"),
        ("\u{1b}[2J", 1, "\u{fffd}[2J"),
        (&"错".repeat(41), 1, &format!("{}…", "错".repeat(40))),
    ] {
        let expected = Verdict::Unreadable { line, text: text.to_owned() };
        assert_eq!(verdict(&row(Goal::Exact, Some(2)), output), expected, "{output:?}");
    }
}

#[test]
fn an_endless_list_is_cut_at_999_moves() {
    let report = check(&row(Goal::Shortest, None), &"0 0 1\n".repeat(50_000));
    assert_eq!(report.verdict, Verdict::WrongLength { found: 50_000, limit: 999 });
    assert_eq!((report.moves.len(), report.legal), (999, 999));
}

#[test]
fn nothing_is_accepted_before_it_is_proven() {
    let trap = traps().into_iter().find(|trap| trap.name == "falling").unwrap();
    let right = right_output(&trap.puzzle).to_string();
    let early = Checker::new(&trap.puzzle, &right, Config::default()).report();
    assert_eq!((early.verdict, early.finished), (Verdict::Undecided, false));
    let illegal = Checker::new(&trap.puzzle, "0 0 1", Config::default()).report();
    assert!(illegal.verdict.is_rejection());
}

#[test]
fn a_program_without_bugs_prints_the_right_answer() {
    let mut rng = Rng::with_seed(1);
    let mut solved = 0;
    for _ in 0..6_000 {
        let puzzle = random_puzzle(&mut rng);
        let right = right_output(&puzzle);
        solved += usize::from(!right.moves().is_empty());
        assert_eq!(verdict(&puzzle, &right.to_string()), Verdict::Accepted, "{puzzle:?}");
        assert_eq!(mimic(&puzzle, &[]), Some(right), "{puzzle:?}");
    }
    assert!(solved > 300, "only {solved} had an answer");
}

#[test]
fn the_bugs_named_are_exactly_those_that_reproduce_the_output() {
    let mut rng = Rng::with_seed(2);
    let mut wrong = 0;
    for _ in 0..400 {
        let puzzle = random_puzzle(&mut rng);
        let contest = puzzle.goal() == Goal::Exact && puzzle.rules().equal_swaps;
        let outputs: Vec<_> = Bug::ALL.iter().map(|&bug| mimic(&puzzle, &[bug]).unwrap()).collect();
        let right = right_output(&puzzle);
        for output in outputs.iter().filter(|&output| *output != right) {
            let report = check(&puzzle, &output.to_string());
            assert!(report.verdict.is_rejection() && report.finished, "{puzzle:?} {output}");
            for cause in &report.causes {
                assert_eq!(mimic(&puzzle, cause).as_ref(), Some(output), "{puzzle:?} {cause:?}");
            }
            if contest {
                let fitting = Bug::ALL.iter().zip(&outputs).filter(|&(_, other)| other == output);
                let expected: Vec<_> = fitting.map(|(&bug, _)| vec![bug]).collect();
                assert_eq!(report.causes, expected, "{puzzle:?} {output}");
                wrong += 1;
            }
        }
    }
    assert!(wrong > 100, "only {wrong} wrong outputs");
}

#[test]
fn two_bugs_are_named_when_no_single_one_fits() {
    let both = [Bug::SkipsEqualSwaps, Bug::CountsFromOne];
    let two = row(Goal::Exact, Some(2));
    let report = check(&two, &mimic(&two, &both).unwrap().to_string());
    assert_eq!(report.causes, [both]);
    assert!(
        report
            .message
            .ends_with("skip swaps of equal colours and print coordinates that start at 1")
    );
}

#[test]
fn no_bug_is_named_for_an_output_that_none_gives() {
    let report = check(&row(Goal::Exact, Some(2)), "3 0 1\n4 0 -1");
    assert_eq!((report.causes.len(), report.finished), (0, true));
}

#[test]
fn slices_do_not_change_the_report() {
    for trap in traps() {
        let output = mimic(&trap.puzzle, &trap.catches[..1]).unwrap().to_string();
        let mut checker = Checker::new(&trap.puzzle, &output, Config::default());
        while !checker.advance(7) {}
        let (sliced, whole) = (checker.report(), check(&trap.puzzle, &output));
        assert_eq!((sliced.verdict, sliced.causes), (whole.verdict, whole.causes));
    }
}

#[test]
fn a_diagnosis_that_runs_out_of_memory_says_so() {
    let mut config = Config::default();
    config.memory_mib = 0;
    let mut checker = Checker::new(&row(Goal::Exact, Some(2)), "1 0 1\n0 0 1", config);
    while !checker.advance(1_000) {}
    let report = checker.report();
    assert_eq!(report.verdict, Verdict::NotFirst { index: 0 });
    assert_eq!((report.causes.len(), report.finished), (0, false));
}

#[test]
fn every_bug_has_one_trap_and_is_named_there() {
    let traps = traps();
    for &bug in Bug::ALL {
        let own: Vec<_> = traps.iter().filter(|trap| trap.catches.contains(&bug)).collect();
        let [trap] = own[..] else { panic!("{bug:?} has {} traps", own.len()) };
        let report = check(&trap.puzzle, &mimic(&trap.puzzle, &[bug]).unwrap().to_string());
        assert!(report.causes.contains(&vec![bug]), "{bug:?}: {report:?}");
        assert!(trap.catches.contains(&report.causes[0][0]), "{bug:?}: {report:?}");
    }
}

#[test]
fn traps_keep_the_promises_of_the_statement() {
    for trap in traps() {
        assert!((1..=5).contains(&trap.puzzle.limit().unwrap().get()));
        let colours = trap.puzzle.board().columns().concat();
        let highest = *colours.iter().max().unwrap();
        assert!((1..=highest).all(|colour| colours.contains(&colour)), "{}", trap.name);
    }
}
