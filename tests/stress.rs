//! `mayan stress` and `mayan check`, run as a student runs them.

#![cfg(feature = "cli")]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use mayan::check::{Bug, Output, Verdict, check, mimic};
use mayan::format::{Options, decode, parse};
use mayan::rules::Puzzle;
use tempfile::tempdir;

const MAYAN: &str = env!("CARGO_BIN_EXE_mayan");

/// The folder that holds `students/solution.rs`, compiled.
static STUDENT: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("student");
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/students/solution.rs");
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition=2024", "-O", source, "--out-dir"]).arg(&folder);
    assert!(rustc.status().unwrap().success());
    folder
});

/// The exit status, and standard output followed by standard error.
fn mayan(folder: &Path, args: &[&str]) -> (i32, String) {
    let run = Command::new(MAYAN).args(args).current_dir(folder).output().unwrap();
    (run.status.code().unwrap(), String::from_utf8([run.stdout, run.stderr].concat()).unwrap())
}

fn student(flags: &[&str], bugs: &[&str]) -> (i32, String) {
    mayan(
        &STUDENT,
        &[&["stress", "--time-limit", "60"], flags, &["--", "./solution"], bugs].concat(),
    )
}

/// The lines under a heading, up to a blank one.
fn section<'a>(text: &'a str, heading: &str) -> &'a str {
    let (_, rest) = text.split_once(heading).unwrap_or_else(|| panic!("no {heading} in\n{text}"));
    rest.split("\n\n").next().unwrap()
}

fn puzzle(text: &str) -> Puzzle {
    *parse(text, Options::default()).unwrap().puzzle()
}

#[track_caller]
fn assert_says((status, text): (i32, String), expected: i32, words: &str) {
    assert!(status == expected && text.contains(words), "status {status}:\n{text}");
}

#[test]
fn right_solutions_pass() {
    let own = ["stress", "--count", "60", "--large", "--time-limit", "60", "--", MAYAN];
    assert_says(mayan(&STUDENT, &own), 0, "All 60 inputs passed");
    assert_says(student(&["--count", "120", "--seed", "7"], &[]), 0, "All 120 inputs passed");
    assert_says(student(&["--count", "6"], &["files"]), 0, "All 6 inputs passed");
    let flags_last = ["stress", "./solution", "--count", "2", "--time-limit", "60"];
    assert_says(mayan(&STUDENT, &flags_last), 0, "All 2 inputs passed");
    assert!(!STUDENT.join("mayan.out").exists());
}

#[test]
fn wrong_solutions_are_caught_shrunk_and_explained() {
    for (flag, bug, most_blocks) in [
        ("equal", Bug::SkipsEqualSwaps, 4),
        ("early", Bug::AcceptsEarlyClear, 4),
        ("left-first", Bug::LeftBeforeRight, 6),
        ("seven", Bug::MisreadsFullColumn, 14),
        ("ten", Bug::ReadsTenAsZero, 9),
        ("cross", Bug::BreaksCrosses, 12),
        ("once", Bug::NoCascades, 9),
        ("seen", Bug::SkipsSeenPositions, 6),
    ] {
        let (status, text) = student(&[], &[flag]);
        assert_says((status, text.clone()), 1, &format!("This is what you get if you {bug}."));
        let input = puzzle(section(&text, "Input:\n"));
        assert!(input.board().grid().blocks().count() <= most_blocks, "{text}");
        let right = section(&text, "Correct output:\n");
        assert_eq!(check(&input, right).verdict, Verdict::Accepted);
        assert_eq!(Output::from_text(section(&text, "Your output:\n")), mimic(&input, &[bug]));
        let first_code = section(&text, "into the page:\n").split_whitespace().nth(2).unwrap();
        let shared = decode(first_code).unwrap();
        assert_eq!(*shared.puzzle(), input);
        assert_eq!(shared.moves().unwrap_or_default(), Output::from_text(right).unwrap().moves());
    }
}

#[test]
fn a_bug_that_is_not_on_the_list_is_caught_and_blamed_on_none_that_is() {
    assert_says(student(&[], &["six-rows"]), 1, "None of the usual mistakes");
}

#[test]
fn a_program_that_overlooks_runs_in_the_top_row_is_caught_in_one_round() {
    assert_says(student(&["--count", "28"], &["top-run"]), 1, "Wrong answer");
}

#[test]
fn a_crash_is_shrunk_and_shown_with_its_message() {
    let (status, text) = student(&[], &["crash"]);
    assert!(puzzle(section(&text, "Input:\n")).board().columns().concat() == [10], "{text}");
    assert!(text.contains("no room for colour 10"), "{text}");
    assert_says((status, text), 1, "Runtime error");
}

#[test]
fn a_program_that_cannot_run_is_bad_input() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("a.cpp"), "").unwrap();
    assert_says(mayan(folder.path(), &["stress", "--", "./missing"]), 2, "no such program");
    assert_says(mayan(folder.path(), &["stress", "--", "./a.cpp"]), 2, "compile it first");
    assert_says(mayan(folder.path(), &["stress"]), 2, "PROGRAM");
}

#[cfg(unix)]
mod scripts {
    use super::*;

    /// Runs a shell script, which is named by a path from the present folder.
    fn script(flags: &[&str], text: &str) -> (i32, String) {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join("run.sh"), text).unwrap();
        mayan(folder.path(), &[&["stress"], flags, &["--", "sh", "run.sh"]].concat())
    }

    #[test]
    fn a_run_that_hangs_is_ended_with_what_it_started() {
        let folder = tempdir().unwrap();
        let mark = folder.path().join("mark");
        let text = format!("(sleep 2; touch '{}') & sleep 600", mark.display());
        assert_says(script(&["--time-limit", "0.1"], &text), 1, "Time limit exceeded");
        std::thread::sleep(std::time::Duration::from_millis(2_500));
        assert!(!mark.exists());
    }

    #[test]
    fn endless_output_is_capped() {
        for text in ["yes", "yes > mayan.out"] {
            let (status, text) = script(&["--time-limit", "60"], text);
            assert!(text.len() < 2_000, "{text}");
            assert_says((status, text), 1, "Output limit exceeded");
        }
    }

    #[test]
    fn other_endings_are_told_apart() {
        let patient = ["--time-limit", "60"];
        assert_says(script(&patient, "kill -SEGV $$"), 1, "index out of range");
        assert_says(script(&patient, &format!("'{MAYAN}'; exit 3")), 1, "where a judge wants 0");
        assert_says(script(&patient, "true"), 1, "the output is blank");
        assert_says(script(&patient, "printf '\\033[2J\\377'"), 1, "line 1 is neither");
    }
}

#[test]
fn emitted_pairs_are_right_and_catch_every_bug() {
    let folder = tempdir().unwrap();
    assert_says(mayan(folder.path(), &["stress", "--emit", "tests"]), 0, "Wrote 28 pairs");
    let read = |name: &str| fs::read_to_string(folder.path().join("tests").join(name)).unwrap();
    let list = read("catches.txt");
    let mut cases = Vec::new();
    for entry in list.trim_end().split("\n\n") {
        let (name, about) = entry.split_once(": ").unwrap();
        let (input, output) = (puzzle(&read(name)), read(&name.replace(".in", ".out")));
        assert_eq!(check(&input, &output).verdict, Verdict::Accepted, "{name}");
        assert_eq!(mimic(&input, &[]), Output::from_text(&output), "{name}");
        let colours = input.board().columns().concat();
        assert!((1..=*colours.iter().max().unwrap()).all(|c| colours.contains(&c)), "{name}");
        for bug in Bug::ALL.iter().filter(|bug| about.contains(&bug.to_string())) {
            assert_ne!(mimic(&input, &[*bug]), Output::from_text(&output), "{entry}");
        }
        cases.push((input, output));
    }
    assert!(Bug::ALL.iter().all(|bug| list.contains(&bug.to_string())));
    assert!(cases.iter().any(|(_, output)| output == "-1\n"));
    assert!(
        cases.iter().any(|(input, _)| input.board().grid().blocks().all(|(cell, _)| cell.y == 0))
    );
    assert_says(mayan(folder.path(), &["stress", "--emit", "tests"]), 2, "already there");
    assert_says(mayan(folder.path(), &["stress", "--emit", "tests/01.in"]), 2, "takes a folder");
}

#[test]
fn a_seed_decides_the_inputs() {
    let inputs = |seed| {
        let folder = tempdir().unwrap();
        mayan(folder.path(), &["stress", "--emit", ".", "--count", "5", "--seed", seed]);
        [1, 2, 3, 4, 5].map(|n| fs::read_to_string(folder.path().join(format!("0{n}.in"))).unwrap())
    };
    assert_eq!(inputs("5"), inputs("5"));
    assert_ne!(inputs("5"), inputs("6"));
}

#[test]
fn check_tells_by_its_exit_status() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("in"), "2\n1 0\n1 0\n0\n1 0\n0\n").unwrap();
    let judge = |output: &[u8], flags: &[&str]| {
        fs::write(folder.path().join("out"), output).unwrap();
        mayan(folder.path(), &[&["check", "in", "out"], flags].concat())
    };
    assert_says(judge(b"0 0 1\r\n3 0 -1\r\n", &[]), 0, "Accepted");
    assert_says(judge(b"1 0 1\n0 0 1\n", &[]), 1, "if you skip swaps of equal colours");
    assert_says(judge(b"1 0 1\n0 0 1\n", &["--no-equal-swaps"]), 0, "Accepted");
    assert_says(judge(b"3 0 -1\n", &["--goal", "shortest"]), 0, "Accepted");
    assert_says(judge(b"\xff\xfe-\x001\x00", &[]), 1, "there is an answer");
    assert_says(judge(b"0 0 1\n\xff\xff\n", &[]), 1, "line 2");
    assert_says(judge(b"", &[]), 1, "blank");
    assert_says(judge(b"-1", &["--json"]), 1, r#"{"verdict":{"code":"missed-answer"}"#);
    assert_says(mayan(folder.path(), &["check", "in", "missing"]), 2, "missing");
    assert_says(mayan(folder.path(), &["check", "out", "in"]), 2, "the puzzle comes first");
    assert_says(mayan(folder.path(), &["check", "-", "-"]), 2, "standard input");
}
