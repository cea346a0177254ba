//! Packs: their JSON, their link, and verifying them.

use fastrand::Rng;
use mayan::coach::Outlook;
use mayan::format::{Fault, Options, decode, encode, parse};
use mayan::generate::{Generator, Recipe};
use mayan::pack::{Level, LevelReport, Pack, Translation, Verifier};
use mayan::rules::Game;
use mayan::solve::Config;

fn pack_of(texts: &[&str]) -> Pack {
    let mut pack = Pack::new("Trial".into(), "Ada".into());
    let puzzle = |text: &&str| *parse(text, Options::default()).unwrap().puzzle();
    pack.levels.extend(texts.iter().map(|text| Level::new("A level".into(), puzzle(text))));
    pack
}

fn awkward_text(rng: &mut Rng) -> String {
    let pieces = [
        "a", " ", "\"", "\\", "\n", "\r", "\0", "\u{85}", "\u{2028}", "\u{feff}", "“", "１",
        "玛雅", "🐆", "<b>", "```",
    ];
    (0..rng.usize(..6)).map(|_| rng.choice(pieces).unwrap()).collect()
}

fn random_pack(seed: u64) -> Pack {
    let rng = &mut Rng::with_seed(seed);
    let mut pack = Pack::new(awkward_text(rng), awkward_text(rng));
    let mut recipe = Recipe::new(*rng.choice(Game::ALL).unwrap());
    (recipe.length, recipe.seed) = (Some(1), seed);
    let chapters = [None, Some(awkward_text(rng)), Some(awkward_text(rng))];
    for made in Generator::new(&recipe, Config::default()).unwrap().take(rng.usize(1..6)) {
        let mut level = Level::new(awkward_text(rng), made.unwrap().puzzle);
        level.chapter = rng.choice(&chapters).unwrap().clone();
        level.note = rng.bool().then(|| awkward_text(rng));
        pack.levels.push(level);
    }
    for language in ["zh", "es"].into_iter().take(rng.usize(..3)) {
        let texts =
            (0..rng.usize(..4)).map(|n| (format!("{n}{}", awkward_text(rng)), awkward_text(rng)));
        pack.translations.push(Translation::new(language.into(), texts.collect()));
    }
    pack
}

fn verify(pack: &Pack) -> Vec<LevelReport> {
    let mut verifier = Verifier::new(pack, Config::default());
    while !verifier.advance(200) {}
    let verification = verifier.verification();
    assert!(verification.finished);
    verification.levels
}

#[test]
fn any_text_survives_the_file_and_the_link() {
    for pack in (0..150).map(random_pack) {
        let (json, code) = (pack.to_json().unwrap(), pack.encode().unwrap());
        assert_eq!(Pack::read(&json).unwrap(), pack);
        assert_eq!(Pack::read(&format!("see https://example.org/?pack#{code}.")).unwrap(), pack);
        let by_a_library: serde_json::Value = serde_json::from_str(&json).unwrap();
        assert_eq!(by_a_library["title"], pack.title);
        assert!(code.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte)));
    }
}

#[test]
fn the_longest_texts_survive_the_link() {
    let mut pack = pack_of(&["aa.a."]);
    (pack.title, pack.levels[0].note) = ("🐆".repeat(200), Some("🐆".repeat(1000)));
    assert_eq!(Pack::read(&pack.encode().unwrap()).unwrap(), pack);
}

#[test]
fn a_cut_or_mistyped_link_is_damaged() {
    let code = pack_of(&["aa.a.", "a.aa."]).encode().unwrap();
    for at in 2..code.len() {
        let other = if &code[at..=at] == "A" { "B" } else { "A" };
        for broken in [code[..at].to_owned(), format!("{}{other}{}", &code[..at], &code[at + 1..])]
        {
            assert_eq!(Pack::read(&broken).unwrap_err().fault(), &Fault::DamagedLink, "{broken}");
        }
    }
}

#[test]
fn packs_and_puzzles_are_told_apart() {
    let pack = pack_of(&["aa.a."]);
    assert_eq!(decode(&pack.encode().unwrap()).unwrap_err().fault(), &Fault::IsPack);
    let as_puzzle = parse(&pack.to_json().unwrap(), Options::default());
    assert_eq!(as_puzzle.unwrap_err().fault(), &Fault::IsPack);
    let link = encode(&pack.levels[0].puzzle.into());
    for text in [&link, "aa.a.", "", r#"{"columns": [[1]]}"#] {
        assert_eq!(Pack::read(text).unwrap_err().fault(), &Fault::NotAPack, "{text}");
    }
}

#[test]
fn a_faulty_file_names_the_place() {
    let json = pack_of(&["aa.a.", "b.bb."]).to_json().unwrap();
    let long = format!("\"{}\"", "x".repeat(201));
    for (from, to, message) in [
        ("\"version\": 1", "\"version\": 2, \"stars\": 3", "the pack was made by a newer version"),
        ("\"version\": 1", "\"version\": 0", "version: expected a whole number from 1"),
        ("\"author\": \"Ada\",", "", "the key \"author\" is missing"),
        ("\"Ada\"", "7", "author: expected a string, not 7"),
        ("\"Ada\"", &long, "author: expected 0 to 200 characters, not 201"),
        ("\"puzzle\"", "\"board\"", "levels[0]: unknown key \"board\""),
        ("[[2],[],", "[[2],[2],", "levels[1].puzzle: the starting board already has a run"),
        ("[[2],[],", "[[11],[],", "levels[1].puzzle.columns[0][0]: colours go from 1 to 10"),
        ("\"title\"", r#""translations": {"zh": {}, "zh": {}}, "title""#, "expected each key once"),
        ("\n  ]\n}", "", "this is not valid JSON"),
    ] {
        let error = Pack::read(&json.replacen(from, to, 1)).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn a_pack_past_the_limits_is_not_written() {
    for (levels, fits) in [(0, false), (500, true), (501, false)] {
        let pack = pack_of(&vec!["aa.a."; levels]);
        assert_eq!((pack.to_json().is_ok(), pack.encode().is_ok()), (fits, fits));
    }
}

#[test]
fn verifying_finds_lengths_uniqueness_and_faults() {
    let pack = pack_of(&["1\naa.a.", "5\na.a.a", "1\naa..a", "aa.aa", "3\naa.b."]);
    let found =
        verify(&pack).into_iter().map(|level| (level.status, level.length, level.solutions));
    assert_eq!(
        found.collect::<Vec<_>>(),
        [
            (Outlook::Winnable, Some(1), Some(1)),
            (Outlook::Winnable, Some(2), Some(2)),
            (Outlook::Lost, Some(2), None),
            (Outlook::Lost, None, None),
            (Outlook::Lost, None, None),
        ]
    );
}

#[test]
fn verifying_finds_boards_alike_up_to_mirror_shift_and_colour_names() {
    let boards =
        ["b....\naab..\nbba.a", "....c\n..cjj\nj.jcc", "a.aa.", ".aa.a", "a....\nbab..\nbba.a"];
    let duplicates: Vec<_> =
        verify(&pack_of(&boards)).iter().map(|level| level.duplicate_of).collect();
    assert_eq!(duplicates, [None, Some(0), None, Some(2), None]);
}

#[test]
fn hard_levels_hold_up_no_easy_one() {
    let crowded = "abcdefa\ncdefabc\nefabcde\nabcdefa\ncdefabc\nefabcde\nabcdefa\ncdefabc";
    // The last has more blocks than the hard ones, so only the length of the turns can help it.
    let lost = format!("1\n{crowded}\nefabcde");
    let pack = pack_of(&[vec![crowded; 50], vec!["aa.a.", &lost]].concat());
    let mut verifier = Verifier::new(&pack, Config::default());
    assert!(!verifier.advance(2000));
    assert!(verifier.verification().levels[50].finished);
    assert!(!verifier.advance(200_000));
    let levels = verifier.verification().levels;
    assert!(!levels[0].finished && levels[0].status != Outlook::Lost);
    assert_eq!(levels[51].status, Outlook::Lost);
}

#[test]
fn a_pack_is_read_as_people_pass_it_on() {
    let mut pack = pack_of(&["aa.a."]);
    pack.title = "第一步".into();
    let json = pack.to_json().unwrap();
    for text in [
        format!("```json\n{json}```"),
        format!("\u{feff}```\r\n{}```\r\n", json.replace('\n', "\r\n")),
        format!("Here it is:\n\n~~~\n{json}~~~\nHave fun!"),
        format!("My first pack\n{json}\x1a"),
    ] {
        assert_eq!(Pack::read(&text).as_ref(), Ok(&pack), "{text}");
    }
    let (before, after) = json.split_once("第一步").unwrap();
    let gbk = [before.as_bytes(), b"\xb5\xda\xd2\xbb\xb2\xbd", after.as_bytes()].concat();
    assert_eq!(Pack::read(&mayan::format::decode_bytes(&gbk).unwrap()), Ok(pack));
}
