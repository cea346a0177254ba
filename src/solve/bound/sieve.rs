use super::{Distances, Tally, shifts};
use crate::solve::bits::{Edges, Position, Setup, Word};
use crate::solve::layout::Layout;

/// The moves after which lane 0 of the bound still allows `left - 1` more, all found at once.
/// The tally must allow `left`. Nothing is said of equal swaps, which shift no block.
///
/// A move carries up to two blocks, and each takes its colour one shift nearer, one farther or
/// neither. The slack says how much of that the sum can afford.
#[inline(always)]
pub fn sieve<L: Layout>(
    position: &Position<L>,
    tally: &Tally<L>,
    left: u32,
    setup: &Setup,
    distances: &mut L::Distances,
) -> Edges<L::Word> {
    let all = !L::Word::NONE;
    let (mut nearer, mut farther) = ([L::Word::NONE; 2], [L::Word::NONE; 2]);
    let (mut across, mut upward) = (all, all);
    for (i, &counts) in tally.counts.as_ref().iter().enumerate() {
        if i >= 3 && i >= setup.colours {
            break;
        }
        let cells = position.cells(i + 1);
        let (needed, slopes) =
            (u32::from(shifts(distances.lanes(counts))), distances.slopes(counts));
        let edges = |[right, left]: [u8; 2]| {
            [cells & L::Word::columns(right), cells >> L::Word::STRIDE & L::Word::columns(left)]
        };
        let (near, far) = (edges(slopes.nearer), edges(slopes.farther));
        for way in 0..2 {
            nearer[way] |= near[way];
            farther[way] |= far[way];
        }
        // A colour that needs every move must get this one; with one to spare it must not go back.
        across &= !((!(near[0] | near[1])).when(needed >= left));
        across &= !(far[0] | far[1]).when(needed + 1 >= left);
        upward &= all.when(needed < left);
    }
    let ([near_a, near_b], [far_a, far_b]) = (nearer, farther);
    let slack = (2 * left - u32::from(shifts(tally.sum))).min(4) as usize;
    let affordable = [
        near_a & near_b,
        near_a & !far_b | near_b & !far_a,
        near_a | near_b | !(far_a | far_b),
        !(far_a & far_b),
        all,
    ];
    Edges { across: across & affordable[slack], upward: upward.when(slack >= 2) }
}
