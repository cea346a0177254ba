//! Solver and simulator for the Mayan puzzle (NOIP 2011) and its sister games.
//!
//! A move slides one block sideways. Blocks then fall, runs of three or more clear, and the aim is
//! an empty board. This reads the contest's sample, solves it, replays the answer and shares it:
//!
//! ```
//! use mayan::format::{self, Options, Shared};
//! use mayan::rules::simulate;
//! use mayan::solve::{Status, solve};
//!
//! let text = "3\n1 0\n2 1 0\n2 3 4 0\n3 1 0\n2 4 3 4 0\n";
//! let puzzle = *format::parse(text, Options::default())?.puzzle();
//!
//! let answer = solve(&puzzle);
//! assert_eq!(answer.status, Status::Solved);
//! assert_eq!(format::write_moves(&answer.moves), "2 1 1\n3 1 1\n3 0 1\n");
//! assert!(simulate(&puzzle, &answer.moves)?.cleared);
//!
//! let code = format::encode(&Shared::new(puzzle, Some(answer.moves), None)?);
//! assert_eq!(format::decode(&code)?.puzzle(), &puzzle);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Modules
//!
//! | module | start with | what it does | builds on |
//! | --- | --- | --- | --- |
//! | [`rules`] | [`Puzzle`](rules::Puzzle) | boards, moves, and what a move does | |
//! | [`solve`] | [`solve`](solve::solve) | finds the answer, or proves that there is none | `rules` |
//! | [`format`](mod@format) | [`parse`](format::parse) | contest text, grids, JSON and links | `rules` |
//! | [`coach`] | [`Hinter`](coach::Hinter) | hints, the worth of each move, counts of solutions | `solve` |
//! | [`check`] | [`check`](check::check) | judges a program's output and names its bug | `solve`, `format` |
//! | [`generate`] | [`Generator`](generate::Generator) | makes and rates puzzles | `coach` |
//! | [`pack`] | [`Pack`](pack::Pack) | titled levels, and their proof | `generate`, `format` |
//!
//! # Long work
//!
//! The library knows no clock and starts no thread. Whatever may take long is a value like
//! [`Search`](solve::Search), which advances by a budget of nodes and says at any time what it
//! knows. So a time limit is a loop:
//!
//! ```
//! use std::time::{Duration, Instant};
//!
//! use mayan::format::{Options, parse};
//! use mayan::solve::{Config, Search};
//!
//! let shared = parse("ab...\nba.ab", Options::default())?;
//! let mut search = Search::new(shared.puzzle(), Config::default());
//! let deadline = Instant::now() + Duration::from_secs(1);
//! while !search.advance(4096) && Instant::now() < deadline {}
//! println!("the best so far: {:?}", search.answer().moves);
//! # Ok::<(), mayan::format::Error>(())
//! ```
//!
//! # Features
//!
//! | feature | default | adds |
//! | --- | --- | --- |
//! | `cli` | on | the `mayan` command; a library user sets `default-features = false` |
//! | `wasm` | off | the bindings behind the npm package `mayan-puzzle` |
//!
//! # What stays the same
//!
//! All that these pages show keeps working in later releases, and so do error codes and finished
//! answers. Messages, node counts and unfinished answers may change. A type marked
//! `#[non_exhaustive]` may grow: start from its `new` or `default`, and set the fields you need.
//! The others, such as `Rules`, `Move` and `Goal`, keep their fields and variants.

#[doc(hidden)]
pub mod alternatives;
pub mod check;
pub mod coach;
pub mod format;
pub mod generate;
#[cfg(any(test, feature = "wasm"))]
mod lesson;
pub mod pack;
pub mod rules;
pub mod solve;
#[doc(hidden)]
pub mod tester;
#[cfg(test)]
mod testing;
#[cfg(feature = "wasm")]
mod wasm;
