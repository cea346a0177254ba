//! Checks that every later release must answer just as here. Add to this file, but change nothing.

use mayan::check::{Bug, CheckReport, Checker, Trap, Verdict, check, traps};
use mayan::format::{Options, parse, write_moves};
use mayan::solve::Config;

const INPUT: &str = "2\n1 0\n1 0\n0\n1 0\n0\n";
const CORRECT: &str = "0 0 1\n3 0 -1\n";
const WRONG: &str = "1 0 1\n0 0 1\n";

#[test]
fn the_library_keeps_its_calls() {
    let puzzle = *parse(INPUT, Options::default()).unwrap().puzzle();
    let CheckReport { verdict, finished, moves, legal, answer, causes, .. } = check(&puzzle, WRONG);
    assert_eq!((verdict.is_rejection(), finished, moves.len(), legal), (true, true, 2, 2));
    assert_eq!(
        (verdict, &causes[0][..]),
        (Verdict::NotFirst { index: 0 }, &[Bug::SkipsEqualSwaps][..])
    );
    assert_eq!(write_moves(&answer.moves), CORRECT);

    let mut checker = Checker::new(&puzzle, CORRECT, Config::default());
    while !checker.advance(100) {}
    assert_eq!(checker.report().verdict, Verdict::Accepted);

    let trap = traps().into_iter().find(|trap| trap.name == "equal-swap");
    let Trap { puzzle, catches, .. } = trap.unwrap();
    assert_eq!(check(&puzzle, "-1").verdict, Verdict::MissedAnswer);
    assert!(Bug::ALL.contains(&catches[0]));
}

#[cfg(feature = "cli")]
#[test]
fn the_command_keeps_its_flags_statuses_and_files() {
    use std::fs;

    const MAYAN: &str = env!("CARGO_BIN_EXE_mayan");
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [("in", INPUT), ("correct", CORRECT), ("wrong", WRONG)] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let run = |call: &str| {
        let args = call.split(' ').map(|arg| if arg == "MAYAN" { MAYAN } else { arg });
        std::process::Command::new(MAYAN).args(args).current_dir(&folder).output().unwrap()
    };
    for (call, status) in [
        ("check in correct --time-limit 600", 0),
        ("check in wrong", 1),
        ("check in wrong --no-equal-swaps --from contest --goal exact --limit 2", 0),
        ("check in missing", 2),
        ("stress --count 3 --seed 9 --large --time-limit 600 -- MAYAN", 0),
        ("stress --time-limit 600 -- MAYAN solve --no-equal-swaps", 1),
        ("stress -- ./missing", 2),
        ("stress --emit pairs --count 2", 0),
        ("check pairs/02.in pairs/02.out", 0),
    ] {
        assert_eq!(run(call).status.code(), Some(status), "{call}");
    }
    assert!(folder.path().join("pairs/catches.txt").is_file());
    let report: serde_json::Value =
        serde_json::from_slice(&run("check in wrong --json").stdout).unwrap();
    assert_eq!(report["verdict"]["code"], "not-first");
    assert_eq!(report["causes"][0][0], "skips-equal-swaps");
}
