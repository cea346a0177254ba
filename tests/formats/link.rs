use fastrand::Rng;
use mayan::format::{self, Fault, Shared, decode, encode, read_moves};
use serde_json::json;

use crate::{AUTO, assert_refused, puzzle, random_shared};

const ALPHABET: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_.";

#[test]
fn a_code_survives_chat_apps() {
    let mut random = Rng::with_seed(8);
    for _ in 0..500 {
        let code = encode(&random_shared(&mut random));
        assert!(code.starts_with('1') && code.chars().all(|c| ALPHABET.contains(c)), "{code}");
        assert!(code.ends_with(|c: char| c.is_ascii_alphanumeric()), "{code}");
    }
}

#[test]
fn a_full_board_with_five_moves_fits_in_64_characters() {
    let full = puzzle(&format!("99\n{}abcde", "abcde\nfghij\n".repeat(3)), AUTO);
    let moves = read_moves(&"0 0 1\n".repeat(5)).unwrap();
    assert_eq!(full.board().grid().blocks().count(), 35);
    assert!(encode(&Shared::new(full, Some(moves), Some(5)).unwrap()).len() <= 64);
}

#[test]
fn the_longest_replay_comes_back() {
    let moves = read_moves(&"0 0 1\n".repeat(999)).unwrap();
    let shared = Shared::new(puzzle("ab", AUTO), Some(moves), Some(999)).unwrap();
    assert_eq!(decode(&encode(&shared)).unwrap(), shared);
}

#[test]
fn it_opens_however_it_was_passed_on() {
    let mut random = Rng::with_seed(9);
    for _ in 0..100 {
        let shared = random_shared(&mut random);
        let code = encode(&shared);
        let (start, end) = code.split_at(random.usize(1..code.len()));
        let escaped: String = code.bytes().map(|byte| format!("%{byte:02X}")).collect();
        let texts = [
            format!("#{code}"),
            format!("  https://example.org/mayan/?play#{code}\r\n"),
            format!("http://localhost:4173/#{start}\r\n{end}"),
            format!("{start} {end}"),
            format!("{start}\u{200b}{end}"),
            format!("#{start}%20{end}%0A"),
            format!("https%3A%2F%2Fexample.org%2F%23{code}"),
            format!("https://example.org/%2523{escaped}"),
            format!("Puzzle #3: https://example.org/#{code} in 2 moves"),
            format!("[a puzzle](https://example.org/#{code})"),
            format!("<https://example.org/#{code}>"),
            format!("看这个：https://example.org/#{code}。"),
            format!("try {code} now"),
            format!("level 3 is {code}"),
            format!("_{code}_"),
            format!("`{code}`"),
            format!("{code}.)!"),
            format!("{code}-"),
        ];
        for text in texts {
            assert_eq!(decode(&text).as_ref(), Ok(&shared), "{text}");
            assert_eq!(format::parse(&text, AUTO).as_ref(), Ok(&shared), "{text}");
        }
    }
}

#[test]
fn cut_or_mistyped_it_is_damaged() {
    let mut random = Rng::with_seed(10);
    for _ in 0..30 {
        let code = encode(&random_shared(&mut random));
        let mut damaged = vec![format!("{code}A")];
        for at in 0..code.len() {
            let (before, after) = (&code[..at], &code[at + 1..]);
            damaged.extend([before.to_owned(), format!("{before}{after}")]);
            damaged.extend(ALPHABET.chars().map(|c| format!("{before}{c}{after}")));
        }
        for text in damaged.iter().filter(|&text| *text != code) {
            assert_eq!(decode(text).unwrap_err().fault(), &Fault::DamagedLink, "{text}");
        }
        for text in damaged.iter().step_by(5).filter(|&text| *text != code) {
            assert!(format::parse(text, AUTO).is_err(), "{text}");
            let link = format!("https://example.org/#{text}");
            assert_refused(&link, AUTO, json!({"code": "damaged-link"}));
        }
        for end in 2..code.len() {
            assert_refused(&code[..end], AUTO, json!({"code": "damaged-link"}));
        }
    }
}

#[test]
fn a_huge_link_is_refused() {
    let link = |piece: &str, bytes: usize| format!("#1p{}", piece.repeat(bytes / piece.len()));
    for piece in ["A", "A ", "1p ", "%25"] {
        assert_eq!(decode(&link(piece, 300_000)).unwrap_err().fault(), &Fault::DamagedLink);
    }
    assert_eq!(decode(&link("A", 2 << 20)).unwrap_err().fault(), &Fault::TooLarge);
}
