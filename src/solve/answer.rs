use serde::Serialize;

use crate::rules::{Colour, Move};

/// What is known of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// A list of moves clears it.
    Solved,
    /// It is proven that no list meets the goal.
    Unsolvable,
    /// Neither is known yet.
    Unknown,
}

/// Why a puzzle has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Reason {
    /// A colour has one or two blocks, which can never clear.
    #[error("colour {} has only {count} block{}", colour.get(), plural((*count).into()))]
    TooFewBlocks {
        /// The first such colour.
        #[cfg_attr(feature = "wasm", tsify(type = "number"))]
        colour: Colour,
        /// Its blocks.
        count: u8,
    },
    /// Every answer is longer than the limit.
    #[error("it needs at least {count} move{}", plural(*count))]
    NeedsMoreMoves {
        /// No answer has fewer moves than this.
        count: u32,
    },
    /// No list of exactly `limit` moves ends on an empty board; a shorter or longer one may.
    #[error("no list of exactly {count} move{} clears it", plural(*count))]
    NoExactAnswer {
        /// The limit.
        count: u32,
    },
    /// The board starts empty, so there is no move to spend the limit on.
    #[error("an empty board has no move")]
    EmptyBoard,
    /// No list of any length clears the board.
    #[error("no number of moves clears it")]
    NeverClears,
}

fn plural(count: u32) -> &'static str {
    if count == 1 { "" } else { "s" }
}

/// The result of a search, finished or not.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Answer {
    /// What is known.
    pub status: Status,
    /// False if the search was stopped; `moves` is then the best so far.
    pub finished: bool,
    /// Empty unless solved.
    pub moves: Vec<Move>,
    /// For the goal `shortest`, when solved: whether it is proven that no shorter list exists.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub optimal: Option<bool>,
    /// For the goal `shortest`: no list is shorter than this.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lower_bound: Option<u32>,
    /// When unsolvable: why.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reason>,
    /// The positions searched.
    pub nodes: u64,
    /// The time taken, in milliseconds. A search knows no clock, so its caller fills this in.
    pub ms: f64,
}
