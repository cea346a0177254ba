//! From an argument to puzzles.

mod loaded;
mod source;

use std::ffi::OsStr;

pub use loaded::{Contents, Loaded, load, load_one, report_skipped};
use mayan::rules::Puzzle;
pub use source::{MOST_BYTES, Source, read_bytes, read_text};

use crate::exit::Failure;
use crate::flags::PuzzleFlags;

/// The one puzzle in a file, a link or standard input.
pub fn read_puzzle(argument: Option<&OsStr>, flags: &PuzzleFlags) -> Result<Puzzle, Failure> {
    let loaded = load_one(&read_text(argument)?, flags)?;
    loaded.announce();
    Ok(*loaded.shared.puzzle())
}
