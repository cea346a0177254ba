//! Sleep sets: moves that need no trying, because the same moves have failed in another order.
//!
//! Say that a move `q` is *quiet* if it clears nothing. If `q` is quiet and has failed, and `m`
//! then `q` leads to the same position as `q` then `m`, then `q` also fails after `m`. So a
//! sleeping move is a proven failure, like any other, and the table may rely on it.

use crate::solve::bits::{Edge, Edges, Word};

/// The quiet moves that commute with a quiet swap: those that move neither of its blocks.
/// Either order lays out the same blocks before anything is matched.
#[inline(always)]
pub fn beside_swap<W: Word>(edge: Edge, swaps: Edges<W>) -> Edges<W> {
    // A drop also moves the blocks above its own.
    let (ends, columns) = (edge.cells::<W>(), edge.columns::<W>());
    let carriers =
        if edge.vertical { W::column_of(edge.cell) } else { (ends << 1).minus(columns & W::FLOOR) };
    swaps & !Edges::touching(edge.cells()) | !swaps & !Edges::touching(carriers)
}

/// The quiet moves that commute with a quiet drop: swaps of cells that it leaves as they are, and
/// drops between two other columns.
#[inline(always)]
pub fn beside_drop<W: Word>(edge: Edge, changed: W, swaps: Edges<W>) -> Edges<W> {
    swaps & !Edges::touching(changed) | !swaps & !Edges::touching(edge.columns())
}

/// The quiet moves that commute with a move that clears: swaps whose cells can share no run with
/// a cell that changes at any time. The cascade is then the same with or without them, and they
/// stay quiet.
#[inline(always)]
pub fn beside_cascade<W: Word>(moved: W, cleared: W, swaps: Edges<W>) -> Edges<W> {
    let changed = moved | cleared.and_above();
    let spread = |step: u32| {
        let once = changed | changed << step | changed >> step;
        once | once << step | once >> step
    };
    swaps & !Edges::touching(spread(1) | spread(W::STRIDE))
}
