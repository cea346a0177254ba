//! Seeded properties that span the formats.

use fastrand::Rng;
use mayan::format::{self, Format, Loss, MAX_TEXT, Options, Shared};
use mayan::rules::{Draft, Game, Goal, Limit};
use serde_json::json;

use crate::{AUTO, assert_refused, playing, puzzle, random_puzzle, random_shared};

#[test]
fn json_and_links_keep_everything() {
    let mut random = Rng::with_seed(1);
    for _ in 0..1000 {
        let shared = random_shared(&mut random);
        for format in [Format::Json, Format::Link] {
            let text = format::write(&shared, format).unwrap();
            assert_eq!(format::read(&text, AUTO).unwrap().format, format, "{text}");
            assert_eq!(format::parse(&text, AUTO).unwrap(), shared, "{text}");
        }
    }
}

#[test]
fn json_text_is_what_serde_gives() {
    let mut random = Rng::with_seed(2);
    for _ in 0..300 {
        let shared = random_shared(&mut random);
        let expected = match (shared.moves(), shared.step()) {
            (None, None) => serde_json::to_string(shared.puzzle()),
            _ => serde_json::to_string(&shared),
        };
        assert_eq!(format::write(&shared, Format::Json).unwrap(), expected.unwrap() + "\n");
    }
}

#[test]
fn contest_text_and_grids_keep_a_game_s_puzzle() {
    let mut random = Rng::with_seed(3);
    for &game in Game::ALL.iter().cycle().take(1500) {
        let draft = random_puzzle(&mut random, game.size(), game.rules()).draft();
        let shortest = Draft { goal: Some(Goal::Shortest), ..draft }.validate().unwrap();
        let grid = format::write(&shortest.into(), Format::Grid).unwrap();
        assert_eq!(puzzle(&grid, AUTO), shortest, "{grid}");

        let goal = Some(if game == Game::Mayan { Goal::Exact } else { Goal::Shortest });
        let limit = draft.limit.or(Limit::new(0).ok());
        let contest = Draft { goal, limit, ..draft }.validate().unwrap();
        let text = format::write(&contest.into(), Format::Contest).unwrap();
        assert_eq!(puzzle(&text, playing(game)), contest, "{text}");
        assert_eq!(puzzle(&text.replace('\n', " "), playing(game)), contest, "{text}");
    }
}

#[test]
fn a_text_comes_back_changed_exactly_when_a_loss_is_named() {
    let mut random = Rng::with_seed(4);
    let mut lossless = 0;
    for round in 0..3000 {
        let game = Game::ALL[round % 3];
        let shared = match round % 2 {
            0 => random_shared(&mut random),
            _ => Shared::from(random_puzzle(&mut random, game.size(), game.rules())),
        };
        for format in [Format::Contest, Format::Grid, Format::Stack] {
            let Ok(text) = format::write(&shared, format) else { continue };
            let losses = format::losses(&shared, format);
            match format::parse(&text, Options::new(None, Some(format))) {
                Ok(back) => assert_eq!(back == shared, losses.is_empty(), "{text}{losses:?}"),
                Err(_) => assert!(losses.contains(&Loss::Size), "{text}"),
            }
            lossless += usize::from(losses.is_empty());
        }
    }
    assert!(lossless > 1000);
}

#[test]
fn mangled_text_never_panics() {
    let pieces = ["\n", " ", "\t", ",", "0", "9", "-", "a", "z", ".", "|", "`", "\\n", "{", "["];
    let pieces =
        [&pieces[..], &["\"", "#", "%", "中", "１", "\u{200b}", "99999999999", "```\n"]].concat();
    let mut random = Rng::with_seed(5);
    let mut accepted = 0;
    for _ in 0..10_000 {
        let format = *random.choice(Format::ALL).unwrap();
        let mut text = format::write(&random_shared(&mut random), format).unwrap_or_default();
        for _ in 0..random.usize(1..4) {
            let start = random.usize(..=text.len());
            let end = text.len().min(start + random.usize(..3).pow(5));
            if text.is_char_boundary(start) && text.is_char_boundary(end) {
                text.replace_range(start..end, random.choice(&pieces).unwrap());
            }
        }
        let game = random.choice(Game::ALL).copied().filter(|_| random.bool());
        let from = random.choice(Format::ALL).copied().filter(|_| random.u8(..4) == 0);
        if let Ok(shared) = format::parse(&text, Options::new(game, from)) {
            assert_eq!(format::decode(&format::encode(&shared)).unwrap(), shared);
            accepted += 1;
        }
    }
    assert!(accepted > 200);
}

#[test]
fn nothing_and_too_much_are_refused() {
    for text in ["", " \r\n\t\n", "\u{feff}\x1a", "```\n```"] {
        assert_refused(text, AUTO, json!({"code": "empty"}));
    }
    let padded = |length: usize| format!("aa.a.{}", " ".repeat(length - 5));
    assert!(format::parse(&padded(MAX_TEXT), AUTO).is_ok());
    let error = format::parse(&padded(MAX_TEXT + 1), AUTO).unwrap_err();
    assert!(error.to_string().contains("1 MiB"));
}

#[test]
fn a_message_quotes_little_and_no_control_characters() {
    let text = format!("1\n1 0\n1 0\n0\n1 0\n\x1b[2J{} 0", "x".repeat(1000));
    let message = format::parse(&text, AUTO).unwrap_err().to_string();
    assert!(message.len() < 120 && !message.contains('\x1b'), "{message}");
}
