//! `mayan generate` and `mayan verify`, run as a user runs them.

use std::io::Write;
use std::process::{Command, Stdio};

use mayan::format::{Options, parse};
use mayan::pack::{Level, Pack};
use mayan::rules::{Game, Goal};
use mayan::solve::solve;

/// The exit status, standard output and standard error.
fn mayan(arguments: &str, input: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mayan"));
    command.args(arguments.split(' '));
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn pack_of(levels: &[(&str, &str)]) -> Pack {
    let mut pack = Pack::new("Trial".into(), "Ada".into());
    for &(title, grid) in levels {
        pack.levels
            .push(Level::new(title.into(), *parse(grid, Options::default()).unwrap().puzzle()));
    }
    pack
}

#[test]
fn generate_prints_one_puzzle_a_line() {
    let (status, out, err) =
        mayan("generate --length 3 --count 4 --seed 9 --game move-the-box", "");
    assert_eq!((status, out.lines().count(), &err[..]), (0, 4, ""));
    for line in out.lines() {
        let puzzle = *parse(line, Options::default()).unwrap().puzzle();
        assert_eq!((puzzle.goal(), puzzle.rules()), (Goal::Shortest, Game::MoveTheBox.rules()));
        assert_eq!(solve(&puzzle).moves.len(), 3);
    }
}

#[test]
fn without_a_seed_generate_names_the_one_it_took() {
    let (_, out, err) = mayan("generate --difficulty easy", "");
    let seed = err.split(' ').nth(2).unwrap();
    assert_eq!(mayan(&format!("generate --difficulty easy --seed {seed}"), "").1, out);
}

#[test]
fn a_request_that_cannot_be_met_ends_with_a_message() {
    for (flags, message) in [
        ("--length 9", "length must be 1 to 8, not 9"),
        ("--length 2 --colours 6 --blocks 12", "each colour needs at least three blocks"),
        ("--length 2 --width 10", "1 to 9 columns"),
        ("--length 8 --width 4 --rows 1", "found no puzzle"),
        ("--count 2", "--length"),
        ("--daily 2026-02-30", "YYYY-MM-DD"),
        ("--daily 2026-02-03 --seed 1", "cannot be used with"),
    ] {
        let (status, out, err) = mayan(&format!("generate {flags}"), "");
        assert_eq!((status, &out[..]), (2, ""), "{flags}");
        assert!(err.contains(message), "{flags}: {err}");
    }
}

#[test]
fn verify_describes_each_level_and_rejects_faults() {
    let levels =
        [("Gap", "1\naa.a."), ("Loose", "5\na.a.a"), ("Short", "1\naa..a"), ("Tw\x1bin", ".b.bb")];
    let (status, out, _) = mayan("verify", &pack_of(&levels).to_json().unwrap());
    let expected = [
        "  1 ok    Gap: 1 move, unique, easy",
        "  2 ok    Loose: needs 2 moves and allows 5, 2 solutions, easy",
        "  3 FAULT Short: needs 2 moves and allows 1",
        "  4 FAULT Tw in: 1 move, unique, easy, duplicate of level 1",
        "levels: 4, faulty: 2, open: 0",
    ];
    assert_eq!((status, out.lines().collect::<Vec<_>>()), (1, expected.to_vec()));
}

#[test]
fn verify_takes_a_code_and_demands_uniqueness_only_when_asked() {
    let code = pack_of(&[("Two ways", "a.a.a")]).encode().unwrap();
    assert_eq!(mayan(&format!("verify {code}"), "").0, 0);
    assert_eq!(mayan(&format!("verify {code} --unique"), "").0, 1);
}

#[test]
fn verify_tells_an_open_level_from_bad_input() {
    let crowded = "abcdefa\ncdefabc\nefabcde\n".repeat(3);
    let json = pack_of(&[("Crowded", &crowded)]).to_json().unwrap();
    let (status, out, _) = mayan("verify --time-limit 0 --json", &json);
    assert!(status == 3 && out.starts_with(r#"{"finished":false"#), "{out}");
    let (status, _, err) = mayan("verify", "aa.a.");
    assert!(status == 2 && err.contains("not a pack"), "{err}");
    let (status, out, _) = mayan("verify --json", "aa.a.");
    assert!(status == 2 && out.starts_with(r#"{"error":{"code":"not-a-pack""#), "{out}");
}

#[test]
fn generate_stops_at_its_time_limit() {
    let endless = "--seed 1 --length 8 --game move-the-box --blocks 60 --colours 3";
    let (status, out, err) = mayan(&format!("generate {endless} --time-limit 0.1"), "");
    assert!(status == 3 && out.is_empty() && err.contains("0 of 1 puzzles"), "{err}");
    let easy = "generate --length 2 --count 3 --seed 4";
    assert_eq!(mayan(&format!("{easy} --time-limit inf"), ""), mayan(easy, ""));
}

#[cfg(unix)]
#[test]
fn verify_shows_progress_and_keeps_its_results_on_ctrl_c() {
    use std::io::{BufRead, BufReader};

    let crowded = "abcdefa\ncdefabc\nefabcde\n".repeat(3);
    let code = pack_of(&[("Crowded", &crowded), ("Gap", "1\naa.a.")]).encode().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_mayan"));
    command.args(["verify", &code]).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let progress = BufReader::new(child.stderr.take().unwrap()).lines().next().unwrap().unwrap();
    Command::new("kill").args(["-INT", &child.id().to_string()]).status().unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(progress.contains("1 of 2 levels"), "{progress}");
    let out = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.code() == Some(3) && out.contains("2 ok    Gap: 1 move"), "{out}");
}
