use crate::run::{SAMPLE, mayan};

#[test]
fn a_puzzle_comes_back_through_every_format() {
    let mut text = SAMPLE.to_owned();
    for format in ["json", "link", "grid"] {
        text = mayan(&["convert", "--to", format], text).out;
    }
    mayan(&["convert", "--to", "contest"], text).assert_prints(SAMPLE);
}

#[test]
fn it_says_what_is_not_kept() {
    let ran = mayan(&["convert", "--to", "grid", "--no-equal-swaps"], SAMPLE);
    ran.assert_says("does not keep the goal, the rule on equal swaps");
    assert_eq!(mayan(&["convert", "--to", "link"], SAMPLE).err, "");
}

#[test]
fn what_a_format_needs_is_asked_for() {
    mayan(&["convert"], SAMPLE).assert_refuses("--to");
    mayan(&["convert", "--to", "contest"], "aa.a.").assert_refuses("--limit");
    mayan(&["convert", "--to", "moves"], SAMPLE).assert_refuses("no moves");
    mayan(&["convert", "--to", "stack"], SAMPLE).assert_refuses("6 columns");
}

#[test]
fn a_set_becomes_a_batch() {
    let file = r#"{"Puzzles": [{"Stack": "110100"}, {"Stack": "910100"}, {"Stack": "1011"}]}"#;
    let ran = mayan(&["convert", "--to", "json"], file);
    ran.assert_says("skipped #2: it has a grey block");
    mayan(&["--batch"], ran.out).assert_prints("3 0 -1\n\n2 0 1\n\n");
}

#[test]
fn what_it_writes_can_be_read_again() {
    for (width, height) in (1..=9).flat_map(|width| [(width, 2), (width, 12)]) {
        let mut columns = vec![vec![]; width];
        columns[0] = (0..height).map(|y| y % 2 + 1).collect();
        let puzzle = serde_json::json!({"columns": columns, "limit": 0}).to_string();
        for format in ["contest", "grid"] {
            let ran = mayan(&["convert", "--to", format], &puzzle);
            if ran.status == Some(2) {
                ran.assert_refuses(&format!("cannot hold a board of {width} columns"));
                continue;
            }
            let flags = ran.err.split_once("again, add ").map_or("", |(_, flags)| flags);
            let again = mayan(&flags.split_whitespace().collect::<Vec<_>>(), &ran.out);
            again.assert_prints("-1\n");
        }
    }
}
