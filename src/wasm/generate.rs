//! Making and rating puzzles, as jobs.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::JsValue;

use super::output::{Failure, to_js};
use super::work::{Started, Work};
use super::{argument, recipe};
use crate::generate::{self, Error, Generator, Rater, Rating, Recipe};
use crate::rules::{Move, Puzzle};
use crate::solve::Config;

/// A puzzle from the generator.
#[derive(Serialize, Tsify)]
struct Generated {
    /// Its goal is `shortest`, and its limit is its proven shortest length.
    puzzle: Puzzle,
    /// The first of its shortest solutions, in move order.
    solution: Vec<Move>,
    /// How hard it is.
    rating: Rating,
}

/// The puzzles made so far.
#[derive(Serialize, Tsify)]
struct Generation {
    /// False if the work was stopped before it had as many as were asked for.
    finished: bool,
    /// The seed that gives these puzzles again.
    seed: u64,
    /// No two are alike up to mirroring, shifting sideways or the names of the colours.
    puzzles: Vec<Generated>,
}

struct Generating {
    generator: Generator,
    count: usize,
    made: Result<Generation, Error>,
}

pub(super) fn start(recipe: &str, config: Config) -> Started {
    let (recipe, count) = recipe::read(recipe)?;
    generating(&recipe, count, config)
}

pub(super) fn start_daily(date: &str, game: &str, config: Config) -> Started {
    let date = argument::read("daily.date", date, |date| date.text().map(str::to_owned))?;
    let game = argument::read("daily.game", game, argument::game)?;
    generating(&Recipe::daily(&date, game)?, 1, config)
}

pub(super) fn start_rating(puzzle: &str, config: Config) -> Started {
    Ok(Box::new(Rater::new(&argument::puzzle("puzzle", puzzle)?, config)))
}

fn generating(recipe: &Recipe, count: usize, config: Config) -> Started {
    let made = Ok(Generation { finished: false, seed: recipe.seed, puzzles: Vec::new() });
    Ok(Box::new(Generating { generator: Generator::new(recipe, config)?, count, made }))
}

impl Work for Generating {
    fn advance(&mut self, nodes: u64) -> bool {
        if let Ok(made @ Generation { finished: false, .. }) = &mut self.made {
            match self.generator.advance(nodes) {
                Ok(None) => {}
                Ok(Some(generate::Generated { puzzle, solution, rating })) => {
                    made.puzzles.push(Generated { puzzle, solution, rating });
                    made.finished = made.puzzles.len() == self.count;
                }
                Err(error) => self.made = Err(error),
            }
        }
        !matches!(self.made, Ok(Generation { finished: false, .. }))
    }

    fn report(&self) -> Result<JsValue, Failure> {
        to_js(self.made.as_ref().map_err(Error::clone)?)
    }
}

impl Work for Rater {
    fn advance(&mut self, nodes: u64) -> bool {
        self.advance(nodes)
    }

    fn report(&self) -> Result<JsValue, Failure> {
        to_js(&self.rated())
    }
}
