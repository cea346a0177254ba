//! The built-in campaign: each level's shortest length is proven, and each chapter teaches its idea.

use mayan::generate::{Rater, Rating};
use mayan::pack::{Level, Pack, Verifier};
use mayan::rules::Puzzle;
use mayan::solve::{Config, solve};

use crate::chapters::CHAPTERS;

const FILE: &str = include_str!("../../packs/campaign.json");

fn campaign() -> Pack {
    Pack::read(FILE).unwrap()
}

fn rating(level: &Level) -> Rating {
    let mut rater = Rater::new(&level.puzzle, Config::default());
    while !rater.advance(u64::MAX) {}
    rater.rated().rating.unwrap()
}

#[test]
fn each_limit_is_the_proven_shortest_length() {
    let pack = campaign();
    assert_eq!(pack.levels.len(), 100);
    for Level { title, puzzle, .. } in &pack.levels {
        let answer = solve(&Puzzle::shortest(*puzzle.board(), puzzle.rules(), None));
        let limit = usize::from(puzzle.limit().unwrap().get());
        assert_eq!((answer.moves.len(), answer.optimal), (limit, Some(true)), "{title}");
    }
}

#[test]
fn each_level_has_one_solution_and_no_twin() {
    let mut verifier = Verifier::new(&campaign(), Config::default());
    while !verifier.advance(u64::MAX) {}
    for (index, level) in verifier.verification().levels.iter().enumerate() {
        assert_eq!((level.solutions, level.duplicate_of), (Some(1), None), "level {}", index + 1);
    }
}

#[test]
fn each_chapter_shows_its_idea_and_grows_harder() {
    let mut totals = Vec::new();
    for (chapter, levels) in CHAPTERS.iter().zip(campaign().levels.chunks(10)) {
        assert!(levels[0].note.is_some());
        let mut scores = Vec::new();
        for level in levels {
            let (rating, solution) = (rating(level), solve(&level.puzzle).moves);
            assert_eq!(level.chapter.as_deref(), Some(chapter.title.0));
            assert!(
                chapter.idea.shows(&level.puzzle, &solution, rating.crosses),
                "{}",
                level.title
            );
            scores.push(rating.score);
        }
        let (early, late): (u32, u32) = (scores[..5].iter().sum(), scores[5..].iter().sum());
        assert!(early < late, "{}: {scores:?}", chapter.title.0);
        totals.push(early + late);
    }
    assert!(totals.is_sorted(), "{totals:?}");
}

#[test]
fn every_text_has_a_chinese_translation() {
    let pack = campaign();
    let chinese = &pack.translations.iter().find(|each| each.language == "zh").unwrap().texts;
    let of_level =
        |level: &Level| [Some(level.title.clone()), level.chapter.clone(), level.note.clone()];
    let texts = pack.levels.iter().flat_map(of_level).flatten();
    for text in texts.chain([pack.title.clone(), pack.author.clone()]) {
        assert!(chinese.iter().any(|(from, to)| *from == text && !to.is_ascii()), "{text}");
    }
}

#[test]
fn the_file_is_as_the_pack_writer_gives_it() {
    assert_eq!(campaign().to_json().unwrap(), FILE.replace("\r\n", "\n"));
}
