//! Puzzles and moves as text: contest text, grids, JSON, links and Panel Attack stacks.
//!
//! [`parse`] gives the valid puzzle in a text, whatever its format. [`read`] also takes what is
//! not one: a board that breaks the rules, a list of moves, a set of puzzles.
//!
//! ```
//! use mayan::format::{self, Format, Options};
//! let shared = format::parse("1\n1 0\n1 0\n0\n1 0\n0\n", Options::default())?;
//! assert_eq!(format::decode(&format::encode(&shared))?, shared);
//! assert!(format::write(&shared, Format::Grid)?.ends_with("aa.a.\n"));
//! # Ok::<(), format::Error>(())
//! ```

pub(crate) mod bits;
mod bytes;
pub(crate) mod code;
mod contest;
mod detect;
mod error;
mod grid;
pub(crate) mod json;
pub(crate) mod link;
mod moves;
mod name;
mod panel_attack;
mod reading;
mod shared;
mod stack;
pub(crate) mod text;
mod writing;

pub use bytes::decode_bytes;
#[cfg(feature = "wasm")]
pub(crate) use bytes::decode_with;
pub use detect::{Options, parse, read};
pub use error::{Error, Fault};
pub use link::{decode, encode};
pub use moves::{read_moves, write_moves};
pub use name::Format;
pub use reading::{Content, Doubt, Entry, Found, Reading};
pub use shared::Shared;
pub use text::MAX_TEXT;
pub use writing::{Loss, losses, write};
