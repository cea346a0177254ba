//! From an argument to puzzles.

mod levels;
mod source;

use std::ffi::OsStr;

pub use levels::{Level, Levels, levels, one_level, report_skipped};
use mayan::rules::Puzzle;
pub use source::{MOST_BYTES, Source, read_bytes, read_text};

use crate::exit::Failure;
use crate::flags::PuzzleFlags;

/// The one puzzle in a file, a link or standard input.
pub fn read_puzzle(argument: Option<&OsStr>, flags: &PuzzleFlags) -> Result<Puzzle, Failure> {
    let level = one_level(&mayan::format::decode_bytes(&read_bytes(argument)?)?, flags)?;
    level.announce();
    Ok(*level.shared.puzzle())
}
