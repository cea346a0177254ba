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
    assert_says(student(&["--count", "50", "--seed", "7"], &[]), 0, "score: 100 of 100");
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
        let (status, text) = student(&["--count", "40"], &[flag]);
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
fn a_bug_that_is_not_on_the_list_is_described_by_what_its_failures_share() {
    let (status, text) = student(&[], &["six-rows"]);
    assert!(text.contains("a move is in the row y = 6"), "{text}");
    assert_says((status, text), 1, "None of the usual mistakes");
}

#[test]
fn a_program_that_overlooks_runs_in_the_top_row_is_caught() {
    assert_says(student(&[], &["top-run"]), 1, "Wrong answer");
}

#[test]
fn a_crash_is_shrunk_and_shown_with_its_message() {
    let (status, text) = student(&["--count", "40"], &["crash"]);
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

    /// Runs a script that has started a child, and returns once every process has ended: they all
    /// hold descriptor 3, which is the pipe that is being read.
    fn with_child(flags: &str, then: &str) -> (i32, String) {
        let (folder, temporary) = (tempdir().unwrap(), tempdir().unwrap());
        let text = format!("(sleep 60; echo survived >&3) &\n{then}");
        fs::write(folder.path().join("run.sh"), text).unwrap();
        let call = format!("exec '{MAYAN}' stress {flags} -- sh run.sh 3>&1 2>&1");
        let mut command = Command::new("sh");
        command.args(["-c", &call]).current_dir(&folder).env("TMPDIR", temporary.path());
        let run = command.output().unwrap();
        let text = String::from_utf8(run.stdout).unwrap();
        assert!(!text.contains("survived"), "{text}");
        assert_eq!(fs::read_dir(&temporary).unwrap().count(), 0);
        (run.status.code().unwrap(), text)
    }

    #[test]
    fn a_run_is_ended_with_what_it_started() {
        assert_says(with_child("--time-limit 0.1", "sleep 600"), 1, "Time limit exceeded");
        assert_says(with_child("--count 2 --time-limit 60", MAYAN), 0, "All 2 inputs passed");
    }

    #[test]
    fn a_signal_ends_the_run_and_removes_its_folder() {
        for signal in ["INT", "TERM", "HUP", "QUIT"] {
            let then = format!("kill -{signal} $PPID; sleep 600");
            assert_says(with_child("--time-limit 600", &then), 3, "stopped after 0 inputs");
        }
    }

    #[test]
    fn a_program_has_the_contests_stack() {
        // macOS allows a little under 64 MiB at most.
        let text = format!("[ $(ulimit -s) -gt 60000 ] && '{MAYAN}'");
        assert_says(script(&["--count", "1", "--time-limit", "60"], &text), 0, "passed");
    }

    #[test]
    fn white_space_fails_only_if_strict() {
        let (text, flags) =
            (format!("printf ' '; '{MAYAN}'"), ["--count", "3", "--time-limit", "60"]);
        assert_says(script(&flags, &text), 0, "line 1 starts with a space");
        assert_says(script(&[&flags[..], &["--strict"]].concat(), &text), 1, "line 1 starts");
    }

    #[test]
    fn endless_output_is_capped() {
        for text in ["yes", "yes > mayan.out"] {
            let (status, text) = script(&["--count", "1", "--time-limit", "60"], text);
            assert!(text.len() < 2_000, "{text}");
            assert_says((status, text), 1, "Output limit exceeded");
        }
    }

    #[test]
    fn other_endings_are_told_apart() {
        let patient = ["--count", "1", "--time-limit", "60"];
        assert_says(script(&patient, "kill -SEGV $$"), 1, "index out of range");
        assert_says(script(&patient, "cat game.in || kill -SEGV $$"), 1, "only mayan.in is there");
        assert_says(script(&patient, &format!("'{MAYAN}' > game.out")), 1, "name: game.out");
        assert_says(script(&patient, "echo -1"), 1, "Printing -1 on every input");
        assert_says(script(&patient, &format!("'{MAYAN}'; exit 3")), 1, "where a judge wants 0");
        assert_says(script(&patient, "true"), 1, "the output is blank");
        assert_says(script(&patient, "printf '\\033[2J\\377'"), 1, "line 1 is neither");
    }
}

#[test]
fn emitted_pairs_are_right_and_catch_every_bug() {
    let folder = tempdir().unwrap();
    assert_says(mayan(folder.path(), &["stress", "--emit", "tests"]), 0, "Wrote 50 pairs");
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
fn a_zip_holds_what_each_judge_wants() {
    let folder = tempdir().unwrap();
    for (layout, names) in [
        ("luogu", "01.in 01.out"),
        ("hydro", "01.in 01.out config.yaml"),
        ("domjudge", "data/secret/01.in data/secret/01.ans problem.yaml domjudge-problem.ini"),
    ] {
        let path = format!("{layout}.zip");
        let call = ["stress", "--emit", &path, "--count", "1", "--layout", layout];
        assert_says(mayan(folder.path(), &call), 0, &path);
        assert_says(mayan(folder.path(), &call), 2, "already there");
        let mut zip =
            zip::ZipArchive::new(fs::File::open(folder.path().join(&path)).unwrap()).unwrap();
        let names: Vec<_> = names.split(' ').collect();
        assert_eq!(zip.len(), names.len());
        let read = |name| std::io::read_to_string(zip.by_name(name).unwrap()).unwrap();
        let texts: Vec<_> = names.into_iter().map(read).collect();
        assert_eq!(check(&puzzle(&texts[0]), &texts[1]).verdict, Verdict::Accepted);
    }
}

#[test]
fn a_verdict_keeps_its_status_when_nobody_reads_it() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("in"), "1\n1 0\n1 0\n0\n1 0\n0\n").unwrap();
    fs::write(folder.path().join("out"), "-1\n").unwrap();
    let stress = ["stress", "--count", "1", "--time-limit", "60", "--", MAYAN, "--no-equal-swaps"];
    for args in [&["check", "in", "out"][..], &["check", "in", "out", "--json"], &stress] {
        let (_, closed) = std::io::pipe().unwrap();
        let status = Command::new(MAYAN).args(args).current_dir(&folder).stdout(closed).status();
        assert_eq!(status.unwrap().code(), Some(1), "{args:?}");
    }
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
    assert_says(judge(b"0 0 1\n3  0 -1\n", &[]), 0, "warning: line 2 has two spaces");
    assert_says(judge(b"0 0 1 \r\n3 0 -1\n\n", &["--strict"]), 0, "Accepted");
    assert_says(judge(b"\xef\xbb\xbf0 0 1\n3 0 -1\n", &["--strict"]), 1, "byte order mark");
    assert_says(judge(b"", &[]), 1, "blank");
    assert_says(judge(b"-1", &["--json"]), 1, r#"{"verdict":{"code":"missed-answer"}"#);
    assert_says(mayan(folder.path(), &["check", "in", "missing"]), 2, "missing");
    assert_says(mayan(folder.path(), &["check", "out", "in"]), 2, "the puzzle comes first");
    assert_says(mayan(folder.path(), &["check", "-", "-"]), 2, "standard input");
}
