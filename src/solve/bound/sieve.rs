use super::{Bounded, Distances, Tally, shifts};
use crate::solve::bits::{Edges, Position, Setup, Word};

/// The moves after which lane 0 of the bound still allows `left - 1` more, all found at once.
/// The tally must allow `left`. Nothing is said of equal swaps, which shift no block.
///
/// A move carries up to two blocks, and each takes its colour one shift nearer, one farther or
/// neither. The slack says how much of that the sum can afford.
#[inline(always)]
pub fn sieve<L: Bounded>(
    position: &Position<L>,
    tally: &Tally<L>,
    left: u32,
    setup: &Setup,
    distances: &mut L::Distances,
) -> Edges<L::Word> {
    // For each edge, the block that would go right and the one that would go left. A narrow
    // layout keeps the second in the upper half of the first one's word.
    let (mut ways, half) = ([*position; 2], 4 * L::Word::STRIDE);
    ways[1].0.as_mut().iter_mut().for_each(|plane| *plane = *plane >> L::Word::STRIDE);
    if L::NARROW {
        let [first, second] = &mut ways;
        for (plane, &other) in first.0.as_mut().iter_mut().zip(second.0.as_ref()) {
            *plane = *plane & L::Word::columns(0b1111) | other << half;
        }
    }
    let (mut nearer, mut farther) = ([L::Word::NONE; 2], [L::Word::NONE; 2]);
    for colour in 1..tally.counts.as_ref().len() {
        if colour > 3 && colour > setup.colours {
            break;
        }
        let slopes = distances.slopes(tally.counts.as_ref()[colour]);
        for way in 0..if L::NARROW { 1 } else { 2 } {
            let cells = ways[way].cells(colour);
            nearer[way] |= cells & L::Word::columns(slopes.nearer[way]);
            farther[way] |= cells & L::Word::columns(slopes.farther[way]);
        }
    }
    if L::NARROW {
        (nearer[1], farther[1]) = (nearer[0] >> half, farther[0] >> half);
    }
    let ([near_a, near_b], [far_a, far_b]) = (nearer, farther);
    let slack = (2 * left - u32::from(shifts(tally.sum))).min(4) as usize;
    // In shifts, the move takes 2 from what the moves left can pay, and each block gives 1 back
    // if it goes nearer, or takes 1 more if it goes farther. So, by the slack, it may have:
    let affordable = [
        // 0: both blocks nearer.
        near_a & near_b,
        // 1: one nearer, and the other not farther.
        near_a & !far_b | near_b & !far_a,
        // 2: one nearer, or neither farther.
        near_a | near_b | !(far_a | far_b),
        // 3: anything but both farther.
        !(far_a & far_b),
        // 4 or more: anything.
        !L::Word::NONE,
    ];
    // A vertical swap shifts no block, so it is like a move with neither nearer nor farther.
    let upward = (!L::Word::NONE).when(L::VERTICAL && slack >= 2);
    Edges { across: affordable[slack], upward }
}
