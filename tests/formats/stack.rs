use mayan::format::{self, Content, Fault, Format, Options};
use mayan::rules::{Game, Goal, Limit};
use serde_json::json;

use crate::{AUTO, assert_refused, playing, puzzle};

const PANEL: Options = Options::new(Some(Game::PanelDePon), None);
const AS_STACK: Options = Options::new(None, Some(Format::Stack));
const COLUMNS: [&[u8]; 6] = [&[1], &[], &[2], &[8, 3], &[], &[1, 2]];

#[test]
fn it_fills_from_the_bottom_right() {
    let padded = format!("{}302102801", "0".repeat(75));
    for text in ["302102801", "\"000302102801\",\n", &padded, "000302\n102801"] {
        let read = puzzle(text, PANEL);
        assert_eq!(read.board().columns(), COLUMNS, "{text}");
        assert_eq!(read.board().size(), Game::PanelDePon.size());
        assert_eq!((read.goal(), read.limit()), (Goal::Shortest, None));
    }
    assert_eq!(puzzle("302\n102801", AS_STACK).board().columns(), COLUMNS);
    assert_eq!(puzzle("2\n302102801", PANEL).limit(), Limit::new(2).ok());
    let written = format::write(&puzzle("302102801", PANEL).into(), Format::Stack);
    assert_eq!(written.unwrap(), "000302102801\n");
}

#[test]
fn bare_digits_are_a_stack_only_for_panel_de_pon() {
    assert_eq!(puzzle("1101", PANEL).board().columns()[5], [1]);
    assert_eq!(puzzle("1101", playing(Game::MoveTheBox)).board().columns()[0], [1]);
    assert_refused("000302102801", AUTO, json!({"code": "too-wide"}));
}

#[test]
fn each_fault_has_its_reason() {
    assert_refused("119100", PANEL, json!({"code": "grey-block", "column": 3}));
    assert_refused("{====}110100", PANEL, json!({"code": "garbage-block"}));
    assert_refused("[====]\n110100", PANEL, json!({"code": "garbage-block"}));
    assert_refused(&format!("1{}", "0".repeat(72)), PANEL, json!({"code": "too-tall"}));
    assert_refused("302\n102801", PANEL, json!({"code": "grid-or-stack"}));
    let narrow = format::write(&puzzle("aab..", AUTO).into(), Format::Stack);
    assert_eq!(narrow.unwrap_err().fault(), &Fault::NotAStack);
}

#[test]
fn a_file_gives_each_puzzle_or_why_it_is_skipped() {
    let file = r#"{
      "Version": 3,
      "Puzzle Sets": [
        { "Set Name": "Outer", "Description": "", "Puzzle Sets": [
          { "Set Name": "中", "Puzzles": [
            { "Puzzle Type": "moves", "Moves": 2, "CursorStartLeft": {"Row": 1}, "Stack": "
                 302
              102801", },
            { "Puzzle Type": "moves", "Moves": 0, "Stop": -1.5, "Stack": "110100" },
            { "Puzzle Type": "chain", "Moves": 0, "Stack": "110100" },
          ], },
        ], },
        { "Set Name": "Other", "Puzzles": [
          { "Puzzle Type": "moves", "Moves": 1, "Stack": "[==]00110100" },
          { "Puzzle Type": "moves", "Moves": 1, "Stack": "110109" },
          { "Puzzle Type": "moves", "Moves": 1 },
        ] },
      ],
    }"#;
    let Content::Set(entries) = format::read(file, AUTO).unwrap().content else { panic!() };
    let places: Vec<_> = entries.iter().map(|e| format!("{} {}", e.set, e.number)).collect();
    assert_eq!(places[1..5], ["Outer / 中 2", "Outer / 中 3", "Other 1", "Other 2"]);

    let playable = |at: usize| entries[at].draft.as_ref().unwrap().validate().unwrap();
    assert_eq!(playable(0).board().columns(), COLUMNS);
    assert_eq!((playable(0).limit(), playable(1).limit()), (Limit::new(2).ok(), None));
    let reasons = entries[2..].iter().map(|e| e.draft.as_ref().unwrap_err().fault().clone());
    let expected = [
        Fault::PuzzleType { found: "chain".into() },
        Fault::GarbageBlock,
        Fault::GreyBlock,
        Fault::MissingKey { key: "Stack" },
    ];
    assert_eq!(reasons.collect::<Vec<_>>(), expected);
    assert_refused(file, AUTO, json!({"code": "several-puzzles", "count": 6}));
}

#[test]
fn one_puzzle_of_a_file_is_a_puzzle() {
    let one = r#"{"Puzzle Type": "moves", "Moves": 1, "Stack": "302102801"}"#;
    let texts = [
        one.to_owned(),
        format!("{one},"),
        format!("[{one}]"),
        format!(r#"{{"Puzzle Sets": [{{"Puzzles": [{one}]}}]}}"#),
    ];
    for text in texts {
        assert_eq!(puzzle(&text, AUTO).board().columns(), COLUMNS);
    }
    let many = format!("[{}]", format!("{one},").repeat(5001));
    let error = format::read(&many, AUTO).unwrap_err();
    assert_eq!(error.fault(), &Fault::TooManyPuzzles);
}
