//! The ways in which people publish levels. Add to this file, but change nothing in it.

use mayan::format::{self, Content, Fault, Format, Options};
use mayan::rules::{Game, Limit};
use serde_json::json;

use crate::{AUTO, assert_refused, found, playing, puzzle};

#[test]
fn spaces_that_fill_up_every_row_show_the_width() {
    let expected = puzzle("..bab..\n..aba..", AUTO);
    for text in [
        "  bab  \n  aba  \n",
        "  bab  \r\n  aba",
        "       \n       \n  BAB  \n  ABA  \n",
        "  bab  `\n  aba  `\n",
        "  bab  `  aba  `",
        "  bab    \n  aba    \n",
        "`  bab  `\n`  aba  `",
        "    \"  bab  \",\n    \"  aba  \"",
        "'  bab  ',\n'  aba  ',",
        "  212  \\n  121  \\n",
        "    b a b    \n    a b a    ",
        "Boston 4\n```\n  bab  \n  aba  \n```",
    ] {
        assert_eq!(puzzle(text, AUTO), expected, "{text:?}");
    }
    assert_eq!(found("ab     \nba     ", AUTO).game(), Some(Game::MoveTheBox));
    assert_eq!(found(" bab  \n aba  ", AUTO).game(), Some(Game::PanelDePon));
}

#[test]
fn other_trailing_spaces_mean_nothing() {
    for text in ["aabab  \nbaaba  ", "  b  \n aba  \nbabab  ", "  b         \n aba        "] {
        assert_eq!(found(text, AUTO).game(), Some(Game::Mayan), "{text:?}");
    }
    assert_eq!(puzzle("  bab  \n  aba  ", playing(Game::Mayan)), puzzle("..bab\n..aba", AUTO));
}

#[test]
fn grey_and_garbage_are_refused_however_the_rows_are_written() {
    for options in [playing(Game::PanelDePon), AUTO] {
        for text in ["009000\n119100", "..9...\n119100", "0,0,9,0,0,0\n1,1,9,1,0,0"] {
            assert_refused(text, options, json!({"code": "grey-block", "line": 1}));
        }
        assert_refused("000000\n990900", options, json!({"code": "grey-block", "line": 2}));
        for text in ["[====]\n110100", "{====}\n110100", "0[=]00\n111100"] {
            assert_refused(text, options, json!({"code": "garbage-block", "line": 1}));
        }
    }
    for text in ["ii.i..", "99090", "0099090", "9,9,0,9,10,0"] {
        let read = puzzle(text, Options::new(None, Some(Format::Grid)));
        assert!(read.board().columns().contains(&vec![9]), "{text}");
    }
}

fn places(text: &str) -> Vec<String> {
    let Content::Set(entries) = format::read(text, AUTO).unwrap().content else { panic!("{text}") };
    entries.iter().map(|entry| format!("{} #{}", entry.set, entry.number)).collect()
}

#[test]
fn a_panel_attack_file_of_the_first_version_is_a_set() {
    let file = r#"{"Mine": [["110100", 1], ["1
        001010", 2],], "levels": [["910100", 1], 7]}"#;
    assert_eq!(places(file), ["Mine #1", "Mine #2", "levels #1", "levels #2"]);
    let Content::Set(entries) = format::read(file, AUTO).unwrap().content else { panic!() };
    assert_eq!(entries[1].draft.as_ref().unwrap().limit, Limit::new(2).ok());
    assert_eq!(entries[2].draft.as_ref().unwrap_err().fault(), &Fault::GreyBlock);
    assert!(entries[3].draft.is_err());
}

#[test]
fn lines_copied_from_a_panel_attack_file_are_read() {
    let expected = puzzle("2\n3000033030", playing(Game::PanelDePon));
    for text in [
        "\"Moves\": 2,\n  \"Stack\": \"3000033030\"",
        "  \"Stack\":\n \"3000\n 033030\", \"Moves\": 2,\n },\n ]\n",
        r#""Puzzles": [{"Moves": 2, "Stack": "3000033030"}],"#,
        r#"{"My set":[["3000033030",2]]}"#,
        r#""My set": [["3000033030", 2]],"#,
        r#"[["3000033030", 2]]"#,
        r#"["3000033030", 2],"#,
    ] {
        assert_eq!(puzzle(text, AUTO), expected, "{text}");
    }
    assert_eq!(puzzle(r#""Stack": "3000033030""#, AUTO).board(), expected.board());
    assert_eq!(places("{\"Stack\": \"1101\"},\n{\"Stack\": \"1011\"}\n]"), [" #1", " #2"]);
    assert_refused(r#""Stack": "30000"#, AUTO, json!({"code": "bad-json", "line": 1}));
    assert_refused(r#""Moves": 2 "Stack": "1""#, AUTO, json!({"code": "bad-json", "column": 12}));
    assert_eq!(puzzle("\"Moves\": 2\naa.a.", AUTO).limit(), Limit::new(2).ok());
}

#[test]
fn keys_for_names_become_words() {
    let file = r#"{"Set Name": "puzzle_set_name_classic", "Puzzle Sets": [
        {"Set Name": "puzzle_set_name_classic_set_1", "Puzzles": [{"Stack": "1101"}]},
        {"Set Name": "puzzle_set_name_two_words", "Puzzles": [{"Stack": "1101"}]},
        {"Set Name": "my_own", "Puzzles": [{"Stack": "1101"}]}
    ]}"#;
    let expected = ["Classic / Set 1 #1", "Classic / Two words #1", "Classic / my_own #1"];
    assert_eq!(places(file), expected);
}

#[test]
fn a_word_by_the_rows_is_never_read_as_blocks_in_silence() {
    let doubt = |text: &str| found(text, AUTO).doubt.map(|doubt| (doubt.line, doubt.ignored));
    let titled =
        ["Board", "board", "BOARD", "Map", "Face", "my level"].map(|t| (t, "aabab\nbaaba"));
    for (title, rows) in titled.into_iter().chain([("Level", "rrgrg\ngrrgr"), ("Map", "11010")]) {
        let text = format!("{title}\n{rows}");
        assert_eq!(puzzle(&text, AUTO), puzzle(rows, AUTO), "{text}");
        assert_eq!(doubt(&text), Some((1, true)), "{text}");
    }
    assert_eq!(doubt("level\nrrgrg\ngrrgr"), Some((1, false)));
    assert_eq!(doubt("Bad\naabab\nbaaba"), Some((1, false)));
    assert_eq!(doubt("aabab\nbaaba\nBoard"), Some((3, false)));
    for rows in
        ["Aabab\nbaaba", "rgbrg\ngbrgb\nbrgbr", "Level 3\naabab\nbaaba", "ccdc\naabab\nddaba"]
    {
        assert_eq!(doubt(rows), None, "{rows}");
    }
}

#[test]
fn a_word_in_a_table_s_top_row_is_a_bad_cell() {
    let rows = "\n,,1,,2\n1,1,2,3,2";
    for top in [",,,,about 4", ",,,大约4,", "1,,,,about 4", ",Level 3,,,"] {
        for delimiter in [",", ";", "\t"] {
            let text = format!("{top}{rows}").replace(',', delimiter);
            assert_refused(&text, AUTO, json!({"code": "bad-cell", "line": 1}));
        }
    }
    let titled = found(&format!("Level 3,,,,{rows}"), AUTO);
    assert_eq!(titled.draft, found(rows, AUTO).draft);
    assert_eq!(json!(titled.doubt), json!({"line": 1, "text": "Level 3,,,,", "ignored": true}));
    assert_eq!(puzzle(",Level 3,,,,\n,0,0,1,0,2\n,1,1,2,3,2", AUTO), puzzle(rows, AUTO));
}

#[test]
fn contest_text_that_no_game_reads_is_not_written() {
    let narrow = puzzle(r#"{"columns": [[1], [1], [], [1]], "limit": 1}"#, AUTO);
    let error = format::write(&narrow.into(), Format::Contest).unwrap_err();
    assert_eq!(json!(error), json!({"code": "wrong-size", "width": 4, "height": 1}));
}
