//! Making and rating puzzles, as jobs.

use js_sys::Math;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::JsValue;

use super::input::Input;
use super::job::Work;
use super::output::{Failure, to_js};
use crate::generate::{self, Difficulty, Error, Generator, Rater, Rating, Recipe};
use crate::rules::{Game, Move, Puzzle, Size};
use crate::solve::Config;

/// Every report repeats all the puzzles made so far.
const MAX_COUNT: usize = 1000;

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

pub(super) fn start(recipe: &JsValue, config: Config) -> Result<Box<dyn Work>, Failure> {
    let input = Input::new("recipe", recipe);
    let recipe = input.recipe()?;
    let count = input.key("count")?.optional(Input::whole)?.unwrap_or(1);
    if !(1..=MAX_COUNT).contains(&count) {
        let error = Error::BadRecipe { field: "count", min: 1, max: MAX_COUNT, value: count };
        return Err(error.into());
    }
    generating(&recipe, count, config)
}

/// Takes `{ date, game }`.
pub(super) fn start_daily(daily: &JsValue, config: Config) -> Result<Box<dyn Work>, Failure> {
    let daily = Input::new("daily", daily);
    generating(&Recipe::daily(&daily.key("date")?.text()?, daily.own_game()?)?, 1, config)
}

pub(super) fn start_rating(puzzle: &JsValue, config: Config) -> Result<Box<dyn Work>, Failure> {
    Ok(Box::new(Rater::new(&Input::new("puzzle", puzzle).puzzle()?, config)))
}

fn generating(recipe: &Recipe, count: usize, config: Config) -> Result<Box<dyn Work>, Failure> {
    let made = Ok(Generation { finished: false, seed: recipe.seed, puzzles: Vec::new() });
    Ok(Box::new(Generating { generator: Generator::new(recipe, config)?, count, made }))
}

impl Input {
    fn recipe(&self) -> Result<Recipe, Failure> {
        self.object(&[
            "length",
            "difficulty",
            "game",
            "width",
            "rows",
            "verticalSwaps",
            "colours",
            "blocks",
            "unique",
            "seed",
            "count",
        ])?;
        let number = |key| self.key(key)?.optional(Self::whole);
        let switch = |key| self.key(key)?.optional(Self::boolean);
        let difficulty = |name: &Self| {
            name.named("\"easy\", \"medium\", \"hard\" or \"expert\"", Difficulty::from_name)
        };
        let game = self.own_game()?;
        let mut recipe = Recipe::new(game);
        recipe.size = Size::new(
            number("width")?.unwrap_or(game.size().width().into()),
            number("rows")?.unwrap_or(game.size().rows().into()),
        )?;
        recipe.rules.vertical_swaps =
            switch("verticalSwaps")?.unwrap_or(game.rules().vertical_swaps);
        recipe.length = number("length")?;
        recipe.difficulty = self.key("difficulty")?.optional(difficulty)?;
        recipe.colours = number("colours")?;
        recipe.blocks = number("blocks")?;
        recipe.unique = switch("unique")?.unwrap_or(false);
        let seed = self.key("seed")?.optional(Self::safe_integer)?;
        recipe.seed = seed.unwrap_or_else(|| (Math::random() * 1e9) as u64);
        Ok(recipe)
    }

    /// The game under this object's key `game`, or else the contest's.
    fn own_game(&self) -> Result<Game, Failure> {
        Ok(self.key("game")?.optional(Self::game)?.unwrap_or(Game::Mayan))
    }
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
