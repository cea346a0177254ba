use mayan::format::{self, Content, Format, Options, read_moves, write_moves};
use mayan::rules::{Dir, Move};
use serde_json::json;

use crate::{AUTO, assert_refused, puzzle};

const MOVES: [Move; 2] =
    [Move { x: 2, y: 1, dir: Dir::Right }, Move { x: 3, y: 10, dir: Dir::Left }];

#[test]
fn they_are_the_same_however_they_were_typed() {
    let list = serde_json::to_string(&MOVES).unwrap();
    let texts = [
        "2 1 1\n3 10 -1\n",
        "\u{feff}2\t1\t+1\r\n\r\n3\t10\t\u{2212}1\r\n\x1a",
        "输出 #1\n```\n2,1,1\n3,10,-1\n```",
        "2 1 Right\n3 10 left",
        "２ １ １\n３ １０ －１",
        &list,
        &format!(r#"{{"status": "solved", "finished": true, "moves": {list}, "ms": 0.25}}"#),
    ];
    for text in texts {
        let content = format::read(text, AUTO).unwrap().content;
        assert_eq!(content, Content::Moves(MOVES.into()), "{text}");
    }
}

#[test]
fn every_direction_comes_back() {
    let moves = Dir::ALL.map(|dir| Move { x: 8, y: 11, dir });
    assert_eq!(write_moves(&moves), "8 11 1\n8 11 -1\n8 11 up\n8 11 down\n");
    assert_eq!(read_moves(&write_moves(&moves)).unwrap(), moves);
    assert_eq!(read_moves("\n").unwrap(), []);
}

#[test]
fn they_come_before_a_grid_unless_asked() {
    let text = "2 0 1\n1 2 1";
    assert_refused(text, AUTO, json!({"code": "moves-only"}));
    let grid = puzzle(text, Options::new(None, Some(Format::Grid)));
    assert_eq!(grid.board().columns(), [&[1, 2][..], &[2], &[1, 1], &[], &[]]);
}

#[test]
fn each_fault_has_its_place() {
    assert_refused("-1\r\n", AUTO, json!({"code": "no-answer-only"}));
    assert_refused("2 1 -1\n3 1", AUTO, json!({"code": "bad-move", "line": 2}));
    assert_refused("2 1 1\n3 1 -1\n3 0 2", AUTO, json!({"code": "bad-move", "line": 3}));
    assert_refused(&"0 0 1\n".repeat(1000), AUTO, json!({"code": "too-many-moves"}));
    assert_eq!(read_moves("300 0 1").unwrap_err().line(), Some(1));
}
