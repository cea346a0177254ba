use std::{fs, iter};

use crate::run::{ANSWER, EASY, SAMPLE, endless, mayan, stream};

#[test]
fn as_a_contest_solution_it_says_nothing_else() {
    for (input, out) in [(SAMPLE, ANSWER), (&SAMPLE.replacen('3', "2", 1), "-1\n")] {
        let ran = mayan(&[], input);
        ran.assert_prints(out);
        assert_eq!(ran.err, "");
    }
}

#[test]
fn it_reads_a_file_in_any_encoding() {
    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/1p sample #1.in");
    let text = format!("\u{feff}输入 #1\r\n{SAMPLE}");
    fs::write(path, text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()).unwrap();
    mayan(&[path], "").assert_prints(ANSWER);
}

#[test]
fn an_argument_is_a_file_or_a_link() {
    let code = mayan(&["convert", "--to", "link"], SAMPLE).out;
    mayan(&[&code], "").assert_prints(ANSWER);
    mayan(&[&code[..code.len() - 3]], "").assert_refuses("damaged");
    mayan(&["https://example.org/#abc"], "").assert_refuses("damaged");
    for name in ["abc", "1.in", "no-such-file-here", "level #1.txt", "1p.txt", "."] {
        mayan(&[name], "").assert_refuses(&format!("mayan: {name}: "));
    }
}

#[test]
fn bad_input_is_named_with_its_place_and_a_way_out() {
    mayan(&[], "").assert_refuses("empty");
    mayan(&[], SAMPLE.replace("3 1 0", "3 11 0")).assert_refuses("line 5, column 3");
    mayan(&[], "1\n0 0 0 0 0\n1 1 0 1 0").assert_refuses("--from grid");
    mayan(&[], "aa.a.\n...b.").assert_refuses("upside down");
    mayan(&[], "000000110100").assert_refuses("--game panel-de-pon");
    mayan(&[], format!("{EASY}\n{EASY}")).assert_refuses("--batch");
    mayan(&["--goal", "exact"], "aa.a.").assert_refuses("needs a limit");
    let ran = mayan(&["--json"], "{");
    assert_eq!((ran.status, &ran.json_lines()[0]["error"]["code"]), (Some(2), &"bad-json".into()));
}

#[test]
fn bad_flags_are_refused() {
    let flags = [
        ["--limit", "100"],
        ["--limit", "-1"],
        ["--time-limit", "-1"],
        ["--time-limit", "NaN"],
        ["--threads", "0"],
        ["--memory", "0"],
        ["--game", "chess"],
        ["--goal", "best"],
        ["--from", "xml"],
    ];
    for flag in flags {
        mayan(&flag, SAMPLE).assert_refuses(flag[0]);
    }
    mayan(&["chek", "a", "b"], "").assert_refuses("'check'");
    mayan(&["--time-limit", "inf"], SAMPLE).assert_prints(ANSWER);
}

#[test]
fn flags_override_json_and_links() {
    let exact = r#"{"columns": [[1], [], [1], [1]], "goal": "exact"}"#;
    mayan(&["--limit", "1"], exact).assert_prints("0 0 1\n");
    let vertical = r#"{"columns": [[2, 1], [1, 2], [2, 1]], "limit": 5}"#;
    mayan(&["--game", "move-the-box"], vertical).assert_prints("1 0 up\n");
    let wide = r#"{"columns": [[], [], [], [], [], [1]]}"#;
    mayan(&["--game", "mayan"], wide).assert_refuses("(5, 0) is off the 5x7 board");
    // Its one move is an equal swap, which the flag makes illegal.
    let replay = format!(r#"{{"puzzle": {EASY}, "moves": [{{"x": 2, "y": 0, "dir": "right"}}]}}"#);
    mayan(&["--no-equal-swaps"], replay).assert_prints("0 0 1\n");
}

#[test]
fn it_says_what_it_took_a_grid_for() {
    let ran = mayan(&[], "1\naba....\nbab....");
    ran.assert_prints("1 0 up\n");
    ran.assert_says("move-the-box (7x9, with vertical swaps, limit 1)");
    assert_eq!(mayan(&["--game", "move-the-box"], "aba\nbab").err, "");
}

#[test]
fn a_level_without_an_answer_gets_advice() {
    let ran = mayan(&["--game", "panel-de-pon"], "1\na.a.a.");
    ran.assert_prints("-1\n");
    ran.assert_says("with more moves: solvable in 2 moves");
    ran.assert_says("(--vertical-swaps): still no answer");
    let vertical = "1\naba\nbab";
    mayan(&["--game", "panel-de-pon"], vertical).assert_says("swaps): solvable in 1 move");
    mayan(&[], vertical).assert_says("(--game move-the-box): solvable in 1 move");
    mayan(&[], "aa.a..b").assert_says("colour 2 has only 1 block");
}

#[test]
fn a_set_is_solved_puzzle_by_puzzle() {
    let file = r#"{"Puzzle Sets": [{"Set Name": "A", "Puzzles": [
        {"Puzzle Type": "chain", "Stack": "110100"},
        {"Puzzle Type": "moves", "Moves": 1, "Stack": "110100"},
    ]}]}"#;
    let ran = mayan(&[], file);
    ran.assert_prints("# A #2\n3 0 -1\n");
    ran.assert_says("skipped A #1: only puzzles of the type \"moves\"");
    let lines = mayan(&["--json"], file).json_lines();
    assert_eq!([&lines[0]["error"]["code"], &lines[1]["status"]], ["puzzle-type", "solved"]);
    mayan(&[], file.replace("moves", "clear")).assert_refuses("no puzzle that can be played");
}

#[test]
fn out_of_time_it_never_prints_minus_one() {
    let ran = mayan(&["--time-limit", "0.05", "--limit", "40", "--threads", "3"], endless());
    assert_eq!((ran.status, &*ran.out), (Some(3), ""));
    ran.assert_says("stopped early");
    let ran = mayan(&["--time-limit", "0", "--json"], endless());
    assert_eq!((ran.status, &ran.json_lines()[0]["finished"]), (Some(3), &false.into()));
}

#[test]
fn an_endless_stream_is_refused() {
    stream(&[], iter::repeat(&[b'1'; 4096][..])).assert_refuses("1 MiB");
    mayan(&[], "[".repeat(500_000)).assert_refuses("limit of 32");
}

/// Linux shows a process's threads, and a second one means that the search is under way.
#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_prints_the_best_so_far() {
    use std::io::Write;
    use std::process::Command;

    let mut child = crate::run::start(&["--json", "--threads", "2", "--time-limit", "600"]);
    child.stdin.take().unwrap().write_all(endless().as_bytes()).unwrap();
    while fs::read_dir(format!("/proc/{}/task", child.id())).unwrap().count() < 2 {
        assert_eq!(child.try_wait().unwrap(), None);
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    let kill = format!("kill -INT {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    let ran = crate::run::Ran::from(child.wait_with_output().unwrap());
    let answer = &ran.json_lines()[0];
    assert_eq!((ran.status, &answer["finished"]), (Some(3), &false.into()));
    assert!(answer["ms"].as_f64().unwrap() < 600_000.0);
}

#[test]
fn a_grid_written_floor_first_is_flipped_on_request() {
    let floor_first = "aab..\nbba..\n.....";
    let upright = mayan(&[], "bba..\naab..");
    mayan(&["--flip"], floor_first).assert_prints(&upright.out);
    mayan(&[], floor_first).assert_refuses("add --flip");
    mayan(&["--flip"], "a....\naa.b.").assert_refuses("without --flip");
}

#[test]
fn a_line_that_may_be_a_title_is_named() {
    let ran = mayan(&[], "Board\naabab\nbaaba");
    ran.assert_prints(&mayan(&[], "aabab\nbaaba").out);
    ran.assert_says("line 1 (\"Board\") was taken for a title");
    mayan(&[], "level\nrrgrg\ngrrgr").assert_says("line 1 (\"level\") was read as blocks");
}

#[test]
fn a_dead_puzzle_of_a_file_gives_its_reason() {
    let ran = mayan(&[], r#"{"Mine": [["110000", 1], ["110001", 1]]}"#);
    ran.assert_prints("# Mine #1\n-1\n# Mine #2\n-1\n");
    ran.assert_says("Mine #1: no answer: ");
    ran.assert_says("Mine #2: no answer: it needs at least");
    assert_eq!(ran.err.matches("timing tricks").count(), 1);
}
