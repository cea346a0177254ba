//! Makes the built-in campaign: `cargo run --release --example campaign > packs/campaign.json`.

mod chapters;
mod ideas;

use std::cmp::Reverse;
use std::error::Error;

use chapters::{AUTHOR, CHAPTERS, Slot, TITLE, Words};
use ideas::Idea;
use mayan::generate::{Generated, Generator, Recipe};
use mayan::pack::{Level, Pack, Translation};
use mayan::rules::Game;

/// The puzzles that show a level's idea, of which the best is taken.
const SHORTLIST: usize = 16;
const SEEDS_PER_LEVEL: u64 = 1500;

fn main() -> Result<(), Box<dyn Error>> {
    let mut chinese = Vec::new();
    let mut text = |(english, translated): Words| {
        chinese.push((english.to_owned(), translated.to_owned()));
        english.to_owned()
    };
    let mut pack = Pack::new(text(TITLE), text(AUTHOR));
    let mut taken = Vec::new();
    for chapter in &CHAPTERS {
        let name = text(chapter.title);
        for (index, slot) in chapter.levels.iter().enumerate() {
            let best = choose(chapter.idea, slot, &taken)?;
            eprintln!("{:3} {:20} score {}", taken.len() + 1, slot.0.0, best.rating.score);
            let mut level = Level::new(text(slot.0), best.puzzle);
            level.chapter = Some(name.clone());
            level.note = chapter.notes.get(index).copied().map(&mut text);
            pack.levels.push(level);
            taken.push(best);
        }
    }
    pack.translations.push(Translation::new("zh".to_owned(), chinese));
    print!("{}", pack.to_json()?);
    Ok(())
}

/// The puzzle nearest to the slot's score, and of those the one with the most traps.
fn choose(idea: Idea, slot: &Slot, taken: &[Generated]) -> Result<Generated, Box<dyn Error>> {
    let &((title, _), length, blocks, score) = slot;
    let mut recipe = Recipe::new(Game::Mayan);
    recipe.length = Some(length);
    recipe.blocks = Some(blocks);
    recipe.colours = Some((2 + blocks / 7).min(blocks / 3));
    recipe.unique = true;
    let suits = |made: &Generated| {
        idea.shows(&made.puzzle, &made.solution, made.rating.crosses)
            && taken.iter().rev().take(10).all(|other| outline(other) != outline(made))
    };
    let made = (0..SEEDS_PER_LEVEL).map_while(|seed| {
        recipe.seed = taken.len() as u64 * SEEDS_PER_LEVEL + seed;
        Generator::new(&recipe, Default::default()).ok()?.next()?.ok()
    });
    let rank = |made: &Generated| (made.rating.score.abs_diff(score), Reverse(made.rating.traps));
    let best = made.filter(suits).take(SHORTLIST).min_by_key(rank);
    Ok(best.ok_or(format!("no puzzle suits the level \"{title}\""))?)
}

/// The heights of the columns, the same for a mirror image. No levels within ten share them.
fn outline(made: &Generated) -> Vec<usize> {
    let columns = made.puzzle.board().columns();
    let heights: Vec<usize> = columns.iter().map(Vec::len).filter(|&blocks| blocks > 0).collect();
    heights.iter().rev().copied().collect::<Vec<_>>().min(heights)
}
