//! The flags and kinds of value that several commands take.

use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use mayan::format::{Format, Options};
use mayan::rules::{Draft, Game, Goal, Grid, Limit};

use crate::exit::Failure;

// How to read a puzzle, and what overrides it. A doc comment here would end up in the help.
#[derive(clap::Args)]
pub struct PuzzleFlags {
    /// The first list of exactly N moves, as in the contest, or the shortest list
    #[arg(long, value_parser = one_of(&[Goal::Exact, Goal::Shortest], Goal::name))]
    goal: Option<Goal>,
    /// The number of moves, 0 to 99: exactly or at most so many, by the goal
    #[arg(long, value_name = "N", value_parser = limit, allow_negative_numbers = true)]
    limit: Option<Limit>,
    /// Forbid swapping two blocks of one colour
    #[arg(long)]
    no_equal_swaps: bool,
    /// Let a block swap with the one above or below it
    #[arg(long)]
    vertical_swaps: bool,
    /// Use this game's size and rules
    #[arg(long, value_name = "NAME", value_parser = game())]
    game: Option<Game>,
    /// The input's format, instead of telling it from the text
    #[arg(long, value_name = "FORMAT", value_parser = format())]
    from: Option<Format>,
    /// Turn the board upside down, for a grid that is written floor first
    #[arg(long)]
    flip: bool,
}

/// A parser for one of these values, by name.
pub fn one_of<T: Copy + Send + Sync>(
    values: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(values.iter().copied().map(name)).try_map(move |given| {
        values.iter().copied().find(|&value| name(value) == given).ok_or("unknown name")
    })
}

pub fn game() -> impl TypedValueParser<Value = Game> {
    one_of(Game::ALL, Game::name)
}

pub fn format() -> impl TypedValueParser<Value = Format> {
    one_of(Format::ALL, Format::name)
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse::<f64>().ok().filter(|&seconds| seconds >= 0.0);
    let seconds = seconds.ok_or("a time limit is a number of seconds from 0")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

fn limit(text: &str) -> Result<Limit, &'static str> {
    let limit = text.parse().ok().and_then(|moves| Limit::new(moves).ok());
    limit.ok_or("the limit is a whole number from 0 to 99")
}

impl PuzzleFlags {
    pub fn options(&self) -> Options {
        Options::new(self.game, self.from)
    }

    pub fn flips(&self) -> bool {
        self.flip
    }

    /// The draft with what the flags override.
    pub fn apply(&self, draft: Draft) -> Result<Draft, Failure> {
        let draft =
            if self.flip { Draft { grid: draft.grid.upside_down(), ..draft } } else { draft };
        let mut draft = self.game.map_or(Ok(draft), |game| in_game(&draft, game))?;
        draft.goal = self.goal.or(draft.goal);
        draft.limit = self.limit.or(draft.limit);
        draft.rules.equal_swaps &= !self.no_equal_swaps;
        draft.rules.vertical_swaps |= self.vertical_swaps;
        Ok(draft)
    }
}

/// The same blocks, on a game's board and under its rules.
pub fn in_game(draft: &Draft, game: Game) -> Result<Draft, Failure> {
    let size = game.size();
    let mut moved = Draft { grid: Grid::new(size), ..*draft };
    for (cell, colour) in draft.grid.blocks() {
        if !size.contains(cell) {
            let (name, width, rows) = (game.name(), size.width(), size.rows());
            let message = format!("the block at {cell} is off the {width}x{rows} board of {name}");
            return Err(Failure::new("does-not-fit", message));
        }
        moved.grid.set(cell, Some(colour));
    }
    moved.rules.vertical_swaps = game.rules().vertical_swaps;
    if game != Game::Mayan {
        moved.goal = Some(Goal::Shortest);
    }
    Ok(moved)
}
