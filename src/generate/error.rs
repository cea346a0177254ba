use serde::Serialize;

/// Why no puzzle was made. It serialises as its fields and a kebab-case `code`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "wasm", tsify(rename = "GenerateFault"))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Error {
    /// A number in the recipe is out of range.
    #[error("{field} must be {min} to {max}, not {value}")]
    BadRecipe {
        /// Its name.
        field: &'static str,
        /// The least it may be.
        min: usize,
        /// The most it may be.
        max: usize,
        /// The number given.
        value: usize,
    },
    /// The recipe has neither a length nor a difficulty.
    #[error("give a length or a difficulty")]
    MissingLength,
    /// No puzzle can meet the recipe.
    #[error("no such puzzle exists: {why}")]
    ImpossibleRecipe {
        /// What rules it out.
        why: Impossible,
    },
    /// The generator gave up. Such a puzzle may exist, but it is rare.
    #[error(
        "found no {}puzzle of this kind; try another length, difficulty, size, blocks or colours",
        if *found == 0 { "" } else { "further " }
    )]
    NoneFound {
        /// The puzzles made before that.
        found: usize,
    },
    /// Not a day of the calendar.
    #[error("a date is a real day written as YYYY-MM-DD, such as 2011-11-12")]
    BadDate,
}

/// Why no puzzle can meet a recipe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Impossible {
    /// The board is under three cells both ways.
    #[error("a run of three does not fit on the board")]
    NoRoomForRun,
    /// One column, without vertical swaps.
    #[error("one column has no move without vertical swaps")]
    NoMove,
    /// More colours than a third of the blocks.
    #[error("each colour needs at least three blocks")]
    TooManyColours,
}
