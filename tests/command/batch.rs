use std::io::{BufRead, BufReader, Write};
use std::iter;

use crate::run::{EASY, Ran, endless, mayan, start, stream};

const BATCH: [&str; 3] = ["solve", "--batch", "--json"];

/// Each line's status, or its error's code.
fn outcomes(ran: &Ran) -> Vec<String> {
    let outcome = |line: &serde_json::Value| {
        line["status"].as_str().or(line["error"]["code"].as_str()).unwrap().to_owned()
    };
    ran.json_lines().iter().map(outcome).collect()
}

#[test]
fn a_bad_line_does_not_stop_the_rest() {
    let input = [EASY.as_bytes(), b"\r\n\r\n{\n\xff\0\xfe\xfd\n1 1 0 0 0 0 0\n", EASY.as_bytes()];
    let ran = mayan(&BATCH, input.concat());
    assert_eq!(outcomes(&ran), ["solved", "bad-json", "not-text", "unsolvable", "solved"]);
    assert_eq!(ran.status, Some(2));
    mayan(&BATCH, "").assert_prints("");
}

#[test]
fn without_json_a_blank_line_ends_each_answer() {
    let ran = mayan(&["--batch"], format!("{EASY}\n{{\n{EASY}\n"));
    assert_eq!((ran.status, &*ran.out), (Some(2), "0 0 1\n\n\n0 0 1\n\n"));
    ran.assert_says("input line 2");
}

#[test]
fn it_reads_utf_16() {
    let text = format!("\u{feff}{EASY}\r\n\r\n{EASY}\r\n");
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let ran = mayan(&BATCH, text.encode_utf16().flat_map(order).collect::<Vec<_>>());
        assert_eq!(outcomes(&ran), ["solved", "solved"]);
    }
}

#[test]
fn bad_input_comes_before_an_unfinished_search() {
    let args = [&BATCH[..], &["--time-limit", "0.01"]].concat();
    let endless = endless();
    for (input, status) in [("E\nS", 3), ("E\n{\nS", 2), ("{\nE", 2)] {
        let input = input.replace('E', &endless).replace('S', EASY);
        assert_eq!(mayan(&args, input).status, Some(status));
    }
}

#[test]
fn each_line_is_answered_before_the_next_comes() {
    let mut child = start(&BATCH);
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for _ in 0..3 {
        writeln!(input, "{EASY}").unwrap();
        assert!(answers.next().unwrap().unwrap().contains("\"solved\""));
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = start(&BATCH);
    drop(child.stdout.take());
    let mut input = child.stdin.take().unwrap();
    while writeln!(input, "{EASY}").is_ok() {}
    let ran = Ran::from(child.wait_with_output().unwrap());
    assert_eq!((ran.status, &*ran.err), (Some(0), ""));
}

#[test]
fn an_overlong_line_is_skipped_and_an_endless_one_ends_it() {
    let ran = mayan(&BATCH, format!("{}{EASY}\n{EASY}", " ".repeat(3 << 20)));
    assert_eq!(outcomes(&ran), ["too-large", "solved"]);
    let ran = stream(&BATCH, iter::repeat(&[b'1'; 1 << 16][..]));
    assert_eq!((ran.status, outcomes(&ran)), (Some(2), vec!["too-large".to_owned()]));
}
