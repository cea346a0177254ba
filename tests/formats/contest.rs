use fastrand::Rng;
use mayan::format::{self, Fault, Format, Options, decode_bytes};
use mayan::rules::{Draft, Game, Goal, Limit, Rules, Size};
use serde_json::json;

use crate::{AUTO, assert_refused, found, playing, puzzle, random_puzzle};

const TEXT: &str = "3\n1 0\n2 1 0\n0\n10 1 0\n2 4 3 4 0\n";

#[test]
fn it_is_exact_on_five_by_seven() {
    let read = puzzle(TEXT, AUTO);
    assert_eq!(read.board().columns(), [&[1][..], &[2, 1], &[], &[10, 1], &[2, 4, 3, 4]]);
    assert_eq!((read.goal(), read.limit()), (Goal::Exact, Limit::new(3).ok()));
    assert_eq!(read.board().size(), Size::CONTEST);
    assert_eq!(format::write(&read.into(), Format::Contest).unwrap(), TEXT);
}

#[test]
fn it_is_the_same_however_it_was_typed() {
    let wide = |c: char| c.to_digit(10).and_then(|d| char::from_u32(0xff10 + d)).unwrap_or(c);
    let mut texts = vec![TEXT.chars().map(wide).collect(), TEXT.trim_end().to_owned()];
    let breaks = ["\r\n", "\r", "\r\r\n", "\n\n", " \n  ", ",,\n", " ", ", ", "\\n", "\u{2028}"];
    texts.extend(breaks.map(|to| TEXT.replace('\n', to)));
    let spaces = ["\t", ",", ", ", ";", "\u{a0}", "\u{3000}", "，", "、", "   ", "\u{200b} "];
    texts.extend(spaces.map(|to| TEXT.replace(' ', to)));
    let around = [
        ("\u{feff}", "\x1a"),
        ("输入 #1复制\n", "\n输出 #1复制\n2 1 1\n3 1 1\n3 0 -1\n"),
        ("Sample Input\n", "\nSample Output\n-1"),
        ("\n\n", "\x1a\r\n"),
        ("```\n", "```"),
        ("```plain\n", "```\n"),
        ("Why is this -1?\n~~~ text\n", "~~~\nThanks!"),
        ("### 样例输入 #1\n\n```\n", "```\n"),
        ("输入 #1\n", ""),
        ("输入 ＃１复制\n", ""),
        ("#1\n", ""),
        ("# 1\n", ""),
        ("[Sample Input 1]\n--------\n", ""),
        ("mayan1.in\n", ""),
        ("https://example.org/problem/P1312\n", ""),
        ("\"", "\""),
    ];
    texts.extend(around.map(|(before, after)| format!("{before}{TEXT}{after}")));
    let flowed = TEXT.replace('\n', " ");
    texts.extend([
        format!("输入 #1\n{flowed}"),
        format!("`{flowed}`"),
        flowed.replacen(' ', "\n", 1),
    ]);
    for text in texts {
        assert_eq!(puzzle(&text, AUTO), puzzle(TEXT, AUTO), "{text:?}");
    }
}

#[test]
fn it_is_the_same_in_every_encoding() {
    let titled = format!("输入 #1\r\n{TEXT}");
    let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| -> Vec<u8> {
        text.encode_utf16().flat_map(order).collect()
    };
    let files = [
        format!("\u{feff}{titled}").into_bytes(),
        utf16(&format!("\u{feff}{titled}"), u16::to_le_bytes),
        utf16(&format!("\u{feff}{titled}"), u16::to_be_bytes),
        utf16(&titled, u16::to_le_bytes),
        utf16(TEXT, u16::to_be_bytes),
        // GBK: the title, then a full-width 3 and an ideographic space.
        [b"\xca\xe4\xc8\xeb #1\r\n\xa3\xb3\xa1\xa1", &TEXT.as_bytes()[1..]].concat(),
        TEXT.bytes().map(|byte| if byte == b' ' { 0xa0 } else { byte }).collect(),
    ];
    for bytes in files {
        assert_eq!(puzzle(&decode_bytes(&bytes).unwrap(), AUTO), puzzle(TEXT, AUTO), "{bytes:?}");
    }
    let picture =
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\0\0\0\x01\0\x08\x06\0\0\0\x5c\x72\xa8\x66";
    assert_eq!(decode_bytes(picture).unwrap_err().fault(), &Fault::NotText);
}

#[test]
fn each_fault_has_its_place() {
    let cases = [
        ("3\n1 0\n2 1 0\n0\n3 1 0\n", json!({"code": "too-few-columns", "count": 4, "line": 5})),
        ("3", json!({"code": "too-few-columns", "count": 0})),
        ("3\n1 0\n2 1 0\n0\n3 1 0\n2 4", json!({"code": "missing-zero", "x": 4, "line": 6})),
        ("3\n1 0\n2 1 0\n0\n3 1 0\n2", json!({"code": "missing-zero", "line": 6})),
        ("3\n1 0\n2 1\n0\n3 1 0\n2 0\n1 0", json!({"code": "missing-zero", "line": 3})),
        ("3 1 0 2 1 0 0 3 1 0 2", json!({"code": "missing-zero", "line": 1})),
        ("3\n0\n1 2 1 2 1 2 1 2 0\n0\n0\n0", json!({"code": "column-too-tall", "line": 3})),
        ("3\n0\n0\n1 11 0\n0\n0", json!({"code": "bad-colour", "line": 4, "column": 3})),
        ("3\n1 0\n0\n300 0\n0\n0", json!({"code": "bad-colour", "value": 300})),
        ("3\n1 0\n0\n0\n0\n0\n7", json!({"code": "left-over", "line": 7})),
        ("3\n1 0\n0\n0\n0\n0\n输出 #1\n1 0", json!({"code": "left-over", "line": 7})),
        ("3\n1 0\n0\n0\n0\n0\n0 0 1", json!({"code": "left-over", "line": 7})),
        ("3\n1 0\n0\n0\n0\n输出 #1\n-1", json!({"code": "too-few-columns", "line": 5})),
        ("3\n0 0 1 0 0\n1 2 1 2 0", json!({"code": "left-over", "line": 2, "column": 3})),
        ("3\n1 0\n2 O\n0\n0\n0", json!({"code": "not-a-number", "line": 3, "found": "O"})),
        ("3\n1 0\n-2 0\n0\n0\n0", json!({"code": "not-a-number", "line": 3})),
        ("-1\n1 0\n0\n0\n0\n0", json!({"code": "not-a-number", "line": 1})),
        ("100\n1 0\n0\n0\n0\n0", json!({"code": "bad-limit", "line": 1})),
        ("1 0\n2 1 0\n2 3 0\n3 1 0\n2 4 3 0", json!({"code": "no-limit-line", "line": 1})),
    ];
    for (text, expected) in cases {
        assert_refused(text, AUTO, expected);
    }
}

#[test]
fn a_run_opens_as_a_draft_with_its_cells() {
    let text = "1\n0\n2 0\n2 0\n2 0\n0";
    assert_eq!(found(text, AUTO).draft.grid.blocks().count(), 3);
    let cells = [1, 2, 3].map(|x| json!({"x": x, "y": 0}));
    assert_refused(text, AUTO, json!({"code": "run", "cells": cells}));
}

#[test]
fn cut_anywhere_it_is_never_another_board() {
    let mut random = Rng::with_seed(6);
    for _ in 0..300 {
        let draft = random_puzzle(&mut random, Size::CONTEST, Rules::default()).draft();
        let whole = Draft { limit: Limit::new(random.usize(1..13)).ok(), ..draft };
        let text = format::write(&whole.validate().unwrap().into(), Format::Contest).unwrap();
        for text in [text.replace('\n', " "), format!("输入 #1\n{text}"), text] {
            for (end, _) in text.trim_end().char_indices() {
                assert!(format::parse(&text[..end], AUTO).is_err(), "{:?}", &text[..end]);
            }
        }
    }
}

#[test]
fn it_comes_before_a_grid_of_digits_unless_asked() {
    let text = "1\n2 0\n1 0\n2 0\n1 0\n2 0";
    assert_eq!(puzzle(text, AUTO).board().columns(), [[2], [1], [2], [1], [2]]);
    let grid = puzzle(text, Options::new(None, Some(Format::Grid)));
    assert_eq!(grid.board().columns()[0], [2, 1, 2, 1, 2]);
}

#[test]
fn a_game_sets_its_size_and_rules() {
    let read = puzzle(&format!("{TEXT}0\n1 2 1 2 1 2 1 2 1 0"), playing(Game::MoveTheBox));
    assert_eq!((read.board().size(), read.goal()), (Game::MoveTheBox.size(), Goal::Shortest));
    assert!(read.rules().vertical_swaps);
    assert_refused(TEXT, playing(Game::PanelDePon), json!({"code": "too-few-columns", "width": 6}));
}
