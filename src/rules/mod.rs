//! The game itself: boards, puzzles, moves, and what a move does.
//!
//! Whatever was typed or painted is a [`Draft`] over a [`Grid`]. Validating one gives a
//! [`Puzzle`] over a [`Board`], on which nothing floats and nothing is about to clear.

mod board;
mod colour;
mod error;
mod game;
mod grid;
mod moves;
mod puzzle;
mod replay;
mod size;

pub use board::Board;
pub use colour::Colour;
pub use error::{Error, Illegal};
pub use game::Game;
pub use grid::Grid;
pub use moves::{Dir, MAX_MOVES, Move};
pub use puzzle::{Draft, Goal, Limit, Puzzle, Rules};
pub use replay::{Block, Event, Replay, Shift, Step, simulate};
pub use size::{Cell, Size};
