//! The bound against its definition, and the signs of a dead board against the plain search.

use std::collections::HashSet;

use fastrand::Rng;

use super::*;
use crate::rules::{Board, Puzzle, Rules, Size};
use crate::solve::bits::{Kind, Position, Setup};
use crate::testing::{Reference, any_board, any_rules, crowded};

/// Whether runs of any number and length, taken from `runs`, can be added to `cover` so that
/// each column is used up or can hold a vertical run.
fn clearable(counts: &[u8], cover: &mut [u8], runs: &[(usize, usize)]) -> bool {
    if counts.iter().zip(&*cover).any(|(count, cover)| cover > count) {
        return false;
    }
    let Some((&(from, to), rest)) = runs.split_first() else {
        return counts.iter().zip(&*cover).all(|(&count, &cover)| count == cover || count >= 3);
    };
    cover[from..to].iter_mut().for_each(|cover| *cover += 1);
    let with = clearable(counts, cover, runs);
    cover[from..to].iter_mut().for_each(|cover| *cover -= 1);
    with || clearable(counts, cover, rest)
}

fn is_clearable(counts: &[u8]) -> bool {
    let width = counts.len();
    let runs = (0..width).flat_map(|from| (from + 3..=width).map(move |to| (from, to)));
    clearable(counts, &mut vec![0; width], &runs.collect::<Vec<_>>())
}

fn cells<W: Word>(counts: &[u8]) -> W {
    let column = |(x, &count): (u32, &u8)| W::narrow((1 << count) - 1) << (x * W::STRIDE);
    (0..).zip(counts).map(column).fold(W::NONE, |all, column| all | column)
}

fn cached_shifts(cached: &mut Cached, counts: &[u8]) -> u8 {
    shifts(cached.lanes(cached.counts(cells::<u128>(counts))))
}

fn all_counts(width: u32, base: u32) -> impl Iterator<Item = Vec<u8>> {
    let digits = move |index: u32| (0..width).map(|x| (index / base.pow(x) % base) as u8).collect();
    (0..base.pow(width)).map(digits)
}

#[test]
fn nothing_is_needed_exactly_where_the_definition_says() {
    for (width, base) in [(1, 6), (2, 6), (3, 6), (4, 6), (5, 5), (6, 4)] {
        let mut cached = Cached::new(width as u8);
        for counts in all_counts(width, base) {
            assert_eq!(
                cached_shifts(&mut cached, &counts) == 0,
                is_clearable(&counts),
                "{counts:?}"
            );
        }
    }
}

#[test]
fn shifts_are_the_fewest_to_a_clearable_spread() {
    let mut random = Rng::with_seed(1);
    for _ in 0..150 {
        let mut counts = vec![0; random.usize(2..=9)];
        (0..random.usize(3..=7)).for_each(|_| *random.choice(counts.iter_mut()).unwrap() += 1);
        let (mut reached, mut fewest) = (HashSet::from([counts.clone()]), 0);
        while !reached.iter().any(|counts| is_clearable(counts)) {
            let mut next = HashSet::new();
            for (counts, x) in reached.iter().flat_map(|c| (1..c.len()).map(move |x| (c, x))) {
                for (from, to) in [(x - 1, x), (x, x - 1)].into_iter().filter(|w| counts[w.0] > 0) {
                    let mut after = counts.clone();
                    (after[from], after[to]) = (after[from] - 1, after[to] + 1);
                    next.insert(after);
                }
            }
            (reached, fewest) = (next, fewest + 1);
        }
        assert_eq!(shifts_needed(&counts), Some(fewest.min(8)));
    }
    assert_eq!(
        [&[2][..], &[1, 0, 1], &[0], &[3]].map(shifts_needed),
        [None, None, Some(0), Some(0)]
    );
}

#[test]
fn the_prebuilt_distances_are_what_the_sweep_gives() {
    let (mut cached, mut prebuilt) = (Cached::new(5), Prebuilt::new(5));
    for counts in all_counts(5, 7).step_by(3) {
        let own = cached.counts(cells::<u64>(&counts));
        let index = prebuilt.counts(cells::<u64>(&counts));
        assert_eq!(prebuilt.lanes(index), cached.lanes(own), "{counts:?}");
        if !counts.contains(&6) {
            let Slopes { nearer, farther } = cached.slopes(own);
            let [nearer, farther] = [nearer, farther].map(|[right, left]| [right | left << 4, 0]);
            assert_eq!(prebuilt.slopes(index), Slopes { nearer, farther }, "{counts:?}");
        }
    }
}

#[test]
fn four_on_the_floor_are_stranded_unless_blocks_can_rise() {
    let board = Board::from_columns(&[&[1, 2][..], &[1], &[2, 2], &[1], &[1]], 7);
    for vertical_swaps in [false, true] {
        let (board, rules) =
            (*board.as_ref().unwrap(), Rules { vertical_swaps, equal_swaps: true });
        let setup = Setup::new(&Puzzle::shortest(board, rules, None), None);
        let can = can_vanish(Position::<Large>::new(&setup).cells(1), &setup);
        assert_eq!((can, Reference::ever_clears(board, rules)), (vertical_swaps, vertical_swaps));
    }
}

#[test]
fn a_board_whose_colours_wait_for_each_other_is_dead() {
    let (mut random, mut dead) = (Rng::with_seed(4), 0);
    for _ in 0..400 {
        let (size, blocks) = (Size::new(random.usize(2..=5), 7).unwrap(), random.usize(7..=10));
        let board = crowded(&mut random, size, blocks, 2);
        let setup = Setup::new(&Puzzle::shortest(board, Rules::default(), None), None);
        if !some_order_clears(&Position::<Large>::new(&setup), &setup) {
            dead += 1;
            assert!(!Reference::ever_clears(board, Rules::default()), "{board:?}");
        }
    }
    assert!(dead > 30, "the rule applied to only {dead} boards");
}

#[test]
fn a_board_on_which_nothing_can_clear_first_is_dead() {
    let (mut random, mut dead) = (Rng::with_seed(5), 0);
    for _ in 0..600 {
        let (width, rows) = [(2, 5), (3, 3), (3, 4), (4, 3), (5, 2)][random.usize(..5)];
        let (blocks, colours) = (width * rows - random.usize(..3), random.u8(2..=3));
        let board = crowded(&mut random, Size::new(width, rows).unwrap(), blocks, colours);
        let puzzle = Puzzle::shortest(board, Rules::default(), None);
        let setup = Setup::new(&puzzle, None);
        if !anything_can_clear(&Position::<Large>::new(&setup), &setup) && dead < 60 {
            dead += 1;
            assert!(!Reference::ever_clears(board, Rules::default()), "{board:?}");
        }
    }
    assert!(dead > 30, "the rule applied to only {dead} boards");
}

/// The sieve keeps exactly the moves that lane 0 allows, and following a move or a cascade equals
/// recounting.
fn sieves<L: Bounded>(setup: &Setup) {
    let (position, mut distances) = (Position::<L>::new(setup), L::Distances::new(setup.width));
    let tally = Tally::within(&position, 99, setup, &mut distances).unwrap();
    let least = u32::from(shifts(tally.sum)).div_ceil(2).max(1);
    for left in least..least + 3 {
        let kept = sieve(&position, &tally, left, setup, &mut distances);
        let mut todo = position.changes(setup);
        while let Some(edge) = todo.pop(position.occupied()) {
            let mut slid = position;
            slid.slide(edge);
            let recount = Tally::within(&slid, 99, setup, &mut distances).unwrap();
            let (mut followed, trials) = (tally, &mut Trials::default());
            if !edge.vertical {
                let only = L::Word::bit(edge.cell);
                let allowed = tally.try_moves(&position, only, left - 1, &mut distances, trials);
                assert_eq!(allowed.any(), recount.allows(left - 1));
                followed.follow(edge.cell, trials, &distances);
            }
            assert_eq!((followed.counts, followed.sum), (recount.counts, recount.sum));
            assert_eq!(kept.has(edge), u32::from(shifts(recount.sum)) <= 2 * (left - 1));

            let Some(runs) = slid.runs() else { continue };
            let settled = position.play(edge);
            let recount = Tally::within(&settled, left - 1, setup, &mut distances);
            let cleared = followed.cascade(&mut slid, runs, left - 1, &mut distances);
            assert_eq!(
                cleared.map(|_| (slid, followed.counts, followed.sum)),
                recount.map(|recount| (settled, recount.counts, recount.sum))
            );
        }
    }
}

#[test]
fn the_sieve_loses_no_move_that_the_bound_allows() {
    let mut random = Rng::with_seed(3);
    for _ in 0..300 {
        let puzzle = Puzzle::shortest(any_board(&mut random, 30), any_rules(&mut random), None);
        let setup = Setup::new(&puzzle, None);
        match Kind::of(&setup) {
            Kind::Five3 | Kind::Five7 | Kind::Five10 => sieves::<Five<10>>(&setup),
            Kind::Low | Kind::Large => sieves::<Large>(&setup),
        }
    }
}
