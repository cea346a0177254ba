//! Every bound against exact distances, which come from playing all moves and pruning none.

use std::collections::HashMap;

use fastrand::Rng;

use super::*;
use crate::rules::{Puzzle, Rules, Size};
use crate::solve::bits::{Edge, Edges, Kind, Position, Setup};
use crate::testing::{any_board, any_rules, crowded};

/// Asks all bounds, and counts where they are exact.
struct Bounds<L: Bounded> {
    distances: L::Distances,
    planner: Planner,
    trials: Trials,
    positions: usize,
    exact_by_counts: usize,
    exact_only_by_plans: usize,
}

impl<L: Bounded> Bounds<L> {
    fn new(width: u8) -> Self {
        let (distances, planner) = (L::Distances::new(width), Planner::new());
        Self {
            distances,
            planner,
            trials: Trials::default(),
            positions: 0,
            exact_by_counts: 0,
            exact_only_by_plans: 0,
        }
    }

    /// `best` are the moves that begin a list of `moves` moves which clears the position.
    fn check(&mut self, position: &Position<L>, setup: &Setup, moves: u32, best: &[Edge]) {
        let Self { distances, planner, trials, .. } = self;
        let tally = Tally::within(position, moves, setup, distances);
        let tally = tally.unwrap_or_else(|| panic!("{position:x?} in {moves}"));
        assert!(
            !L::PLANS || planner.has_plan(position, setup, tally.slack(moves)),
            "{position:x?}"
        );
        assert!(some_order_clears(position, setup), "{position:x?}");
        assert!((1..=setup.colours).all(|colour| can_vanish(position.cells(colour), setup)));
        let kept = sieve(position, &tally, moves, setup, distances);
        for &edge in best {
            let Edges { across, .. } = Edges::only(edge);
            let allowed = tally.try_moves(position, across, moves - 1, distances, trials);
            assert!(
                kept.has(edge) && allowed == across && (across.any() || tally.allows(moves - 1))
            );
        }
        self.positions += 1;
        if !tally.allows(moves - 1) {
            self.exact_by_counts += 1;
        } else if L::PLANS && !planner.has_plan(position, setup, tally.slack(moves - 1)) {
            self.exact_only_by_plans += 1;
        }
    }
}

fn successors<L: Layout>(
    position: Position<L>,
    setup: &Setup,
) -> impl Iterator<Item = (Edge, Position<L>)> {
    let mut todo = position.changes(setup);
    let edges = std::iter::from_fn(move || todo.pop(position.occupied()));
    edges.map(move |edge| (edge, position.play_once(edge)))
}

/// Checks every position that a board can reach and that can be cleared, unless there are too many.
fn check_all_reachable<L: Bounded>(setup: &Setup, bounds: &mut Bounds<L>)
where
    L::Key: std::hash::Hash,
{
    let mut positions = vec![Position::<L>::default(), Position::new(setup)];
    let mut numbers: HashMap<_, _> = positions.iter().map(|p| L::key(&p.0)).zip(0..).collect();
    let (mut arrivals, mut visited) = (vec![Vec::new(); 2], 0);
    while let Some(&position) = positions.get(visited) {
        if positions.len() > 12_000 {
            return;
        }
        for (edge, next) in successors(position, setup) {
            let number = *numbers.entry(L::key(&next.0)).or_insert(positions.len());
            if number == positions.len() {
                positions.push(next);
                arrivals.push(Vec::new());
            }
            arrivals[number].push((visited, edge));
        }
        visited += 1;
    }
    // Breadth first, backwards from the empty board.
    let (mut known, mut layer) = (vec![false; positions.len()], vec![0]);
    for moves in 1.. {
        layer.iter().for_each(|&number| known[number] = true);
        let mut best: Vec<_> = layer.iter().flat_map(|&number| &arrivals[number]).collect();
        best.retain(|(from, _)| !known[*from]);
        best.sort_by_key(|(from, _)| from);
        layer.clear();
        for group in best.chunk_by(|a, b| a.0 == b.0) {
            let edges: Vec<_> = group.iter().map(|(_, edge)| *edge).collect();
            bounds.check(&positions[group[0].0], setup, moves, &edges);
            layer.push(group[0].0);
        }
        if layer.is_empty() {
            return;
        }
    }
}

#[test]
fn no_bound_overestimates_on_small_boards_of_five_columns() {
    let (mut random, mut bounds) = (Rng::with_seed(1), Bounds::<Five<3>>::new(5));
    while bounds.positions < 100_000 {
        let (blocks, colours) = (random.usize(6..=9), random.u8(2..=3));
        let board = crowded(&mut random, Size::CONTEST, blocks, colours);
        let setup = Setup::new(&Puzzle::shortest(board, Rules::default(), None), None);
        assert_eq!(Kind::of(&setup), Kind::Five3);
        check_all_reachable(&setup, &mut bounds);
    }
    assert!(bounds.exact_by_counts > 1000 && bounds.exact_only_by_plans > 1000);
}

#[test]
fn no_bound_overestimates_under_any_size_and_rules() {
    let (mut random, mut positions, mut exact) = (Rng::with_seed(2), 0, 0);
    while positions < 50_000 {
        let puzzle = Puzzle::shortest(any_board(&mut random, 8), any_rules(&mut random), None);
        let setup = Setup::new(&puzzle, None);
        let mut bounds = Bounds::<Large>::new(setup.width);
        check_all_reachable(&setup, &mut bounds);
        (positions, exact) = (positions + bounds.positions, exact + bounds.exact_by_counts);
    }
    assert!(exact > 1000, "the bound was exact on only {exact} positions");
}

/// A position of many blocks that vanishes in one cascade, built backwards a run or two at a time.
fn long_cascade<L: Layout>(random: &mut Rng, colours: usize) -> Position<L> {
    let mut position = Position::<L>::default();
    for _ in 0..400 {
        let (mut grown, mut added) = (position, L::Word::NONE);
        let colour = random.usize(1..=colours);
        let (x, y, length) = (random.u32(..5), random.u32(..7), [3, 3, 3, 4, 5][random.usize(..5)]);
        let cells: Vec<_> = match random.u8(..5) {
            0 | 1 => (0..length).map(|i| (x + i, y)).collect(),
            2 | 3 => (0..length).map(|i| (x, y + i)).collect(),
            _ => {
                let (tower, row) = (x + random.u32(..3), y + random.u32(..3));
                let bar = (x..x + 3).filter(|&x| x != tower).map(|x| (x, row));
                (y..y + 3).map(|y| (tower, y)).chain(bar).collect()
            }
        };
        let fits = cells.iter().all(|&(x, y)| {
            let (cell, occupied) = (x * L::Word::STRIDE + y, grown.occupied());
            if x >= 5 || y >= 7 || occupied.has(cell - y + 6) || y > 0 && !occupied.has(cell - 1) {
                return false;
            }
            let lifted = L::Word::bit(cell).and_above();
            for (p, plane) in grown.0.as_mut().iter_mut().enumerate() {
                let new = L::Word::bit(cell).when(colour >> p & 1 == 1);
                *plane = *plane & !lifted | (*plane & lifted) << 1 | new;
            }
            added |= L::Word::bit(cell);
            true
        });
        if fits && grown.runs() == Some(added) {
            position = grown;
        }
    }
    position
}

fn clears_within<L: Layout>(position: Position<L>, setup: &Setup, moves: u32) -> bool {
    !position.occupied().any()
        || moves > 0
            && successors(position, setup).any(|(_, to)| clears_within(to, setup, moves - 1))
}

/// Walks away from long cascades by moves that can be taken back. Up to three moves away, the
/// distance is made exact; farther away, the way back shows that it is no more than the steps taken.
fn check_crowded<L: Bounded>(seed: u64, colours: std::ops::RangeInclusive<usize>) {
    let (mut random, mut bounds, mut exact) = (Rng::with_seed(seed), Bounds::<L>::new(5), 0);
    let board = crowded(&mut random, Size::CONTEST, 35, 3);
    let mut setup = Setup::new(&Puzzle::shortest(board, Rules::default(), None), None);
    while exact < 50_000 {
        setup.colours = random.usize(colours.clone());
        let end = long_cascade::<L>(&mut random, setup.colours);
        for _ in 0..if end.occupied().count() >= 20 { 60 } else { 0 } {
            let (mut position, mut moves) = (end, 0);
            for _ in 0..16 {
                let edge = Edge { cell: random.u32(..4 * L::Word::STRIDE), vertical: false };
                if !position.changes(&setup).has(edge) {
                    continue;
                }
                let mut earlier = position;
                if earlier.slide(edge) != edge.cells() || earlier.runs().is_some() {
                    continue;
                }
                (position, moves) = (earlier, moves + 1);
                if moves <= 3 && clears_within(position, &setup, moves - 1) {
                    break;
                }
                exact += usize::from(moves <= 3);
                bounds.check(&position, &setup, moves, &[edge]);
            }
        }
    }
    assert!(bounds.exact_by_counts > 1000 && bounds.exact_only_by_plans > 10);
}

#[test]
fn no_bound_overestimates_on_crowded_boards_of_few_colours() {
    check_crowded::<Five<3>>(3, 2..=3);
}

#[test]
fn no_bound_overestimates_on_crowded_boards_of_many_colours() {
    check_crowded::<Five<10>>(4, 4..=10);
}
