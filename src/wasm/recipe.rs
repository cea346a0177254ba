//! A recipe as JavaScript has it.

use js_sys::Math;
use tsify::Tsify;

use super::argument::{self, optional};
use super::output::Failure;
use crate::format::{self, json::Field};
use crate::generate::{Difficulty, Error, Recipe};
use crate::rules::{Game, Size};

/// Every report repeats all the puzzles made so far.
const MAX_COUNT: usize = 1000;
/// Past this, JavaScript's whole numbers have gaps.
const MAX_SEED: u64 = (1 << 53) - 1;

/// What kind of puzzle to make. It needs a length, a difficulty, or both.
#[derive(Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(rename = "Recipe")]
struct RecipeData {
    /// The length of the shortest solution, 1 to 8.
    #[tsify(optional)]
    length: Option<usize>,
    /// The difficulty that the puzzle must be rated at.
    #[tsify(optional)]
    difficulty: Option<Difficulty>,
    /// The game whose size and rules to take: `mayan` by default.
    #[tsify(optional)]
    game: Option<Game>,
    /// The number of columns, in place of the game's.
    #[tsify(optional)]
    width: Option<usize>,
    /// The height, in place of the game's.
    #[tsify(optional)]
    rows: Option<usize>,
    /// Whether blocks may swap vertically, in place of the game's rule.
    #[tsify(optional)]
    vertical_swaps: Option<bool>,
    /// How many colours it has; by default, as many as suit its blocks.
    #[tsify(optional)]
    colours: Option<usize>,
    /// About how many blocks it has; by default, as many as suit its length and size.
    #[tsify(optional)]
    blocks: Option<usize>,
    /// Whether just one list of moves may be shortest.
    #[tsify(optional)]
    unique: Option<bool>,
    /// A whole number, at random by default. The same recipe and seed give the same puzzles.
    #[tsify(optional)]
    seed: Option<u64>,
    /// How many puzzles to make, 1 (the default) to 1000.
    #[tsify(optional)]
    count: Option<usize>,
}

/// The recipe, and how many puzzles to make of it.
pub(super) fn read(json: &str) -> Result<(Recipe, usize), Failure> {
    let data = argument::read("recipe", json, RecipeData::read)?;
    let game = data.game.unwrap_or(Game::Mayan);
    let mut recipe = Recipe::new(game);
    recipe.size = Size::new(
        data.width.unwrap_or(game.size().width().into()),
        data.rows.unwrap_or(game.size().rows().into()),
    )?;
    recipe.rules.vertical_swaps = data.vertical_swaps.unwrap_or(game.rules().vertical_swaps);
    (recipe.length, recipe.difficulty) = (data.length, data.difficulty);
    (recipe.colours, recipe.blocks) = (data.colours, data.blocks);
    recipe.unique = data.unique.unwrap_or(false);
    recipe.seed = data.seed.unwrap_or_else(|| (Math::random() * 1e9) as u64);
    match data.count.unwrap_or(1) {
        count @ 1..=MAX_COUNT => Ok((recipe, count)),
        value => Err(Error::BadRecipe { field: "count", min: 1, max: MAX_COUNT, value }.into()),
    }
}

impl RecipeData {
    fn read(recipe: &Field) -> Result<Self, format::Error> {
        recipe.only(&[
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
        // The generator checks the ranges, so that its errors are the same as in the command.
        let number = |key| optional(recipe, key, |it| Ok(it.whole(0..=u32::MAX.into())? as usize));
        let difficulty = |name: &Field| {
            name.named_by(Difficulty::from_name, r#""easy", "medium", "hard" or "expert""#)
        };
        Ok(Self {
            length: number("length")?,
            difficulty: optional(recipe, "difficulty", difficulty)?,
            game: optional(recipe, "game", argument::game)?,
            width: number("width")?,
            rows: number("rows")?,
            vertical_swaps: optional(recipe, "verticalSwaps", Field::flag)?,
            colours: number("colours")?,
            blocks: number("blocks")?,
            unique: optional(recipe, "unique", Field::flag)?,
            seed: optional(recipe, "seed", |seed| seed.whole(0..=MAX_SEED))?,
            count: number("count")?,
        })
    }
}
