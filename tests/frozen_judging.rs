//! White space, test packages and later bugs, as every later release must have them. Add to this
//! file, but change nothing.

use mayan::check::{Bug, Spacing, Verdict, WhiteSpace, check};
use mayan::format::{Options, parse};

const INPUT: &str = "2\n1 0\n1 0\n0\n1 0\n0\n";
const INDENTED: &str = "0 0 1\n 3 0 -1\n";

#[test]
fn the_library_keeps_its_names() {
    let report = check(parse(INPUT, Options::default()).unwrap().puzzle(), INDENTED);
    let WhiteSpace { code, line, .. } = report.white_space.unwrap();
    assert_eq!((report.verdict, code, line), (Verdict::Accepted, Spacing::LeadingSpace, 2));
    let bugs = [
        Bug::MissesTopVerticalRun,
        Bug::RechecksOnlyClearedCells,
        Bug::StopsAfterEarlyClear,
        Bug::SkipsPositionsSeenEarlier,
    ];
    assert!(bugs.iter().all(|bug| Bug::ALL.contains(bug)));
}

#[cfg(feature = "cli")]
#[test]
fn the_command_keeps_its_flags_statuses_and_files() {
    const MAYAN: &str = env!("CARGO_BIN_EXE_mayan");
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [("in", INPUT), ("out", INDENTED)] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let run = |call: &str| {
        let args = call.split(' ').map(|arg| if arg == "MAYAN" { MAYAN } else { arg });
        std::process::Command::new(MAYAN).args(args).current_dir(&folder).output().unwrap()
    };
    for (call, status) in [
        ("check in out", 0),
        ("check in out --strict", 1),
        ("stress --strict --count 2 --time-limit 600 -- MAYAN", 0),
        ("stress --emit tests.zip --count 2 --layout luogu", 0),
        ("stress --emit hydro --count 2 --layout hydro", 0),
        ("stress --emit domjudge --count 2 --layout domjudge", 0),
        ("check domjudge/data/secret/02.in domjudge/data/secret/02.ans --strict", 0),
    ] {
        assert_eq!(run(call).status.code(), Some(status), "{call}");
    }
    assert!(
        ["tests.zip", "hydro/config.yaml"].iter().all(|name| folder.path().join(name).is_file())
    );
    let json = String::from_utf8(run("check in out --json").stdout).unwrap();
    assert!(json.contains(r#""whiteSpace":{"code":"leading-space","line":2}"#), "{json}");
}
