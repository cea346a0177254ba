//! The positions that one walk has lately met.
//!
//! Two lines often reach the same position, and soon after each other. The later one needs no
//! search: the earlier either fails, or ends the walk. Unlike the table this is private and small
//! enough for the processor's cache, so it pays even near the leaves.

use crate::solve::bits::Layout;

const FEWEST_KEYS: usize = 256;
/// The bytes that one number of moves left may always have, and what a processor's cache holds.
const USUAL_BYTES: usize = 1 << 16;
const MOST_BYTES: usize = 1 << 20;

/// The keys of positions, apart for each number of moves left.
#[derive(Default)]
pub struct Seen<L: Layout>(Vec<Level<L>>);

#[derive(Default)]
struct Level<L: Layout> {
    /// For each hash, the last key that had it. An unused one is the empty board, which has no move.
    keys: Vec<L::Key>,
    met: usize,
}

impl<L: Layout> Seen<L> {
    /// The keys for this many moves left, with room for so many more. Their number is a power of 2.
    /// They outgrow the usual size only into `spare_bytes`.
    #[cold]
    pub fn keys(&mut self, left: u32, more: usize, spare_bytes: usize) -> &mut [L::Key] {
        if self.0.len() <= left as usize {
            self.0.resize_with(left as usize + 1, Level::default);
        }
        let Level { keys, met } = &mut self.0[left as usize];
        let most = spare_bytes.clamp(USUAL_BYTES, MOST_BYTES);
        *met = met.saturating_add(more);
        if keys.is_empty() {
            keys.resize(FEWEST_KEYS, L::Key::default());
        } else if *met > keys.len() && 4 * size_of_val(&keys[..]) <= most {
            // A key's new place is its old one in one of the four quarters.
            *keys = keys.repeat(4);
        }
        keys
    }
}
