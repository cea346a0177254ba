//! A proof for workers that share no memory. One [`Lender`] keeps the search and its schedule, and
//! lends parts of it to a [`Borrower`] in each other worker.
//!
//! A borrower sends its news and gets one reply. Both are lists of lists of numbers:
//!
//! - News: how many parts it has waiting, and its nodes; its failures; then each part that it has
//!   decided.
//! - Reply: the nodes for each failure that it should tell of; the ids of parts that no longer
//!   matter; the others' failures; then each new part.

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
