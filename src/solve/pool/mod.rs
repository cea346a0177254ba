//! A proof for workers that share no memory. One [`Lender`] keeps the search and its schedule, and
//! lends parts of it to a [`Borrower`] in each other worker.
//!
//! A borrower sends its news and gets one reply. Both are lists of lists of numbers:
//!
//! | message | first list | second list | then one list for each |
//! | --- | --- | --- | --- |
//! | news | how many parts it has waiting, and its nodes | its failures | part that it has decided |
//! | reply | the ids of parts that no longer matter | the others' failures | new part |

mod borrower;
mod lender;
mod message;
mod ration;
#[cfg(test)]
mod tests;

#[cfg(any(test, feature = "wasm"))]
pub use borrower::Borrower;
#[cfg(any(test, feature = "wasm"))]
pub use lender::Lender;
#[cfg(feature = "wasm")]
pub use message::{lists, push_list};

/// A worker tells the others of one failure for so many of its nodes. Telling of more saves few
/// nodes, and each takes time in every other worker.
const NODES_PER_FAILURE: u64 = 12;
