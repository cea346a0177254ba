use mayan::format;
use mayan::rules::{Game, Goal};
use serde_json::json;

use crate::{AUTO, assert_refused, found, playing, puzzle};

#[test]
fn defaults_are_filled_in() {
    let read = puzzle(r#"{"columns": [[1], []], "limit": 2.0, "goal": null}"#, AUTO);
    let expected = json!({
        "columns": [[1], []], "rows": 7, "limit": 2, "goal": "exact",
        "equalSwaps": true, "verticalSwaps": false,
    });
    assert_eq!(serde_json::to_value(read).unwrap(), expected);
    let tall = puzzle(r#"{"columns": [[1,2,1,2,1,2,1,2,1]]}"#, AUTO);
    assert_eq!((tall.board().size().rows(), tall.goal()), (9, Goal::Shortest));
}

#[test]
fn it_keeps_its_own_size_and_may_be_wrapped() {
    let text = "{\n  \"columns\": [[1], []]\n}";
    let read = puzzle(text, AUTO);
    assert_eq!(puzzle(text, playing(Game::MoveTheBox)), read);
    for text in [
        format!("\u{feff}{text}\r\n"),
        format!("// Level 3\n{text}"),
        format!("See:\n```json\n{text}\n```"),
        text.replace(' ', "\u{a0}"),
    ] {
        assert_eq!(puzzle(&text, AUTO), read);
    }
}

#[test]
fn each_fault_has_its_place() {
    let cases = [
        (r#"{}"#, json!({"code": "missing-key", "key": "columns"})),
        (r#"{"columns": [[]], "limits": 1}"#, json!({"code": "unknown-key", "key": "limits"})),
        (r#"{"columns": [[]], "limit": 1, "limit": 2}"#, json!({"code": "duplicate-key"})),
        (r#"{"columns": []}"#, json!({"code": "bad-width", "field": "columns"})),
        (r#"{"columns": [[], [1, 11]]}"#, json!({"code": "bad-colour", "field": "columns[1][1]"})),
        (r#"{"columns": [[0, 1]]}"#, json!({"code": "bad-colour", "value": 0})),
        (r#"{"columns": [[257]]}"#, json!({"code": "bad-colour", "value": 257})),
        (r#"{"columns": [[1.5]]}"#, json!({"code": "bad-value", "found": "1.5"})),
        (r#"{"columns": [["1"]]}"#, json!({"code": "bad-value", "found": "\"1\""})),
        (r#"{"columns": [1]}"#, json!({"code": "bad-value", "field": "columns[0]"})),
        (r#"{"columns": [[1, 2]], "rows": 1}"#, json!({"code": "column-too-tall"})),
        (r#"{"columns": [[]], "rows": 13}"#, json!({"code": "bad-rows", "field": "rows"})),
        (r#"{"columns": [[]], "limit": -1}"#, json!({"code": "bad-value", "field": "limit"})),
        (r#"{"columns": [[]], "limit": 1e2}"#, json!({"code": "bad-value"})),
        (r#"{"columns": [[]], "limit": 100}"#, json!({"code": "bad-limit"})),
        (r#"{"columns": [[]], "goal": "exact"}"#, json!({"code": "missing-limit"})),
        (r#"{"columns": [[]], "goal": "best"}"#, json!({"code": "bad-value", "field": "goal"})),
        (r#"{"columns": [[]], "equalSwaps": 0}"#, json!({"code": "bad-value"})),
        (r#"{"puzzle": {"columns": [[1, 1, 1]]}}"#, json!({"code": "run"})),
        (r#"{"puzzle": {"columns": [[]]}, "step": 1}"#, json!({"code": "bad-step"})),
        (r#"{"puzzle": {"columns": [[]]}, "move": []}"#, json!({"code": "unknown-key"})),
        (
            r#"{"puzzle": {"columns": [[1]]}, "moves": [{"x": 0, "y": 0, "dir": 1}]}"#,
            json!({"code": "bad-value", "field": "moves[0].dir"}),
        ),
        (
            r#"{"puzzle": {"columns": [[1]]}, "moves": [{"x": 0, "y": 0, "dir": "left"}]}"#,
            json!({"code": "illegal-move", "index": 0, "why": "off-board"}),
        ),
        ("[[1], [2]]", json!({"code": "bad-value"})),
        (r#"{"levels": []}"#, json!({"code": "is-pack"})),
        ("{\r\n\"columns\": [[1]\r\n  [2]]}", json!({"code": "bad-json", "line": 3, "column": 3})),
        ("{\"columns\": [[1]]}\n{}", json!({"code": "bad-json", "line": 2})),
    ];
    for (text, expected) in cases {
        assert_refused(text, AUTO, expected);
    }
}

#[test]
fn an_invalid_board_is_still_read() {
    assert_eq!(found(r#"{"columns": [[1, 1, 1]]}"#, AUTO).draft.grid.runs().len(), 3);
}

#[test]
fn cut_anywhere_it_is_refused() {
    let text =
        r#"{"puzzle":{"columns":[[1],[]],"limit":12},"moves":[{"x":0,"y":0,"dir":"right"}]}"#;
    assert!(format::parse(text, AUTO).is_ok());
    for end in 1..text.len() {
        assert_refused(&text[..end], AUTO, json!({"code": "bad-json"}));
    }
}

#[test]
fn deep_nesting_is_refused() {
    for opening in ["[", "{\"a\":"] {
        assert_refused(&opening.repeat(10_000), AUTO, json!({"code": "too-deep"}));
    }
}
