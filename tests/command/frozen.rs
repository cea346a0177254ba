//! Calls that every later release must answer just as here. Add to this file, but change nothing.

use serde_json::json;

use crate::run::mayan;

const SAMPLE: &str = "3\n1 0\n2 1 0\n2 3 4 0\n3 1 0\n2 4 3 4 0\n";
const LINK: &str = "https://example.org/#1pV9BiBCBiRkQIJkYADXwZ0B";
const ANSWER: &str = "2 1 1\n3 1 1\n3 0 1\n";

#[test]
fn calls_keep_their_output_and_status() {
    let equal_swap = "2\n1 0\n1 0\n2 2 0\n1 0\n2 0\n";
    let calls = [
        ("", SAMPLE, ANSWER, 0),
        ("solve - --time-limit 600 --threads 2 --memory 16 --from contest", SAMPLE, ANSWER, 0),
        (&format!("solve {LINK}"), "", ANSWER, 0),
        ("solve --limit 2", SAMPLE, "-1\n", 0),
        ("solve --goal shortest --limit 9", SAMPLE, ANSWER, 0),
        ("solve", equal_swap, "0 0 1\n2 0 1\n", 0),
        ("solve --no-equal-swaps", equal_swap, "-1\n", 0),
        ("solve --game move-the-box", "aba\nbab", "1 0 up\n", 0),
        ("solve --vertical-swaps", "aba\nbab", "1 0 up\n", 0),
        ("solve --game panel-de-pon", "110100", "3 0 -1\n", 0),
        ("solve --batch", "aa.a.\nab\n", "3 0 -1\n\n-1\n\n", 0),
        ("solve", "3\n1 0\n", "", 2),
        (&format!("convert {LINK} --to contest"), "", SAMPLE, 0),
        ("convert --to grid", SAMPLE, "3\n.....\n.....\n.....\n....d\n..d.c\n.acad\nabbcb\n", 0),
        ("convert --to stack", "aa.a..", "110100\n", 0),
        ("convert --to moves 1pV9BiBCBiRkQIJkcAyEMQwIBAC4UG0L", "", ANSWER, 0),
    ];
    for (line, input, out, status) in calls {
        let ran = mayan(&line.split_whitespace().collect::<Vec<_>>(), input);
        assert_eq!((&*ran.out, ran.status), (out, Some(status)), "mayan {line}: {}", ran.err);
    }
}

#[test]
fn a_written_link_opens() {
    let link = mayan(&["convert", "--to", "link", "--base", "https://example.org/"], SAMPLE).out;
    assert!(link.starts_with("https://example.org/#"));
    let expected = json!({
        "columns": [[1], [2, 1], [2, 3, 4], [3, 1], [2, 4, 3, 4]], "rows": 7, "limit": 3,
        "goal": "exact", "equalSwaps": true, "verticalSwaps": false,
    });
    assert_eq!(mayan(&["convert", "--to", "json"], link).json_lines(), [expected]);
}

#[test]
fn json_lines_keep_their_keys() {
    let input = "{\"columns\":[[1],[],[1],[1]]}\n{\"columns\":[[1]]}\n{\"columns\":[[11]]}\n";
    let ran = mayan(&["solve", "--batch", "--json"], input);
    let [solved, unsolvable, bad] = &ran.json_lines()[..] else { panic!("{ran:?}") };
    let kept = ["status", "finished", "moves", "optimal", "lowerBound"].map(|key| &solved[key]);
    assert_eq!(json!(kept), json!(["solved", true, [{"x": 0, "y": 0, "dir": "right"}], true, 1]));
    assert!(solved["nodes"].is_u64() && solved["ms"].is_number());
    assert_eq!(unsolvable["status"], "unsolvable");
    assert_eq!(unsolvable["reason"], json!({"code": "too-few-blocks", "colour": 1, "count": 1}));
    assert_eq!(bad["error"]["code"], "bad-colour");
    assert!(bad["error"]["message"].is_string());
    assert_eq!(ran.status, Some(2));
}

#[test]
fn the_second_release_s_flags_keep_their_output_and_status() {
    let floor_first = "abbcb\n.acad\n..d.c\n....d\n";
    let calls = [
        ("solve --flip", floor_first, ANSWER, 0),
        ("convert --flip --to contest --limit 3", floor_first, SAMPLE, 0),
        ("convert --to contest", r#"{"columns":[[1],[1],[],[1]],"limit":1}"#, "", 2),
        ("solve", r#"{"Mine": [["110100", 1]]}"#, "# Mine #1\n3 0 -1\n", 0),
        ("generate --length 8 --seed 1 --time-limit 0", "", "", 3),
    ];
    for (line, input, out, status) in calls {
        let ran = mayan(&line.split_whitespace().collect::<Vec<_>>(), input);
        assert_eq!((&*ran.out, ran.status), (out, Some(status)), "mayan {line}: {}", ran.err);
    }
    let daily = mayan(&["generate", "--daily", "2026-12-21", "--time-limit", "inf"], "").out;
    assert_eq!(mayan(&["convert", "--to", "link"], daily).out, "1pV1BARmhiRoQgamBAIADWPoii\n");
}
