//! The tester, with functions standing in for programs.

use mayan::check::{Bug, Output, Spacing, Verdict, mimic};
use mayan::format::{Options, parse};
use mayan::rules::{Event, Puzzle, simulate};
use mayan::tester::{
    Case, Cause, Ending, FeatureCode, Inputs, Outcome, Purpose, Run, Settings, Symptom, TestReport,
    Tester,
};

/// Tests a program on so many inputs. Returns the report and the number of runs.
fn test_runs(count: usize, program: impl Fn(&Puzzle) -> Run) -> (TestReport, usize) {
    let (mut tester, mut runs) = (Tester::new(Settings { count, ..Settings::default() }), 0);
    while let Some(input) = tester.next_input() {
        tester.record(program(parse(&input, Options::default()).unwrap().puzzle()));
        runs += 1;
    }
    (tester.report(), runs)
}

fn test(count: usize, program: impl Fn(&Puzzle) -> String) -> TestReport {
    test_runs(count, |puzzle| ended(Ending::Normal, program(puzzle))).0
}

fn ended(ending: Ending, output: String) -> Run {
    Run {
        ending,
        output,
        ms: if ending == Ending::TimeLimit { 3000.0 } else { 1.0 },
        stray_file: None,
    }
}

fn right(puzzle: &Puzzle) -> String {
    Case::new(*puzzle).right.to_string()
}

fn with(bugs: &[Bug], puzzle: &Puzzle) -> String {
    mimic(puzzle, bugs).unwrap_or(Output::NoAnswer).to_string()
}

fn causes(report: &TestReport) -> Vec<Option<Cause>> {
    report.faults.iter().map(|fault| fault.cause).collect()
}

fn blocks(puzzle: &Puzzle) -> usize {
    puzzle.board().grid().blocks().count()
}

#[test]
fn a_right_program_passes_with_a_full_score() {
    let (report, runs) = test_runs(300, |puzzle| ended(Ending::Normal, right(puzzle)));
    assert_eq!(
        (report.finished, report.outcome, report.score),
        (true, Outcome::Accepted, Some(100))
    );
    assert_eq!((report.tested, report.failed, runs), (300, 0, 300));
    assert!(report.contest.iter().any(|run| (run.moves, run.blocks) == (5, 35)));
}

#[test]
fn every_input_keeps_the_promises_of_the_statement() {
    for (purpose, Case { puzzle, right, .. }) in Inputs::new(3, true).take(400) {
        let (colours, moves) = (puzzle.board().columns().concat(), puzzle.limit().unwrap().get());
        assert!((1..=5).contains(&moves));
        assert!(
            (1..=*colours.iter().max().unwrap()).all(|colour| colours.contains(&colour)),
            "{puzzle:?}"
        );
        if !matches!(purpose, Purpose::Contest | Purpose::Large) {
            assert!(colours.len().pow(moves.into()) < 60_000, "{puzzle:?}");
            assert_eq!(mimic(&puzzle, &[]), Some(right));
        }
    }
}

#[test]
fn each_bug_is_named_alone() {
    for &bug in Bug::ALL {
        let report = test(40, |puzzle| with(&[bug], puzzle));
        assert_eq!(causes(&report), [Some(Cause::Bug(bug))]);
        assert_eq!(report.faults[0].output, with(&[bug], &report.faults[0].puzzle));
    }
}

#[test]
fn every_fault_of_a_program_is_reported() {
    let bugs = [Bug::SkipsEqualSwaps, Bug::AcceptsEarlyClear, Bug::BreaksCrosses];
    let report = test(40, |puzzle| {
        let output = with(&bugs, puzzle);
        let printed = Output::from_text(&output).unwrap().moves().len();
        let missing =
            if printed == 0 { 0 } else { usize::from(puzzle.limit().unwrap().get()) - printed };
        format!("searching\n{output}{}", "-1 -1 -1\n".repeat(missing))
    });
    let expected = [&bugs.map(Cause::Bug)[..], &[Cause::Symptom(Symptom::ExtraOutput)]].concat();
    assert_eq!(report.faults.len(), expected.len(), "{:?}", causes(&report));
    assert!(expected.iter().all(|&cause| causes(&report).contains(&Some(cause))));
}

#[test]
fn a_fault_shows_where_the_replays_part_and_whether_it_costs_points() {
    let report = test(50, |puzzle| with(&[Bug::SkipsEqualSwaps], puzzle));
    let fault = &report.faults[0];
    assert_eq!((report.score, fault.costs_points, blocks(&fault.puzzle)), (Some(100), false, 3));
    assert_eq!(fault.moves[..fault.parts_at], fault.expected_moves[..fault.parts_at]);
    assert_ne!(fault.moves.get(fault.parts_at), fault.expected_moves.get(fault.parts_at));
    let report = test(50, |puzzle| with(&[Bug::CountsFromOne], puzzle));
    assert_eq!((report.score, report.faults[0].costs_points), (Some(10), true));
}

#[test]
fn a_program_that_does_not_search_is_blamed_for_no_bug_of_searching() {
    for (output, symptom) in [
        ("-1\n", Symptom::AlwaysNoAnswer),
        ("", Symptom::NeverPrints),
        ("0 0 1\n", Symptom::IgnoresInput),
    ] {
        assert_eq!(causes(&test(1, |_| output.to_owned())), [Some(Cause::Symptom(symptom))]);
    }
    // Many bugs give -1 on some of these inputs.
    let report =
        test(40, |puzzle| if blocks(puzzle) > 3 { "-1\n".to_owned() } else { right(puzzle) });
    assert_eq!(causes(&report), [None]);
}

#[test]
fn an_unknown_bug_is_described_by_what_its_failures_share() {
    let report = test(300, |puzzle| {
        let replay = simulate(puzzle, Case::new(*puzzle).right.moves()).unwrap();
        let is_clear = |event: &&Event| matches!(event, Event::Clear { .. });
        let too_deep =
            replay.steps.iter().any(|step| step.events.iter().filter(is_clear).count() >= 3);
        if too_deep { "-1\n".to_owned() } else { right(puzzle) }
    });
    let [fault] = &report.faults[..] else { panic!("{:?}", causes(&report)) };
    let features: Vec<_> = fault.features.iter().map(|feature| (feature.code, feature.n)).collect();
    assert_eq!(
        (fault.cause, features, fault.always),
        (None, vec![(FeatureCode::CascadeAtLeast, 3)], true)
    );
    assert_eq!(fault.verdict, Some(Verdict::MissedAnswer));
    assert!(blocks(&fault.puzzle) <= 12, "{}", fault.input);
}

#[test]
fn a_bug_is_not_named_if_some_runs_lack_it() {
    let report = test(40, |puzzle| match puzzle.limit().unwrap().get() {
        2 => right(puzzle),
        _ => with(&[Bug::CountsFromOne], puzzle),
    });
    assert_eq!(causes(&report), [None]);
}

#[test]
fn a_crash_on_a_full_column_is_named() {
    let (report, _) = test_runs(40, |puzzle| {
        let is_full = puzzle.board().columns()[4].len() == 7;
        ended(if is_full { Ending::Crash } else { Ending::Normal }, right(puzzle))
    });
    assert_eq!(causes(&report), [Some(Cause::Symptom(Symptom::OverflowsFullColumn))]);
    assert_eq!((report.outcome, blocks(&report.faults[0].puzzle)), (Outcome::RuntimeError, 7));
}

#[test]
fn white_space_is_a_fault_of_its_own() {
    let report = test(3, |puzzle| right(puzzle).replace('\n', "\n\n"));
    assert_eq!(causes(&report), [Some(Cause::Symptom(Symptom::WhiteSpace))]);
    let found = report.faults[0].white_space.unwrap();
    assert_eq!((found.code, found.line, &report.faults[0].verdict), (Spacing::BlankLine, 2, &None));
}

#[test]
fn a_right_program_that_is_slow_loses_points_for_that_alone() {
    let (report, _) = test_runs(60, |puzzle| {
        let is_large = puzzle.limit().unwrap().get() == 5 && blocks(puzzle) > 25;
        Run { ms: if is_large { 3400.0 } else { 5.0 }, ..ended(Ending::Normal, right(puzzle)) }
    });
    assert_eq!(causes(&report), [Some(Cause::Symptom(Symptom::TooSlow))]);
    assert_eq!((report.outcome, report.score, report.tested), (Outcome::TimeLimit, Some(80), 60));
    assert_eq!(report.slowest.unwrap().ms, 3400.0);
}

#[test]
fn a_program_that_never_ends_is_not_waited_for_often() {
    let (report, runs) = test_runs(300, |_| ended(Ending::TimeLimit, String::new()));
    assert_eq!((causes(&report), runs), (vec![Some(Cause::Symptom(Symptom::NeverEnds))], 3));
}

#[test]
fn a_busy_moment_of_the_machine_is_not_blamed_on_the_program() {
    let runs = std::cell::Cell::new(0);
    let (report, _) = test_runs(50, |puzzle| match runs.replace(runs.get() + 1) {
        0 | 7 | 45 => ended(Ending::TimeLimit, String::new()),
        20 => ended(Ending::Crash, String::new()),
        _ => ended(Ending::Normal, right(puzzle)),
    });
    let [fault] = &report.faults[..] else { panic!("{:?}", causes(&report)) };
    // The runs that were repeated keep their numbers, by which callers look up what they saw.
    assert_eq!((fault.outcome, fault.run), (Outcome::RuntimeError, 20));
    assert_eq!((report.tested, report.score, report.slowest.unwrap().ms), (50, Some(100), 1.0));
}

#[test]
fn any_output_is_taken_calmly() {
    let words = [
        "0", "1", "-1", "4", "6", "255", "256", "up", " ", " ", " ", "\n", "\n", "\r", "\u{feff}",
        "错",
    ];
    for seed in 0..4 {
        let rng = std::cell::RefCell::new(fastrand::Rng::with_seed(seed));
        let report = test(40, |_| {
            let mut rng = rng.borrow_mut();
            let noise: String =
                (0..rng.usize(..30)).map(|_| words[rng.usize(..words.len())]).collect();
            let moves = (0..rng.u8(..7))
                .map(|_| format!("{} {} {}\n", rng.u8(..6), rng.u8(..3), [1, -1][rng.usize(..2)]));
            moves.collect::<String>() + &noise
        });
        assert!(report.finished && report.outcome == Outcome::WrongAnswer);
    }
}

#[test]
fn every_code_has_its_words_in_both_languages() {
    let texts: serde_json_lenient::Value =
        serde_json_lenient::from_str(include_str!("../src/tester/texts.json")).unwrap();
    // The variants are read from the source, so that a new one cannot be forgotten here.
    let variants = |source: &'static str, start: &str| {
        let body = source.split_once(start).unwrap().1.split_once("\n}").unwrap().0;
        let lines = body.lines().filter(|line| !line.trim().starts_with("///"));
        let kebab =
            |c: char| if c.is_uppercase() { format!("-{}", c.to_lowercase()) } else { c.into() };
        let code = |name: &str| {
            name.trim_end_matches(',').chars().map(kebab).collect::<String>()[1..].to_owned()
        };
        lines.flat_map(str::split_whitespace).map(code).collect::<Vec<_>>()
    };
    let bugs = variants(include_str!("../src/check/bug.rs"), "pub enum Bug {");
    let symptoms = variants(include_str!("../src/tester/symptom.rs"), "pub enum Symptom {");
    for (table, codes) in [
        ("causes", [bugs, symptoms].concat()),
        ("features", variants(include_str!("../src/tester/features.rs"), "\nfeature_codes! {")),
        ("whiteSpace", variants(include_str!("../src/check/white_space.rs"), "pub enum Spacing {")),
    ] {
        assert_eq!(texts[table].as_object().unwrap().len(), codes.len(), "{table}");
        for (code, language) in codes.iter().flat_map(|code| [(code, "en"), (code, "zh")]) {
            let text = &texts[table][code][language];
            assert!(
                text.is_string() || text["title"].is_string() && text["remedy"].is_string(),
                "{code}"
            );
        }
    }
}
