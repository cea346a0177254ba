//! Advice from any position: a hint, the worth of every move, the last position that could be won,
//! and all the shortest solutions.
//!
//! The coach reads a puzzle's limit as "at most", whatever its goal. Like a
//! [`Search`](crate::solve::Search), each job here advances by a budget of nodes and can be asked
//! at any time for what it knows so far.

mod analysis;
mod budget;
mod graph;
mod hint;
mod oracle;
mod review;
mod solutions;

use serde::Serialize;

pub use analysis::{Analyser, Analysis, MoveOutlook};
pub(crate) use budget::{Budget, Turns};
pub(crate) use graph::{Graph, choices};
pub use hint::{Hint, Hinter};
pub(crate) use oracle::Oracle;
pub use review::{LastWinnable, Reviewer};
pub use solutions::{Counter, Solutions};

use crate::solve::Status;

/// Whether a position can be cleared in the moves that are left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Outlook {
    /// A way to clear it has been found.
    Winnable,
    /// It is proven that there is none.
    Lost,
    /// Neither is known yet.
    Unknown,
}

impl From<Status> for Outlook {
    fn from(status: Status) -> Self {
        match status {
            Status::Solved => Self::Winnable,
            Status::Unsolvable => Self::Lost,
            Status::Unknown => Self::Unknown,
        }
    }
}
