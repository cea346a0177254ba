use fastrand::Rng;
use mayan::format::{Format, Options};
use mayan::rules::{Cell, Game, Goal, Limit, Size};
use serde_json::json;

use crate::{AUTO, assert_refused, found, playing, puzzle, random_puzzle};

const AS_GRID: Options = Options::new(None, Some(Format::Grid));

#[track_caller]
fn assert_sample(text: &str, limit: Option<usize>) {
    let read = puzzle(text, AUTO);
    assert_eq!(read.board().columns(), [&[][..], &[1, 2], &[2, 1, 3], &[], &[1]], "{text:?}");
    assert_eq!(read.limit().map(|limit| usize::from(limit.get())), limit, "{text:?}");
    assert_eq!(read.goal(), Goal::Shortest);
}

#[test]
fn it_is_the_same_however_it_was_drawn() {
    let drawings = [
        "..c..\n.ba..\n.ab.a",
        ".....\n.....\n..C..\n.BA..\n.aB.A\n",
        "__c\n_ba\n_ab_a",
        "  c\n ba  \n ab a      \n\n",
        "\n     \n  3\n 21\n 12 1",
        "00300\r\n02100\r\n01201\r\n",
        "..3\n.21\n.12.1",
        ". . c . .\n. b a . .\n. a b . a",
        "   0 0 c 0 0\n   0 b a 0 0\n   0 a b 0 a",
        "\t..c..\n\t.ba..\n\t.ab.a",
        "    c\n  b a\n  a b   a",
        ",,c,,\n,b,a,,\n,a,b,,a\n,,,,\n",
        "\t\t3\t\t\n\t2\t1\t\t\n\t1\t2\t\t1\n",
        "\"\";\"\";\"c\"\n\"\";\"b\";\"a\"\n\"\";\"a\";\"b\";\"\";\"a\"",
        ",0,0,c,0,0,\n,0,b,a,,,\n,,a,b,0,a,",
        "| | |c| | |\n|-|-|-|-|-|\n| |b|a| | |\n| |a|b| |a|",
        "+-----+\n|..c..|\n|.ba..|\n|.ab.a|\n+-----+",
        "|  c  |\n| ba  |\n| ab a|",
        "..c..\\n.ba..\\n.ab.a",
        "\"  c\\n ba\\n ab a\\n\"",
        "..c..`.ba..`.ab.a`",
        "  c  `\n ba  `\n ab a`\n",
        "..c..\n\n.ba..\n\n.ab.a",
        "  c\n\n ba\n\n ab a",
        "\u{3000}\u{3000}ｃ\n\u{a0}ｂａ\n\u{3000}ａｂ\u{3000}ａ",
    ];
    for drawing in drawings {
        assert_sample(drawing, None);
        assert_sample(&format!("4\n{drawing}"), Some(4));
        assert_sample(&format!("Level 12\nMoves: 4\n```\n{drawing}\n```\nAny ideas?"), Some(4));
    }
    assert_sample("sep=;\n;;c\n  \n;b;a\n;a;b;;a", None);
    assert_eq!(puzzle(",10,,,", AS_GRID).board().columns()[1], [10]);
    assert_sample("0 0 3 0 0\n0 2 1 0 0\n0 1 2 0 1", None);
}

#[test]
fn a_title_and_a_limit_may_stand_above_it() {
    let headings = [
        ("输入 #1\n", None),
        ("Level 3\n", None),
        ("Boston\n", None),
        ("# abc\n\n", None),
        ("第 3 关\n12\n", Some(12)),
        ("cafe\n2\n", Some(2)),
        ("  0\n", Some(0)),
        ("3,,,,\n", Some(3)),
        ("3 moves\n", Some(3)),
        ("Boston\n1 move\n", Some(1)),
        ("limit = 3\n", Some(3)),
        ("3步\n", Some(3)),
        ("n=3\n", Some(3)),
    ];
    for (heading, limit) in headings {
        assert_sample(&format!("{heading}..c..\n.ba..\n.ab.a"), limit);
        assert_sample(&format!("{heading}00300\n02100\n01201"), limit);
    }
}

#[test]
fn random_boards_are_read_in_every_style() {
    let mut random = Rng::with_seed(7);
    for &game in Game::ALL.iter().cycle().take(3000) {
        let board = *random_puzzle(&mut random, game.size(), game.rules()).board();
        let styles =
            [(".", ""), ("_", " "), ("0", ""), ("0", " "), (" ", ""), ("", "\t"), ("0", ",")];
        let (empty, separator) = random.choice(styles).unwrap();
        let has_ten = board.grid().blocks().any(|(_, colour)| colour.get() == 10);
        let has_nine = board.grid().blocks().any(|(_, colour)| colour.get() == 9);
        let has_grey = game == Game::PanelDePon && has_nine && !has_ten;
        let digits = random.bool() && (!has_ten || !separator.is_empty()) && !has_grey;
        let cell = |x, y| match board.grid().get(Cell { x, y }) {
            None => empty.to_owned(),
            Some(colour) if digits => colour.get().to_string(),
            Some(colour) => char::from(b'a' + colour.get() - 1).to_string(),
        };
        let row =
            |y| (0..game.size().width()).map(|x| cell(x, y)).collect::<Vec<_>>().join(separator);
        let rows: Vec<String> = (0..game.size().rows()).rev().map(row).collect();
        let text = format!("2 moves\n{}", rows.join("\n"));
        // One row of three digits is a move.
        if board.grid().blocks().count() > 3 {
            let read = puzzle(&text, playing(game));
            assert_eq!((read.board(), read.limit()), (&board, Limit::new(2).ok()), "{text:?}");
        }
    }
}

#[test]
fn its_width_chooses_the_game() {
    let cases = [
        ("aab", Some(Game::Mayan)),
        ("aab..", Some(Game::Mayan)),
        ("aab...", Some(Game::PanelDePon)),
        (".......\naab", Some(Game::MoveTheBox)),
        ("a a a a", Some(Game::MoveTheBox)),
        ("aab.....", None),
    ];
    for (text, game) in cases {
        let read = found(text, AUTO);
        assert_eq!((read.game(), read.guessed), (game, true), "{text}");
    }
    assert_eq!(puzzle("aab.....", AUTO).board().size(), Size::new(8, 7).unwrap());
    let chosen = found("aab", playing(Game::MoveTheBox));
    assert_eq!((chosen.game(), chosen.guessed), (Some(Game::MoveTheBox), false));
}

#[test]
fn other_letters_are_numbered_as_they_appear() {
    let expected = [&[2, 1][..], &[3], &[1], &[], &[]];
    for text in ["R\nbgr", "红..\n蓝绿红", "🟥..\n🟦🟩🟥", "3\nr\nbGR"] {
        assert_eq!(puzzle(text, AUTO).board().columns(), expected, "{text}");
    }
    assert_eq!(puzzle("j\nbgJ", AUTO).board().columns(), [&[2, 10][..], &[7], &[10], &[], &[]]);
    assert_eq!(puzzle("wrgy\nrgbw.", AUTO).board().columns()[0], [2, 1]);
}

#[test]
fn each_fault_has_its_place() {
    let cases = [
        ("a....\nab*ab", json!({"code": "bad-cell", "found": "*", "line": 2, "column": 3})),
        ("..#..\nabcab", json!({"code": "bad-cell", "line": 1})),
        ("a....\nab1ab", json!({"code": "mixed-cells", "line": 2, "column": 3})),
        ("k....\nfghij\nabcde", json!({"code": "too-many-colours", "found": "e", "line": 3})),
        ("0 0 11 0 0\n1 2 1 2 1", json!({"code": "bad-colour", "value": 11, "line": 1})),
        ("a\nb\na\nb\na\nb\na\nb....", json!({"code": "too-tall", "count": 8, "line": 1})),
        ("a\nababababab", json!({"code": "too-wide", "count": 10, "line": 2})),
        ("100\naa.a.", json!({"code": "bad-limit", "line": 1})),
        ("aa.a.\n3", json!({"code": "mixed-cells", "line": 2})),
        ("3,,,,\n1,,,,\n2,1,,,", json!({"code": "limit-or-block", "line": 1})),
        ("about 0,0,0,0,4\n0,1,3,1,4\n1,2,2,3,2", json!({"code": "bad-cell", "line": 1})),
        ("a . . . .\nb a oops . .\na b a . .", json!({"code": "bad-cell", "found": "oops"})),
        ("0,0,4.0\n1,2,1", json!({"code": "bad-cell", "found": "4.0"})),
        ("a\n\nb\nab", json!({"code": "floating", "cells": [{"x": 0, "y": 3}]})),
    ];
    for (text, expected) in cases {
        assert_refused(text, AUTO, expected);
    }
    assert_refused("aab...", playing(Game::Mayan), json!({"code": "too-wide", "width": 5}));
    assert_refused("3 moves\n", AS_GRID, json!({"code": "no-board"}));
    assert_refused("输入 #1\n", AUTO, json!({"code": "no-board"}));
}

#[test]
fn flipping_is_offered_only_when_it_mends() {
    let upside_down = found(".ab.a\n.ba..\n..c..\n.....", AUTO);
    assert_eq!(upside_down.flipped(), Some(found("..c..\n.ba..\n.ab.a", AUTO).draft));
    assert_eq!(found("..c..\n.ba..\n.ab.a", AUTO).flipped(), None);
    assert_eq!(found("a....\n.b...", AUTO).flipped(), None);
    assert_eq!(found("aaa..\n.b...", AUTO).flipped(), None);
}
