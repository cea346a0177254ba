use std::ops::RangeInclusive;

use super::{Difficulty, Error, Impossible};
use crate::rules::{Colour, Game, Rules, Size};

/// What kind of puzzle to make. It needs a length, a difficulty, or both.
///
/// ```
/// use mayan::{generate::Recipe, rules::Game};
/// let mut recipe = Recipe::new(Game::MoveTheBox);
/// recipe.length = Some(3);
/// recipe.unique = true;
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recipe {
    /// The board's columns and rows.
    pub size: Size,
    /// The moves allowed.
    pub rules: Rules,
    /// The length of the shortest solution, 1 to 8.
    pub length: Option<usize>,
    /// The difficulty that the puzzle must be rated at.
    pub difficulty: Option<Difficulty>,
    /// How many colours it has; by default, as many as suit its blocks.
    pub colours: Option<usize>,
    /// About how many blocks it has: within an eighth, or within 2 if that is more. By default,
    /// as many as suit its length and size.
    pub blocks: Option<usize>,
    /// Whether just one list of moves may be shortest. A swap is one move, whichever block is
    /// dragged; the same moves in another order are another list.
    pub unique: bool,
    /// The same recipe with the same seed gives the same puzzles.
    pub seed: u64,
}

/// A recipe that has been checked, with its defaults filled in.
#[derive(Clone, Copy)]
pub(super) struct Spec {
    pub size: Size,
    pub rules: Rules,
    pub length: u8,
    pub difficulty: Option<Difficulty>,
    pub colours: u8,
    pub blocks: u8,
    pub unique: bool,
}

impl Spec {
    pub fn is_deep(&self) -> bool {
        is_deep(self.size, self.length)
    }
}

impl Recipe {
    pub(crate) const MAX_LENGTH: usize = 8;

    /// A recipe with the game's size and rules, seed 0, and everything else left open.
    pub fn new(game: Game) -> Self {
        Self {
            size: game.size(),
            rules: game.rules(),
            length: None,
            difficulty: None,
            colours: None,
            blocks: None,
            unique: false,
            seed: 0,
        }
    }

    pub(super) fn check(&self) -> Result<Spec, Error> {
        let Self { size, rules, difficulty, unique, .. } = *self;
        let length = self.length.or(difficulty.map(usual_length)).ok_or(Error::MissingLength)?;
        let length = within("length", length, 1..=Self::MAX_LENGTH)?;
        let impossible = |why| Err(Error::ImpossibleRecipe { why });
        if size.width() < 3 && size.rows() < 3 {
            return impossible(Impossible::NoRoomForRun);
        }
        if size.width() == 1 && !rules.vertical_swaps {
            return impossible(Impossible::NoMove);
        }

        let cells = size.width() * size.rows();
        let colours = self.colours.map(|n| within("colours", n, 1..=Colour::MAX.into()));
        let colours = colours.transpose()?;
        let blocks = match self.blocks {
            Some(blocks) => within("blocks", blocks, 3..=cells.into())?,
            None => usual_blocks(size, length, colours).min(cells),
        };
        let usual =
            if is_deep(size, length) { (blocks / 4 + 2).min(10) } else { (blocks / 5 + 1).min(8) };
        let colours = colours.unwrap_or(usual.min(blocks / 3));
        if blocks < 3 * colours {
            return impossible(Impossible::TooManyColours);
        }
        Ok(Spec { size, rules, length, difficulty, colours, blocks, unique })
    }
}

fn within(field: &'static str, value: usize, range: RangeInclusive<usize>) -> Result<u8, Error> {
    if range.contains(&value) {
        return Ok(value as u8);
    }
    Err(Error::BadRecipe { field, min: *range.start(), max: *range.end(), value })
}

/// Whether proofs are long enough to shape the puzzle: more colours make them far shorter.
fn is_deep(size: Size, length: u8) -> bool {
    length >= 6 && size.width() * size.rows() > 40
}

fn usual_length(difficulty: Difficulty) -> usize {
    match difficulty {
        Difficulty::Easy => 2,
        Difficulty::Medium => 3,
        Difficulty::Hard => 4,
        Difficulty::Expert => 6,
    }
}

/// Three blocks a move, for up to six, and nine more at five columns; a few more on a wider board. A fifth of the
/// board stays free to move in, unless the colours need it.
fn usual_blocks(size: Size, length: u8, colours: Option<u8>) -> u8 {
    let (width, rows) = (u32::from(size.width()), u32::from(size.rows()));
    let blocks =
        ((9 + 3 * u32::from(length.min(6))) * (width + 5) / 10).min(width * rows * 4 / 5) as u8;
    match colours {
        // One or two colours cannot fill much of a board without standing in runs.
        Some(colours) => blocks.clamp(3 * colours, 7 * colours),
        None => blocks.max(3),
    }
}
