//! Puzzles and packs that every later release must make, and read, just as they are here.
//! Add to this file, but change nothing in it. `frozen/puzzles.test.ts` holds the same codes.
#![cfg(feature = "cli")]

use std::process::Command;

use mayan::format::{Options, encode, parse};
use mayan::pack::Pack;

const PACK_CODE: &str = "1kALRmlyc3Qgc3RlcHMANBZGEAIANHYXDAFU2xpZGWAchtje5spA6NDKQM7C4FyvoEQEAEAAEVHdpboroIgIiIAAgBPTQACAGjsLgANz3l1yx9GAA4jYBu";

/// The exit status and standard output.
fn mayan(arguments: &str) -> (Option<i32>, String) {
    let output =
        Command::new(env!("CARGO_BIN_EXE_mayan")).args(arguments.split(' ')).output().unwrap();
    (output.status.code(), String::from_utf8(output.stdout).unwrap())
}

fn generated(flags: &str) -> Vec<String> {
    let (status, lines) = mayan(&format!("generate {flags}"));
    assert_eq!(status, Some(0));
    lines.lines().map(|line| encode(&parse(line, Options::default()).unwrap())).collect()
}

#[test]
fn a_day_keeps_its_puzzle() {
    for (date, game, code) in [
        ("2026-12-21", "mayan", "1pV1BARmhiRoQgamBAIADWPoii"),
        ("2026-12-25", "mayan", "1pV1CEgGJG4kBmCIQmigBgAAAZwCNk"),
        ("2026-12-27", "mayan", "1pV1CoCCbAZiJMYGZIgAiICIQAAvrTGD"),
        ("2030-01-05", "move-the-box", "1peXCCSEJqiqYKRiAoJiZiBoiGgACTfEg1"),
        ("2030-01-05", "panel-de-pon", "1pbFCGQoZCimACiGIoxEJEZAQADA4HYL"),
    ] {
        assert_eq!(generated(&format!("--daily {date} --game {game}")), [code]);
    }
}

#[test]
fn a_seed_keeps_its_puzzles() {
    assert_eq!(
        generated("--count 2 --length 5 --seed 1"),
        ["1pV1CoiAaIhA4ihAZMhEYAYgQABf98gi", "1pV1CuJmiAKmQkLEAohIKIRAQABXNxyG"]
    );
    assert_eq!(
        generated(
            "--count 2 --length 3 --colours 3 --blocks 14 --unique --width 6 --rows 5 \
             --vertical-swaps --seed 9007199254740991"
        ),
        ["1pZXBgQkYESiAkSEBEAAC1iX0e", "1pZXBkIGIEhCBIJAAgAAABBhGJ"]
    );
    assert_eq!(
        generated("--count 2 --difficulty hard --game panel-de-pon --seed 2"),
        ["1pbFCEIqgiCMKCgCgoYkBoRkQADHv9xI", "1pbFCCBAamgGLISIAwBEiAgigAC3FkKz"]
    );
    assert_eq!(
        generated("--count 2 --length 7 --game move-the-box --seed 3"),
        ["1peXDooKJgoGMwYw7EZu0uUI7lLIbI7AACdGcOB", "1peXDuRkQohCSm5hKC4ArK6SkS6q0QygACvC8PN"]
    );
}

#[test]
fn a_pack_of_version_1_opens_from_its_file_and_its_link() {
    let file = r#"{"format":"mayan-pack","version":1,"title":"First steps","author":"Ada",
        "levels":[
            {"title":"Gap","chapter":"Slide","note":"Close the gap.","puzzle":{"columns":[[1],[1],[],[1],[]],"limit":1}},
            {"title":"Twin","puzzle":{"columns":[[2],[],[2],[2],[]]}}],
        "translations":{"zh":{"Gap":"缺口"}}}"#;
    let pack = Pack::read(file).unwrap();
    assert_eq!(
        (&pack.title[..], pack.levels[0].note.as_deref()),
        ("First steps", Some("Close the gap."))
    );
    assert_eq!(Pack::read(PACK_CODE).unwrap(), pack);
}

#[test]
fn verify_reports_a_duplicate() {
    let (status, line) = mayan(&format!("verify {PACK_CODE} --json --unique --time-limit 600"));
    let report: serde_json::Value = serde_json::from_str(&line).unwrap();
    assert_eq!((status, &report["finished"]), (Some(1), &true.into()));
    let twin = &report["levels"][1];
    assert_eq!([&twin["status"], &twin["difficulty"]], ["winnable", "easy"]);
    assert_eq!([&twin["length"], &twin["solutions"], &twin["duplicateOf"]], [1, 1, 0]);
}

#[test]
fn a_generator_tells_its_progress() {
    use mayan::generate::{Generator, Progress, Recipe};
    let mut recipe = Recipe::new(mayan::rules::Game::Mayan);
    recipe.length = Some(3);
    let generator = Generator::new(&recipe, Default::default()).unwrap();
    let Progress { attempts, length, target, .. } = generator.progress();
    assert_eq!((attempts, length, target), (0, 0, 3));
}
