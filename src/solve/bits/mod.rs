//! Boards as bit planes: the search's own, fast implementation of the rules.

mod edges;
mod layout;
mod position;
mod setup;
#[cfg(test)]
mod tests;
mod word;

pub use edges::{Edge, Edges};
pub use layout::{Array, Five, Kind, Large, Layout, Low};
pub use position::Position;
pub use setup::Setup;
pub use word::Word;
